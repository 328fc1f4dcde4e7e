// The entry point for ellipsoids. As in the main one, the WebAssembly is in the code as text.

import encoded from "../generated/ellipsoid/encoded.js";
import { block } from "./ellipsoid.js";

export * from "./functions.js";

block.startFromBase64(encoded);
