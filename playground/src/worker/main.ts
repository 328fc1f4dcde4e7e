// A worker: it paints maps, and may run the visitor's function.

import { initSync } from "../generated/native";
import { pairOf } from "../model/pair";
import { cellsOf } from "./cells";
import type { Envelope, Kind, Replies, Requests } from "./messages";
import { type OwnFunction, compile, inWords } from "./own-function";

let own: OwnFunction | undefined;

function start({ wasm, code }: Requests["start"]): undefined {
  initSync({ module: wasm as BufferSource });
  own = code === undefined ? undefined : compile(code);
}

function cells(request: Requests["cells"]): Replies["cells"] {
  return cellsOf(request, own);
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
