// The entry point for those who serve ellipsoid.wasm themselves.

import { block } from "./ellipsoid.js";

export * from "./functions.js";

/**
 * Starts this module from `ellipsoid.wasm`: its bytes, or the `WebAssembly.Module` compiled from
 * them. Call it before any other function. Later calls do nothing.
 */
// A project for Node alone has no types for WebAssembly, so they are not named here.
export function load(module: object): void {
  block.start(module);
}
