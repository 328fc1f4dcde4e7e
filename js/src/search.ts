// The search of a scene, of ellipses or of ellipsoids.

import type { Block } from "./block.js";
import { failure } from "./failure.js";
import { readMany, rowsOf } from "./rows.js";
import { type Kind, described, readRow } from "./shapes.js";
import { type Overlap, RELATIONS, type SceneOptions } from "./types.js";

/** What differs between two dimensions and three. */
export interface Space<Image> {
  block: Block;
  kind: Kind;
  plural: string;
  maxShapes: number;
  /** The names of a periodic box's sides. */
  sides: readonly string[];
  imageAt(rows: Float64Array, at: number): Image;
}

type Options = SceneOptions<string, object>;

// WebAssembly has at most 4 GB, and never gives memory back. At this limit and `maxShapes`, a
// search takes up to 2 GB.
const MAX_PAIRS = 10_000_000;

const OPTIONS = ["form", "periodic", "margin", "maxPairs"];

function checkOptions(options: Options, plural: string): void {
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw new TypeError(
      `the options are ${described(options)}, but must be an object with any of ` +
        `${OPTIONS.join(", ")}. For two sets of ${plural}, call overlapsBetween`,
    );
  }
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`there is no option ${unknown}; choose from ${OPTIONS.join(", ")}`);
  }
}

export function search<Image>(
  space: Space<Image>,
  sets: Record<string, unknown>,
  options: Options,
): Overlap<Image>[] {
  const { block, kind, plural, maxShapes } = space;
  checkOptions(options, plural);
  const { form, periodic, margin = 0, maxPairs = 1_000_000 } = options;
  if (!Number.isFinite(margin) || margin < 0) {
    throw new RangeError(`margin is ${described(margin)}, but must be a finite number from 0 up`);
  }
  if (!Number.isInteger(maxPairs) || maxPairs < 0 || maxPairs > MAX_PAIRS) {
    throw new RangeError(
      `maxPairs is ${described(maxPairs)}, but must be an integer from 0 to ${MAX_PAIRS}`,
    );
  }
  const box: Kind = { noun: "a box for this scene", fields: space.sides };
  const sides = Float64Array.from(periodic === undefined ? [] : readRow(box, periodic, "periodic"));
  const tables = Object.entries(sets).map(([name, set]) => readMany(name, kind, set, form));
  const total = tables.reduce((sum, table) => sum + table.count, 0);
  if (total > maxShapes) {
    throw new RangeError(`there are ${total} ${plural}, but a scene may have ${maxShapes}`);
  }

  block.checkLoaded();
  const [firsts, seconds] = tables.map((table) => rowsOf(table, 0, table.count));
  const rows = block.native.overlaps(firsts, seconds, sides, margin, maxPairs + 1);
  if (rows === undefined) throw failure(block, [...tables, { name: "periodic", kind: box }]);
  const width = 3 + space.sides.length;
  if (rows.length > width * maxPairs) {
    throw new RangeError(`there are more than ${maxPairs} pairs, which is the limit of maxPairs`);
  }
  const found: Overlap<Image>[] = [];
  for (let at = 0; at < rows.length; at += width) {
    const image = space.imageAt(rows, at + 3);
    found.push({ first: rows[at], second: rows[at + 1], relation: RELATIONS[rows[at + 2]], image });
  }
  return found;
}
