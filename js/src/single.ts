// The functions of one pair of shapes.

import { asContact, asIntersections, asNearestPoint, asVerdict } from "./answers.js";
import { call } from "./call.js";
import { PAIR, callOnMove, callOnPair, callOnPolygon, writePair } from "./ellipse-calls.js";
import { ELLIPSE, answer, block } from "./ellipse.js";
import { failure } from "./failure.js";
import * as native from "./generated/native.js";
import { type Kind, POINT, RECTANGLE, SEGMENT, readRow, refusal } from "./shapes.js";
import type {
  Ball,
  Contact,
  Ellipse,
  Intersections,
  Location,
  NearestPoint,
  Point,
  Polygon,
  Rectangle,
  Relation,
  Segment,
} from "./types.js";
import { LOCATIONS, RELATIONS } from "./types.js";

/** Whether two ellipses share a point. Touching and containment count. The answer is exact. */
export function collide(first: Ellipse, second: Ellipse): boolean {
  // The engine inlines a call of the module only where it always has the same target.
  writePair(first, second);
  if (!native.collide(1)) throw failure(block, PAIR);
  return asVerdict();
}

/** How the first ellipse lies to the second. The answer is exact. */
export function relation(first: Ellipse, second: Ellipse): Relation {
  callOnPair(native.relation, first, second);
  return RELATIONS[answer()];
}

/**
 * The points where two outlines meet. Their number and their multiplicities are exact.
 *
 * The error of each point is at most 2^-50 times the smaller of the two major semi-axes, plus 2
 * units in the last place of the point's larger coordinate.
 */
export function intersections(first: Ellipse, second: Ellipse): Intersections {
  callOnPair(native.intersections, first, second);
  return asIntersections();
}

/**
 * The fraction by which both ellipses must grow about their centres to touch from outside. It is
 * negative if they overlap. Its sign is exact, and its relative error is under 1e-13.
 */
export function gap(first: Ellipse, second: Ellipse): number {
  callOnPair(native.gap, first, second);
  return answer();
}

/** The area that two ellipses share, with a relative error under 1e-13 even for a thin overlap. */
export function overlapArea(first: Ellipse, second: Ellipse): number {
  callOnPair(native.overlap_area, first, second);
  return answer();
}

/**
 * The intersection over union: the shared area, divided by the area that either ellipse covers.
 * Its relative error is under 1e-13.
 */
export function iou(first: Ellipse, second: Ellipse): number {
  callOnPair(native.iou, first, second);
  return answer();
}

/**
 * The signed distance of two ellipses, with its normal and a point on each outline.
 *
 * The sign of the distance is exact. Its error is at most 1e-13 times the sum of the largest
 * semi-axis and its own size. Where several normals are equally right, you get one of them.
 */
export function contact(first: Ellipse, second: Ellipse): Contact {
  callOnPair(native.contact, first, second);
  return asContact();
}

/**
 * Whether two ellipses share a point at any time while the second moves in a straight line by
 * `step`. The answer is exact. If both move, pass the second one's step minus the first one's.
 */
export function collideMoving(first: Ellipse, second: Ellipse, step: Point): boolean {
  callOnMove(native.collide_moving, first, second, step);
  return asVerdict();
}

/**
 * When two ellipses first touch during such a move, from 0 to 1, or `null` if they never do.
 * Whether they touch is exact. The time is never late, and is at most 1e-12 early.
 */
export function firstContact(first: Ellipse, second: Ellipse, step: Point): number | null {
  callOnMove(native.first_contact, first, second, step);
  return Number.isNaN(answer()) ? null : answer();
}

/**
 * The point of an ellipse's outline that is nearest to `point`, which may be inside or outside. The
 * promises are those of `contact`.
 */
export function nearestPoint(ellipse: Ellipse, point: Point): NearestPoint {
  call(block, native.nearest_point, ["ellipse", ELLIPSE, ellipse], ["point", POINT, point]);
  return asNearestPoint();
}

/**
 * The points where a segment meets an ellipse's outline. Their number is exact, and each is as
 * accurate as those of `intersections`.
 */
export function segmentIntersections(ellipse: Ellipse, segment: Segment): Intersections {
  call(
    block,
    native.segment_intersections,
    ["ellipse", ELLIPSE, ellipse],
    ["segment", SEGMENT, segment],
  );
  return asIntersections();
}

