// Writes reports/playground/index.html, once `make playground` has built the WebAssembly.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

import { buildSync } from "esbuild";

import { CRATES, PAGE, ROOT, sources, stamped } from "./stamp.js";

const SOURCE = join(ROOT, "playground/src");

function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [join(SOURCE, entry)],
    bundle: true,
    format: "iife",
    minify: true,
    write: false,
    target: "es2022",
    loader: { ".wasm": "binary" },
    define,
  });
  return outputFiles[0].text;
}

/** The licences of the crates in the page, as HTML. */
function notices() {
  const text = execFileSync(join(ROOT, "scripts/third-party-notices"), CRATES, {
    encoding: "utf8",
  });
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

const WORKER_SCRIPT = JSON.stringify(bundle("worker/main.ts"));
const parts = {
  STYLE: `<style>${bundle("style/page.css")}</style>`,
  NOTICES: `<pre tabindex="0">${notices()}</pre>`,
  SCRIPT: `<script>${bundle("main.ts", { WORKER_SCRIPT })}</script>`,
};
const template = readFileSync(join(SOURCE, "page.html"), "utf8");
const page = stamped(
  template.replace(/<!-- ([A-Z]+) -->/g, (_, name) => parts[name]),
  sources(),
);
mkdirSync(dirname(PAGE), { recursive: true });
writeFileSync(PAGE, page);
console.log(`Wrote ${relative(ROOT, PAGE)}, of ${Buffer.byteLength(page)} bytes.`);
