// What the page asks of a worker, and what it gets back.

import type { Method } from "../generated/native";

export interface Requests {
  /** `code` is the visitor's, if this worker is to run their function. */
  start: { wasm: Uint8Array; code?: string };
  /** Goes on with a map from the cell `from`, row by row. With no method it is the visitor's. */
  cells: { pair: number[]; method?: Method; xs: number[]; ys: number[]; from: number };
  ask: { pair: number[] };
}

export interface Replies {
  start: undefined;
  cells: { cells: Uint8Array; milliseconds: number; excuse?: string };
  ask: Said;
}

/** The yes or no of the visitor's function, or why it gave none. */
export interface Said {
  says?: boolean;
  excuse?: string;
}

export type Kind = keyof Requests;
export type Envelope = { reply: Replies[Kind] } | { error: string };
