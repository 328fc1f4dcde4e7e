// The package as a whole: its files, its types, its other entry point, and the manual's examples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as lab from "ellipse-lab";
import * as ellipsoid from "ellipse-lab/ellipsoid";
import * as vite from "vite";

const WASM = "node_modules/ellipse-lab/dist/ellipse-lab.wasm";
const ELLIPSOID_WASM = "node_modules/ellipse-lab/dist/ellipsoid.wasm";
const inProject = (file) => readFileSync(join(process.env.PROJECT, file), "utf8");
const blocksOf = (page) => [...page.matchAll(/```js\n(.*?)```/gs)].map((found) => found[1]);
const run = (code) =>
  execFileSync("node", ["--input-type=module"], { input: code, encoding: "utf8", stdio: "pipe" });

test("each module of WebAssembly is at most 600 kB", () => {
  for (const file of [WASM, ELLIPSOID_WASM]) assert.ok(statSync(file).size <= 600_000, file);
});

test("a bundle has only the WebAssembly of the entry point that it imports", async () => {
  for (const [folder, wasm] of [
    ["", WASM],
    ["ellipsoid/", ELLIPSOID_WASM],
  ]) {
    const lib = { entry: `node_modules/ellipse-lab/dist/${folder}index.js`, formats: ["es"] };
    const [{ output }] = await vite.build({ logLevel: "error", build: { lib, write: false } });
    const beyondBase64 = output[0].code.length - (statSync(wasm).size * 4) / 3;
    assert.ok(beyondBase64 > 0 && beyondBase64 < 50_000, `${wasm}: ${beyondBase64}`);
  }
});

test("it has the version of the crates, and depends on nothing", () => {
  const manifest = JSON.parse(readFileSync("node_modules/ellipse-lab/package.json", "utf8"));
  assert.ok(inProject("Cargo.toml").includes(`\nversion = "${manifest.version}"`));
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /dependencies/i.test(key)),
    [],
  );
});

test("the types accept right code and refuse wrong code", () => {
  const tsc = "node_modules/typescript/bin/tsc";
  for (const module of ["nodenext", "preserve"]) {
    execFileSync(
      "node",
      [tsc, "--noEmit", "--strict", "--lib", "es2022", "--module", module, "types.ts"],
      {
        stdio: "inherit",
      },
    );
  }
});

test("the other entry point works once it is loaded, and says so before", () => {
  const start = `import * as lab from "ellipse-lab/manual"; import fs from "node:fs";`;
  const ask = "const it = { x: 0, y: 0, a: 1, b: 2 }; console.log(lab.iou(it, it));";
  assert.equal(run(`${start} lab.load(fs.readFileSync("${WASM}")); ${ask}`), "1\n");
  assert.throws(() => run(start + ask), /call load\(\) first/);
});

test("so does that of ellipsoids", () => {
  const start = `import * as lab from "ellipse-lab/ellipsoid/manual"; import fs from "node:fs";`;
  const load = `lab.load(fs.readFileSync("${ELLIPSOID_WASM}"));`;
  const ask = "const it = { x: 0, y: 0, z: 0, radius: 1 }; console.log(lab.relation(it, it));";
  assert.equal(run(start + load + ask), "coincident\n");
  assert.throws(() => run(start + ask), /or import from "ellipse-lab\/ellipsoid"/);
});

test("the guide has every function, and its examples print what it says", () => {
  const guide = inProject("docs/guide/javascript.md");
  for (const name of Object.keys({ ...lab, ...ellipsoid }))
    assert.ok(guide.includes(`\`${name.replace(/Many$/, "")}`), name);
  assert.ok(blocksOf(guide).includes(readFileSync("example.js", "utf8")));
  const complete = blocksOf(guide).filter((code) => /from "ellipse-lab(\/ellipsoid)?";/.test(code));
  for (const code of complete)
    assert.ok(guide.includes(`\`\`\`text\n${run(code)}\`\`\``), run(code));
});

test("the READMEs' examples run", () => {
  for (const file of ["README.md", "js/README.md"])
    assert.match(run(blocksOf(inProject(file))[0]), /^true/);
});
