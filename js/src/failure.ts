// The error of a module's last call. native/failure.rs is the other side.

import type { Block } from "./block.js";
import { refusal } from "./shapes.js";

/** An argument, as a message names it. Only one that has a `count` has rows to name. */
export interface Parameter {
  name: string;
  kind: { noun: string };
  count?: number;
}

/** A polygon is not written to the block, and is always the argument after those that are. */
const POLYGON: Parameter = { name: "polygon", kind: { noun: "valid" } };

/** Why the call with these `parameters` failed. Its block began at the row `start`. */
export function failure({ native }: Block, parameters: readonly Parameter[], start = 0): Error {
  const argument = native.failed_argument();
  const reason = native.failure_reason();
  if (argument === undefined) return new Error(reason);
  const { name, kind, count } = parameters[argument] ?? POLYGON;
  const row = count === undefined ? undefined : start + native.failed_row();
  return refusal(name, row, kind.noun, reason);
}
