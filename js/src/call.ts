// One call of the module, on the shapes that a user has passed.
//
// Every object is read before any is written to the block. A field may be a getter that calls this
// package, and that call would overwrite the block.

import { block, numbers } from "./block.js";
import { PAIR, failure } from "./failure.js";
import { readPolygon } from "./rows.js";
import { type Directed, ELLIPSE, type Kind, STEP, readEllipse, readRow } from "./shapes.js";

/** One of the module's functions. It answers this many rows, and returns whether it could. */
export type Native = (rows: number) => boolean;
export type NativeOfPolygon = (rows: number, vertices: Float64Array) => boolean;

type Argument = [name: string, kind: Kind, value: unknown];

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
  const memory = numbers();
  writeEllipse(memory, block.arguments[0], one);
  writeEllipse(memory, block.arguments[1], other);
}

export function callOnPair(native: Native, first: unknown, second: unknown): void {
  writePair(first, second);
  if (!native(1)) throw failure(PAIR);
}

export function call(native: Native, ...given: Argument[]): void {
  const rows = given.map(([name, kind, value]) => readRow(kind, value, name));
  rows.forEach((row, argument) => numbers().set(row, block.arguments[argument]));
  if (!native(1)) throw failure(given.map(([name, kind]) => ({ name, kind })));
}

export function callOnMove(native: Native, first: unknown, second: unknown, step: unknown): void {
  call(native, ["first", ELLIPSE, first], ["second", ELLIPSE, second], ["step", STEP, step]);
}

export function callOnPolygon(native: NativeOfPolygon, shape: Argument, polygon: unknown): void {
  const vertices = readPolygon(polygon);
  call((rows) => native(rows, vertices), shape);
}
