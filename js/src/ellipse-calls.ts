// Calls of the module for ellipses. As in call.ts, every object is read before any is written.

import { type Argument, type Native, call } from "./call.js";
import { type Directed, ELLIPSE, block, readEllipse } from "./ellipse.js";
import { type Parameter, failure } from "./failure.js";
import { readPolygon } from "./rows.js";
import { STEP } from "./shapes.js";

export type NativeOfPolygon = (rows: number, vertices: Float64Array) => boolean;

export const PAIR: Parameter[] = [
  { name: "first", kind: ELLIPSE },
  { name: "second", kind: ELLIPSE },
];

function writeEllipse(memory: Float64Array, start: number, ellipse: Directed): void {
  memory[start] = ellipse.x;
  memory[start + 1] = ellipse.y;
  memory[start + 2] = ellipse.a;
  memory[start + 3] = ellipse.b;
  memory[start + 4] = ellipse.ux;
  memory[start + 5] = ellipse.uy;
}

/** Writes two ellipses to the block. It allocates nothing, once the engine has inlined it. */
export function writePair(first: unknown, second: unknown): void {
  const one = readEllipse(first, "first");
  const other = readEllipse(second, "second");
  const memory = block.numbers();
  writeEllipse(memory, block.arguments[0], one);
  writeEllipse(memory, block.arguments[1], other);
}

export function callOnPair(native: Native, first: unknown, second: unknown): void {
  writePair(first, second);
  if (!native(1)) throw failure(block, PAIR);
}

export function callOnMove(native: Native, first: unknown, second: unknown, step: unknown): void {
  call(block, native, ["first", ELLIPSE, first], ["second", ELLIPSE, second], ["step", STEP, step]);
}

export function callOnPolygon(native: NativeOfPolygon, shape: Argument, polygon: unknown): void {
  const vertices = readPolygon(polygon);
  call(block, (rows) => native(rows, vertices), shape);
}
