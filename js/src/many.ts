// The functions on arrays. The answers are those of the single functions, bit for bit.

import { CODES, MEASURES, NEAREST, POINTS, batch, contactsIn } from "./batch.js";
import type { Native } from "./call.js";
import type { NativeOfPolygon } from "./ellipse-calls.js";
import { ELLIPSE, block } from "./ellipse.js";
import * as native from "./generated/native.js";
import { type Table, readPolygon, readRows } from "./rows.js";
import { POINT, RECTANGLE, SEGMENT, STEP } from "./shapes.js";
import type {
  ContactMany,
  Ellipse,
  Form,
  IntersectionsMany,
  NearestPointMany,
  Point,
  Polygon,
  Rectangle,
  Rows,
  Segment,
} from "./types.js";

function pairs(firsts: unknown, seconds: unknown, form?: Form): Table[] {
  return [readRows("firsts", ELLIPSE, firsts, form), readRows("seconds", ELLIPSE, seconds, form)];
}

function against(polygon: Polygon, test: NativeOfPolygon): Native {
  const vertices = readPolygon(polygon);
  return (rows) => test(rows, vertices);
}

/** `collide` for each row, as 1 or 0. */
export function collideMany(
  firsts: Rows<Ellipse>,
  seconds: Rows<Ellipse>,
  form?: Form,
): Uint8Array {
  return batch(block, native.collide, CODES, pairs(firsts, seconds, form)).all;
}

/** `relation` for each row, as its place in `RELATIONS`. */
export function relationMany(
  firsts: Rows<Ellipse>,
  seconds: Rows<Ellipse>,
  form?: Form,
): Uint8Array {
  return batch(block, native.relation, CODES, pairs(firsts, seconds, form)).all;
}

/** `intersections` for each row. */
export function intersectionsMany(
  firsts: Rows<Ellipse>,
  seconds: Rows<Ellipse>,
  form?: Form,
): IntersectionsMany {
  return batch(block, native.intersections_many, POINTS, pairs(firsts, seconds, form));
}

/** `gap` for each row. */
export function gapMany(firsts: Rows<Ellipse>, seconds: Rows<Ellipse>, form?: Form): Float64Array {
  return batch(block, native.gap, MEASURES, pairs(firsts, seconds, form)).all;
}

/** `overlapArea` for each row. */
export function overlapAreaMany(
  firsts: Rows<Ellipse>,
  seconds: Rows<Ellipse>,
  form?: Form,
): Float64Array {
  return batch(block, native.overlap_area_many, MEASURES, pairs(firsts, seconds, form)).all;
}

/** `iou` for each row. */
export function iouMany(firsts: Rows<Ellipse>, seconds: Rows<Ellipse>, form?: Form): Float64Array {
  return batch(block, native.iou_many, MEASURES, pairs(firsts, seconds, form)).all;
}

/** `contact` for each row. */
export function contactMany(
  firsts: Rows<Ellipse>,
  seconds: Rows<Ellipse>,
  form?: Form,
): ContactMany {
  return batch(block, native.contact, contactsIn(2), pairs(firsts, seconds, form));
}

/** `collideMoving` for each row, as 1 or 0. */
export function collideMovingMany(
  firsts: Rows<Ellipse>,
  seconds: Rows<Ellipse>,
  steps: Rows<Point>,
  form?: Form,
): Uint8Array {
  return batch(block, native.collide_moving, CODES, [
    ...pairs(firsts, seconds, form),
    readRows("steps", STEP, steps),
  ]).all;
}

/** `firstContact` for each row, with NaN if they never touch. */
export function firstContactMany(
  firsts: Rows<Ellipse>,
  seconds: Rows<Ellipse>,
  steps: Rows<Point>,
  form?: Form,
): Float64Array {
  return batch(block, native.first_contact, MEASURES, [
    ...pairs(firsts, seconds, form),
    readRows("steps", STEP, steps),
  ]).all;
}

/** `nearestPoint` for each row. */
export function nearestPointMany(
  ellipses: Rows<Ellipse>,
  points: Rows<Point>,
  form?: Form,
): NearestPointMany {
  return batch(block, native.nearest_point, NEAREST, [
    readRows("ellipses", ELLIPSE, ellipses, form),
    readRows("points", POINT, points),
  ]);
}

/** `segmentIntersections` for each row. */
export function segmentIntersectionsMany(
  ellipses: Rows<Ellipse>,
  segments: Rows<Segment>,
  form?: Form,
): IntersectionsMany {
  return batch(block, native.segment_intersections, POINTS, [
    readRows("ellipses", ELLIPSE, ellipses, form),
    readRows("segments", SEGMENT, segments),
  ]);
}

/** `ellipseHitsPoint` for each row, as 1 or 0. */
export function ellipseHitsPointMany(
  ellipses: Rows<Ellipse>,
  points: Rows<Point>,
  form?: Form,
): Uint8Array {
  return batch(block, native.ellipse_hits_point, CODES, [
    readRows("ellipses", ELLIPSE, ellipses, form),
    readRows("points", POINT, points),
  ]).all;
}

/** `ellipseHitsSegment` for each row, as 1 or 0. */
export function ellipseHitsSegmentMany(
  ellipses: Rows<Ellipse>,
  segments: Rows<Segment>,
  form?: Form,
): Uint8Array {
  return batch(block, native.ellipse_hits_segment, CODES, [
    readRows("ellipses", ELLIPSE, ellipses, form),
    readRows("segments", SEGMENT, segments),
  ]).all;
}

/** `ellipseHitsRectangle` for each row, as 1 or 0. */
export function ellipseHitsRectangleMany(
  ellipses: Rows<Ellipse>,
  rectangles: Rows<Rectangle>,
  form?: Form,
): Uint8Array {
  return batch(block, native.ellipse_hits_rectangle, CODES, [
    readRows("ellipses", ELLIPSE, ellipses, form),
    readRows("rectangles", RECTANGLE, rectangles),
  ]).all;
}

/** `ellipseHitsPolygon` for each row, as 1 or 0. */
export function ellipseHitsPolygonMany(
  ellipses: Rows<Ellipse>,
  polygon: Polygon,
  form?: Form,
): Uint8Array {
  return batch(block, against(polygon, native.ellipse_hits_polygon), CODES, [
    readRows("ellipses", ELLIPSE, ellipses, form),
  ]).all;
}

/** `segmentHitsPolygon` for each row, as 1 or 0. */
export function segmentHitsPolygonMany(segments: Rows<Segment>, polygon: Polygon): Uint8Array {
  return batch(block, against(polygon, native.segment_hits_polygon), CODES, [
    readRows("segments", SEGMENT, segments),
  ]).all;
}

/** `locate` for each row, as its place in `LOCATIONS`. */
export function locateMany(points: Rows<Point>, polygon: Polygon): Uint8Array {
  return batch(block, against(polygon, native.locate), CODES, [readRows("points", POINT, points)])
    .all;
}
