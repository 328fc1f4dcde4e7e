// The known answers in headless Chromium: with no bundler, and under Vite's server and build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";
import * as vite from "vite";

const SCRIPT = `<script type="module">
  import { checkKnownAnswers } from "./known-answers.js";
  window.checkKnownAnswers = checkKnownAnswers;
</script>`;
const IMPORT_MAP = `<script type="importmap">
  { "imports": {
    "ellipse-lab": "./node_modules/ellipse-lab/dist/index.js",
    "ellipse-lab/ellipsoid": "./node_modules/ellipse-lab/dist/ellipsoid/index.js"
  } }
</script>`;
const LOCAL = { host: "127.0.0.1", port: 0 };

let browser;

before(async () => {
  writeFileSync("index.html", `<!doctype html>${SCRIPT}`);
  writeFileSync("plain.html", `<!doctype html>${IMPORT_MAP}${SCRIPT}`);
  const onPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath() });
});

after(() => browser?.close());

async function checkPage(server, path) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  assert.deepEqual(errors, []);
  const known = readFileSync("functions.csv", "utf8");
  const { rows, wrong } = await page.evaluate((text) => window.checkKnownAnswers(text), known);
  assert.deepEqual(wrong, []);
  assert.ok(rows > 300 + 4 * 327);
  await page.close();
}

/** Checks a page of a server that only hands out the files of `folder`. */
async function checkStaticPage(folder, path) {
  const server = createServer(async ({ url }, response) => {
    const type = url.endsWith(".js") ? "text/javascript" : "text/html";
    const body = await readFile(join(folder, url)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await new Promise((resolve) => server.listen(LOCAL, resolve));
  await checkPage(server, path).finally(() => server.close().closeAllConnections());
}

test("a browser with no bundler", () => checkStaticPage(".", "plain.html"));

test("Vite's build, with no configuration", async () => {
  await vite.build({ logLevel: "error" });
  await checkStaticPage("dist", "index.html");
});

test("Vite's server, with no configuration", async () => {
  const server = await vite.createServer({ logLevel: "error", server: LOCAL });
  await server.listen();
  await checkPage(server.httpServer, "index.html").finally(() => server.close());
});
