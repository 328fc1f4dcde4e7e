// One slice of a pass of the map.

import { Positions } from "../generated/native";
import { pairOf } from "../model/pair";
import type { Replies, Requests } from "./messages";
import type { OwnFunction } from "./own-function";

/** A slice ends after this many milliseconds, so that a newer map need not wait long. */
const SLICE = 12;
const MOST_CELLS = 1 << 17;

export function cellsOf(request: Requests["cells"], own?: OwnFunction): Replies["cells"] {
  const { pair, method, xs, ys, from } = request;
  const started = performance.now();
  const [first, second] = pairOf(pair);
  const positions = new Positions(pair, method);
  const found = new Uint8Array(Math.min(MOST_CELLS, xs.length * ys.length - from));
  let excuse: string | undefined;
  let count = 0;
  do {
    const x = xs[(from + count) % xs.length];
    const y = ys[Math.floor((from + count) / xs.length)];
    const said = method ? undefined : own?.(first, { ...second, x, y });
    excuse ??= said?.excuse;
    found[count++] = positions.cell(x, y, said?.says);
    // Reading the clock takes as long as the quicker methods do.
  } while (count < found.length && ((method && count % 16) || performance.now() < started + SLICE));
  positions.free();
  return { cells: found.slice(0, count), milliseconds: performance.now() - started, excuse };
}
