// The committed file itself.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PAGE, isBuiltFrom, sources, stamped } from "../build/stamp.js";

const page = readFileSync(PAGE, "utf8");

test("the committed page is built from today's sources", () => {
  const advice = "reports/playground/index.html is out of date; run `make playground`";
  assert.ok(isBuiltFrom(page, sources()), advice);
});

test("a change to a source, to a crate or to the page makes it out of date", () => {
  const texts = sources();
  const fresh = stamped("<p>a page</p>\n", texts);
  assert.ok(isBuiltFrom(fresh, texts));
  assert.ok(isBuiltFrom(fresh.replaceAll("\n", "\r\n"), texts));
  assert.ok(!isBuiltFrom(fresh.replace("a page", "another"), texts));
  for (const name of [
    "crates/core/src/collide/single.rs",
    "crates/methods/src/radius_sum.rs",
    "playground/native/snap.rs",
    "playground/src/model/tour.ts",
    "playground/src/page.html",
    "playground/src/style/colours.css",
    "scripts/wasm-cargo",
    "the crates",
    "the profiles",
  ]) {
    assert.ok(texts.has(name), name);
    assert.ok(!isBuiltFrom(fresh, new Map(texts).set(name, `${texts.get(name)} `)), name);
  }
  assert.match(texts.get("the profiles"), /lto = true/);
  assert.match(texts.get("the crates"), /^parry2d-f64 v\S+ .*enhanced-determinism/m);
});

test("it is one file under 1.5 MB", () => {
  assert.ok(Buffer.byteLength(page) < 1_500_000);
  assert.doesNotMatch(page, /<[a-z]+ [^>]*\b(src=|rel="stylesheet")|@import|url\(/);
});

test("its WebAssembly names no folder of the machine that built it", () => {
  const [encoded] = page.match(/AGFzbQ[\w+/]+/);
  const wasm = Buffer.from(encoded, "base64").toString("latin1");
  assert.match(wasm, /crates\/dashu-int-/);
  assert.doesNotMatch(wasm, /registry\/src|\/(home|root|Users)\/|\.rustup/);
});
