// The package as a whole: its files, its types, its other entry point, and the manual's examples.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import * as lab from "ellipse-lab";

const WASM = "node_modules/ellipse-lab/dist/ellipse-lab.wasm";
const inProject = (file) => readFileSync(join(process.env.PROJECT, file), "utf8");
const blocksOf = (page) => [...page.matchAll(/```js\n(.*?)```/gs)].map((found) => found[1]);
const run = (code) =>
  execFileSync("node", ["--input-type=module"], { input: code, encoding: "utf8", stdio: "pipe" });

test("the WebAssembly is at most 600 kB", () => {
  assert.ok(statSync(WASM).size <= 600_000);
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

test("the guide has every function, and its examples print what it says", () => {
  const guide = inProject("docs/guide/javascript.md");
  for (const name of Object.keys(lab))
    assert.ok(guide.includes(`\`${name.replace(/Many$/, "")}`), name);
  assert.ok(blocksOf(guide).includes(readFileSync("example.js", "utf8")));
  const complete = blocksOf(guide).filter((code) => code.includes('from "ellipse-lab";'));
  for (const code of complete)
    assert.ok(guide.includes(`\`\`\`text\n${run(code)}\`\`\``), run(code));
});

test("the READMEs' examples run", () => {
  for (const file of ["README.md", "js/README.md"])
    assert.match(run(blocksOf(inProject(file))[0]), /^true/);
});
