// All that both entry points export.

export * from "./many.js";
export * from "./scene.js";
export * from "./single.js";
export * from "./types.js";
