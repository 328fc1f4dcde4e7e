// The stamp at the end of the page, which shows whether it was built from today's sources.
//
// A test cannot just build the page again and compare, since the bytes of the WebAssembly depend
// on the compiler's version and on the system that it ran on.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const PAGE = join(ROOT, "reports/playground/index.html");
/** The arguments of `cargo tree` for the crates that are compiled into the page. */
export const CRATES = ["--package", "ellipse-lab-playground", "--target", "wasm32-unknown-unknown"];

const FOLDERS = ["crates/core/src", "crates/methods/src"].concat(
  ["build", "native", "src"].map((folder) => `playground/${folder}`),
);
const TOOLS = [
  "generators/js_glue.rs",
  "playground/tsconfig.json",
  "scripts/third-party-notices",
  "scripts/wasm-cargo",
];
const SOURCE_FILE = /\/[\w-][\w.-]*\.(rs|ts|js|css|html)$/;
const NOT_IN_THE_PAGE = /\/(generated\/|tests\.rs$)/;
/** The profile `wasm` inherits from `release`. */
const PROFILES = /^\[profile\.(wasm|release)\b.*(\r?\n[^[\r\n].*)*/gm;
const STAMP = /<!-- sources (\w+) -->\n$/;

/** The text of everything that the page is made from, by name. */
export function sources() {
  const read = (name) => readFileSync(join(ROOT, name), "utf8");
  const inFolder = (folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => `${folder}/${name}`);
  const files = FOLDERS.flatMap(inFolder)
    .filter((name) => SOURCE_FILE.test(name) && !NOT_IN_THE_PAGE.test(name))
    .sort();
  return new Map([
    ...[...files, ...TOOLS].map((name) => [name, read(name)]),
    ["the crates", crates()],
    ["the profiles", read("Cargo.toml").match(PROFILES).join("\n")],
    ["the bundler", JSON.parse(read("playground/package.json")).devDependencies.esbuild],
  ]);
}

/** Each crate's name, version and features. */
function crates() {
  const flags = ["--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"];
  const command = ["tree", ...flags, "--format", "{p} {f}", ...CRATES];
  const lines = execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8" }).split("\n");
  return [...new Set(lines.map((line) => line.replace(/ \(.*\)/, "")))].sort().join("\n");
}

/** The page itself is part of the digest, so that an edit by hand shows too. */
function digest(page, texts) {
  const all = JSON.stringify([page, ...texts.entries()].flat().map(withPlainLines));
  return createHash("sha256").update(all).digest("hex");
}

/** Git may check a file out with either kind of line ending. */
function withPlainLines(text) {
  return text.replaceAll("\r\n", "\n");
}

export function stamped(page, texts) {
  return `${page}<!-- sources ${digest(page, texts)} -->\n`;
}

export function isBuiltFrom(page, texts) {
  const plain = withPlainLines(page);
  return plain.match(STAMP)?.[1] === digest(plain.replace(STAMP, ""), texts);
}