/** Whether a point is in an ellipse or on its outline. The answer is exact. */
export function ellipseHitsPoint(ellipse: Ellipse, point: Point): boolean {
  call(block, native.ellipse_hits_point, ["ellipse", ELLIPSE, ellipse], ["point", POINT, point]);
  return asVerdict();
}

/** Whether an ellipse shares a point with a segment. The answer is exact. */
export function ellipseHitsSegment(ellipse: Ellipse, segment: Segment): boolean {
  call(
    block,
    native.ellipse_hits_segment,
    ["ellipse", ELLIPSE, ellipse],
    ["segment", SEGMENT, segment],
  );
  return asVerdict();
}

/** Whether an ellipse shares a point with a rectangle. The answer is exact. */
export function ellipseHitsRectangle(ellipse: Ellipse, rectangle: Rectangle): boolean {
  call(
    block,
    native.ellipse_hits_rectangle,
    ["ellipse", ELLIPSE, ellipse],
    ["rectangle", RECTANGLE, rectangle],
  );
  return asVerdict();
}

/** Whether an ellipse shares a point with a polygon. The answer is exact. */
export function ellipseHitsPolygon(ellipse: Ellipse, polygon: Polygon): boolean {
  callOnPolygon(native.ellipse_hits_polygon, ["ellipse", ELLIPSE, ellipse], polygon);
  return asVerdict();
}

/** Whether a segment shares a point with a polygon. The answer is exact. */
export function segmentHitsPolygon(segment: Segment, polygon: Polygon): boolean {
  callOnPolygon(native.segment_hits_polygon, ["segment", SEGMENT, segment], polygon);
  return asVerdict();
}

/** Whether a point is inside a polygon, on its outline or outside it. The answer is exact. */
export function locate(point: Point, polygon: Polygon): Location {
  callOnPolygon(native.locate, ["point", POINT, point], polygon);
  return LOCATIONS[answer()];
}

const RADIUS: Kind = { noun: "a ball", fields: ["radius"] };

function readBall(name: string, ball: Ball): [Float64Array, number] {
  const [radius] = readRow(RADIUS, ball, name);
  const centre: unknown[] = Array.from(ball.centre ?? []);
  if (centre.length === 0 || !centre.every((coordinate) => typeof coordinate === "number")) {
    throw refusal(name, undefined, RADIUS.noun, "centre must be an array of numbers");
  }
  return [Float64Array.from(centre), radius];
}

/** Whether two balls of the same dimension share a point. The answer is exact. */
export function ballHitsBall(first: Ball, second: Ball): boolean {
  const [one, other] = [readBall("first", first), readBall("second", second)];
  if (one[0].length !== other[0].length) {
    throw new RangeError(
      `the centres have ${one[0].length} and ${other[0].length} coordinates, but must have as many`,
    );
  }
  block.checkLoaded();
  if (!native.ball_hits_ball(...one, ...other))
    throw failure(
      block,
      ["first", "second"].map((name) => ({ name, kind: RADIUS })),
    );
  return asVerdict();
}

const COVARIANCE: Kind = {
  noun: "that of an ellipse",
  fields: ["sxx", "sxy", "syx", "syy", "sigma"],
};

/**
 * The ellipse that spans `sigma` standard deviations of `[[sxx, sxy], [syx, syy]]` about `mean`.
 *
 * The matrix must be positive definite, and symmetric but for rounding. Each semi-axis has a
 * relative error under 1e-15, and the direction is within 1e-15 radians.
 */
export function fromCovariance(
  mean: Point,
  covariance: readonly ArrayLike<number>[],
  sigma = 1,
): { x: number; y: number; a: number; b: number; ux: number; uy: number } {
  const [x, y] = readRow(POINT, mean, "mean");
  if (covariance?.length !== 2 || covariance[0]?.length !== 2 || covariance[1]?.length !== 2) {
    throw new RangeError("covariance must be two rows of two numbers: [[sxx, sxy], [syx, syy]]");
  }
  const [[sxx, sxy], [syx, syy]] = covariance.map((row) => Array.from(row));
  readRow(COVARIANCE, { sxx, sxy, syx, syy, sigma }, "the distribution");
  block.checkLoaded();
  if (!native.from_covariance(x, y, sxx, sxy, syx, syy, sigma))
    throw failure(block, [{ name: "the distribution", kind: COVARIANCE }]);
  return { x, y, a: answer(2), b: answer(3), ux: answer(4), uy: answer(5) };
}
