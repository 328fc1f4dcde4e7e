// The main entry point. The WebAssembly is in the code as text, so that importing it needs no file
// system, no network, no `await` and no help from a bundler.

import { block } from "./ellipse.js";
import encoded from "./generated/encoded.js";

export * from "./functions.js";

block.startFromBase64(encoded);
