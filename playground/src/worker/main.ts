// A worker: it paints maps, and may run the visitor's function.

import { Positions, initSync } from "../generated/native";
import { pairOf } from "../model/pair";
import type { Envelope, Kind, Replies, Requests } from "./messages";
import { type OwnFunction, compile, inWords } from "./own-function";

/** A reply is sent after this many milliseconds, so that a newer map need not wait long. */
const SLICE = 12;
const MOST_CELLS = 1 << 17;

let own: OwnFunction | undefined;

function start({ wasm, code }: Requests["start"]): undefined {
  initSync({ module: wasm as BufferSource });
  own = code === undefined ? undefined : compile(code);
}

function cells({ pair, method, xs, ys, from }: Requests["cells"]): Replies["cells"] {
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

function ask({ pair }: Requests["ask"]): Replies["ask"] {
  return own?.(...pairOf(pair)) ?? {};
}

const HANDLERS = { start, cells, ask };

// The page talks through a port of its own, which the visitor's code cannot reach by accident.
onmessage = ({ ports: [port] }) => {
  port.onmessage = ({ data: [kind, request] }: MessageEvent<[Kind, never]>) => {
    let envelope: Envelope;
    try {
      envelope = { reply: HANDLERS[kind](request) };
    } catch (thrown) {
      envelope = { error: inWords(thrown) };
    }
    port.postMessage(envelope);
  };
};
