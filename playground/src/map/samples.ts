// The positions that one pass of the map asks about, along one axis.

import type { Axis } from "../generated/native";
import { coordinateAt, pixelAt } from "../view/frame";

/** The line through the first centre is painted this many pixels to each side. */
export const SHARED_LINE = 1.5;

export interface Samples {
  /** Distinct f64s. */
  values: number[];
  /** For each cell, the place in `values` of the one that it shows. */
  shown: Uint16Array;
}

/**
 * One sample for each `side` pixels. The last pass also has the first centre's coordinate,
 * `shared`: games put shapes level with each other all the time, and a grid would step over that.
 */
export function samplesOf(axis: Axis, side: number, shared: number): Samples {
  const line = pixelAt(axis, shared);
  const values: number[] = [];
  const shown = new Uint16Array(Math.ceil(axis.size / side)).map((_, cell) => {
    const middle = side * (cell + 0.5);
    const isOnLine = side === 1 && Math.abs(middle - line) <= SHARED_LINE;
    const value = isOnLine ? shared : coordinateAt(axis, middle);
    if (value !== values.at(-1)) values.push(value);
    return values.length - 1;
  });
  return { values, shown };
}
