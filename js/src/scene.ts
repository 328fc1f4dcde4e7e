// The overlaps among many ellipses.

import { checkLoaded } from "./block.js";
import { failure } from "./failure.js";
import * as native from "./generated/native.js";
import { readMany, rowsOf } from "./rows.js";
import { ELLIPSE, type Kind, described, readRow } from "./shapes.js";
import { type Ellipse, type Many, type Overlap, RELATIONS, type SceneOptions } from "./types.js";

// WebAssembly has at most 4 GB, and never gives memory back. At both limits a search takes 2 GB.
const MAX_ELLIPSES = 4_000_000;
const MAX_PAIRS = 10_000_000;

const BOX: Kind = { noun: "a box for this scene", fields: ["width", "height"] };
const OPTIONS = ["form", "periodic", "margin", "maxPairs"];

function checkOptions(options: SceneOptions): void {
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw new TypeError(
      `the options are ${described(options)}, but must be an object with any of ` +
        `${OPTIONS.join(", ")}. For two sets of ellipses, call overlapsBetween`,
    );
  }
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`there is no option ${unknown}; choose from ${OPTIONS.join(", ")}`);
  }
}

function search(sets: Record<string, unknown>, options: SceneOptions): Overlap[] {
  checkOptions(options);
  const { form, periodic, margin = 0, maxPairs = 1_000_000 } = options;
  if (!Number.isFinite(margin) || margin < 0) {
    throw new RangeError(`margin is ${described(margin)}, but must be a finite number from 0 up`);
  }
  if (!Number.isInteger(maxPairs) || maxPairs < 0 || maxPairs > MAX_PAIRS) {
    throw new RangeError(
      `maxPairs is ${described(maxPairs)}, but must be an integer from 0 to ${MAX_PAIRS}`,
    );
  }
  const sides = Float64Array.from(periodic === undefined ? [] : readRow(BOX, periodic, "periodic"));
  const tables = Object.entries(sets).map(([name, set]) => readMany(name, ELLIPSE, set, form));
  const total = tables.reduce((sum, table) => sum + table.count, 0);
  if (total > MAX_ELLIPSES) {
    throw new RangeError(`there are ${total} ellipses, but a scene may have ${MAX_ELLIPSES}`);
  }

  checkLoaded();
  const [firsts, seconds] = tables.map((table) => rowsOf(table, 0, table.count));
  const rows = native.overlaps(firsts, seconds, sides, margin, maxPairs + 1);
  if (rows === undefined) throw failure([...tables, { name: "periodic", kind: BOX }]);
  if (rows.length > 5 * maxPairs) {
    throw new RangeError(`there are more than ${maxPairs} pairs, which is the limit of maxPairs`);
  }
  const found: Overlap[] = [];
  for (let at = 0; at < rows.length; at += 5) {
    const image = { x: rows[at + 3], y: rows[at + 4] };
    found.push({ first: rows[at], second: rows[at + 1], relation: RELATIONS[rows[at + 2]], image });
  }
  return found;
}

/**
 * Every colliding pair among `ellipses`, ordered by their indices. The list is exact. A tree of
 * bounding boxes skips the pairs that are far apart.
 */
export function overlaps(ellipses: Many<Ellipse>, options: SceneOptions = {}): Overlap[] {
  return search({ ellipses }, options);
}

/** The same for the pairs of one of `firsts` and one of `seconds`, such as bullets and targets. */
export function overlapsBetween(
  firsts: Many<Ellipse>,
  seconds: Many<Ellipse>,
  options: SceneOptions = {},
): Overlap[] {
  return search({ firsts, seconds }, options);
}
