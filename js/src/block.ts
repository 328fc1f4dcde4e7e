// The memory that is shared with the WebAssembly module. native/block.rs is the other side.

import * as native from "./generated/native.js";

let memory: WebAssembly.Memory | undefined;
let view = new Float64Array(0);

/** Where each section starts in `numbers()`, and how many rows it holds. */
export const block = { arguments: [0, 0, 0], answers: 0, rows: 0 };

export function start(module: BufferSource | WebAssembly.Module): void {
  memory = native.initSync({ module }).memory;
  block.arguments = [0, 1, 2].map(native.section_start);
  block.answers = native.section_start(3);
  block.rows = native.rows_in_block();
}

/** The module's memory. Any call of the module may grow it, which empties every earlier view. */
export function numbers(): Float64Array {
  return view.length === 0 ? newView() : view;
}

function newView(): Float64Array {
  view = new Float64Array(checkLoaded().buffer);
  return view;
}

/** For a call of the module that does not begin by writing to `numbers()`. */
export function checkLoaded(): WebAssembly.Memory {
  if (memory === undefined) throw new Error('call load() first, or import from "ellipse-lab"');
  return memory;
}

/** The number at `place` among the answers of the last call. */
export function answer(place = 0): number {
  return numbers()[block.answers + place];
}

/** Puts the direction of an angle in the first two answers. */
export function findDirection(angle: number, inDegrees: boolean): void {
  checkLoaded();
  native.direction(angle, inDegrees);
}
