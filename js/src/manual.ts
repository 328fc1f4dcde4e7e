// The entry point for those who serve ellipse-lab.wasm themselves.

export { load } from "./block.js";
export * from "./functions.js";
