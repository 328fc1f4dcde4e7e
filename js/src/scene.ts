// The overlaps among many ellipses.

import { ELLIPSE, block } from "./ellipse.js";
import { type Space, search } from "./search.js";
import type { Ellipse, Many, Overlap, Point, SceneOptions } from "./types.js";

const PLANE: Space<Point> = {
  block,
  kind: ELLIPSE,
  plural: "ellipses",
  maxShapes: 4_000_000,
  sides: ["width", "height"],
  imageAt: (rows, at) => ({ x: rows[at], y: rows[at + 1] }),
};

/**
 * Every colliding pair among `ellipses`, ordered by their indices. The list is exact. A tree of
 * bounding boxes skips the pairs that are far apart.
 */
export function overlaps(ellipses: Many<Ellipse>, options: SceneOptions = {}): Overlap[] {
  return search(PLANE, { ellipses }, options);
}

/** The same for the pairs of one of `firsts` and one of `seconds`, such as bullets and targets. */
export function overlapsBetween(
  firsts: Many<Ellipse>,
  seconds: Many<Ellipse>,
  options: SceneOptions = {},
): Overlap[] {
  return search(PLANE, { firsts, seconds }, options);
}
