// One call of a module, on the shapes that a user has passed.
//
// Every object is read before any is written to the block. A field may be a getter that calls this
// package, and that call would overwrite the block.

import type { Block } from "./block.js";
import { failure } from "./failure.js";
import { type Kind, readRow } from "./shapes.js";

/** One of the module's functions. It answers this many rows, and returns whether it could. */
export type Native = (rows: number) => boolean;

export type Argument = [name: string, kind: Kind, value: unknown];

export function call(block: Block, native: Native, ...given: Argument[]): void {
  const rows = given.map(([name, kind, value]) => readRow(kind, value, name));
  rows.forEach((row, argument) => block.numbers().set(row, block.arguments[argument]));
  if (!native(1))
    throw failure(
      block,
      given.map(([name, kind]) => ({ name, kind })),
    );
}
