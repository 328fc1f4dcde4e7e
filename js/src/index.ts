// The main entry point. The WebAssembly is in the code as text, so that importing it needs no file
// system, no network, no `await` and no help from a bundler.

import { start } from "./block.js";
import encoded from "./generated/encoded.js";

export * from "./functions.js";

const text = atob(encoded);
const bytes = new Uint8Array(text.length);
for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
start(bytes);
