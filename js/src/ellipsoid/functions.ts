// All that both entry points for ellipsoids export.

import { CODES, MEASURES, batch, contactsIn } from "../batch.js";
import { type Native, call } from "../call.js";
import * as native from "../generated/ellipsoid/native.js";
import { type Table, readRows } from "../rows.js";
import { type Space, search } from "../search.js";
import { ELLIPSOID, block } from "./ellipsoid.js";
import type {
  Contact,
  ContactMany,
  Ellipsoid,
  Form,
  Many,
  Overlap,
  Point,
  Relation,
  Rows,
  SceneOptions,
} from "./types.js";
import { RELATIONS } from "./types.js";

export * from "./types.js";

const SPACE: Space<Point> = {
  block,
  kind: ELLIPSOID,
  plural: "ellipsoids",
  maxShapes: 2_000_000,
  sides: ["width", "height", "depth"],
  imageAt: pointAt,
};

function pointAt(numbers: Float64Array, at: number): Point {
  return { x: numbers[at], y: numbers[at + 1], z: numbers[at + 2] };
}

/** The first number of the answer about one pair. */
function ask(question: Native, first: unknown, second: unknown): number {
  call(block, question, ["first", ELLIPSOID, first], ["second", ELLIPSOID, second]);
  return block.answer();
}

function pairs(firsts: unknown, seconds: unknown, form?: Form): Table[] {
  return [
    readRows("firsts", ELLIPSOID, firsts, form),
    readRows("seconds", ELLIPSOID, seconds, form),
  ];
}

/** Whether two ellipsoids share a point. Touching and containment count. The answer is exact. */
export function collide(first: Ellipsoid, second: Ellipsoid): boolean {
  return ask(native.collide, first, second) === 1;
}

/**
 * How the first ellipsoid lies to the second. The answer is exact. It may be slow if one nearly
 * touches the other from inside.
 */
export function relation(first: Ellipsoid, second: Ellipsoid): Relation {
  return RELATIONS[ask(native.relation, first, second)];
}

/**
 * The fraction by which both ellipsoids must grow about their centres to touch from outside. It is
 * negative if they overlap. Its sign is exact, and its relative error is under 1e-13.
 */
export function gap(first: Ellipsoid, second: Ellipsoid): number {
  return ask(native.gap, first, second);
}

/**
 * The signed distance of two ellipsoids, with its normal and a point on each surface.
 *
 * The sign of the distance is exact. Its error is at most 1e-12 times the sum of the largest
 * semi-axis and its own size. Where several normals are equally right, you get one of them.
 */
export function contact(first: Ellipsoid, second: Ellipsoid): Contact {
  const distance = ask(native.contact, first, second);
  const at = (place: number) => pointAt(block.numbers(), block.answers + place);
  return { distance, normal: at(1), points: [at(4), at(7)] };
}

/** `collide` for each row, as 1 or 0. */
export function collideMany(
  firsts: Rows<Ellipsoid>,
  seconds: Rows<Ellipsoid>,
  form?: Form,
): Uint8Array {
  return batch(block, native.collide, CODES, pairs(firsts, seconds, form)).all;
}

/** `relation` for each row, as its place in `RELATIONS`. */
export function relationMany(
  firsts: Rows<Ellipsoid>,
  seconds: Rows<Ellipsoid>,
  form?: Form,
): Uint8Array {
  return batch(block, native.relation, CODES, pairs(firsts, seconds, form)).all;
}

/** `gap` for each row. */
export function gapMany(
  firsts: Rows<Ellipsoid>,
  seconds: Rows<Ellipsoid>,
  form?: Form,
): Float64Array {
  return batch(block, native.gap, MEASURES, pairs(firsts, seconds, form)).all;
}

/** `contact` for each row. */
export function contactMany(
  firsts: Rows<Ellipsoid>,
  seconds: Rows<Ellipsoid>,
  form?: Form,
): ContactMany {
  return batch(block, native.contact, contactsIn(3), pairs(firsts, seconds, form));
}

/** Every colliding pair among `ellipsoids`, ordered by their indices. The list is exact. */
export function overlaps(ellipsoids: Many<Ellipsoid>, options: SceneOptions = {}): Overlap[] {
  return search(SPACE, { ellipsoids }, options);
}

/** The same for the pairs of one of `firsts` and one of `seconds`. */
export function overlapsBetween(
  firsts: Many<Ellipsoid>,
  seconds: Many<Ellipsoid>,
  options: SceneOptions = {},
): Overlap[] {
  return search(SPACE, { firsts, seconds }, options);
}
