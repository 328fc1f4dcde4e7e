// The visitor's function.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import * as runner from "node:test";

import { ABREAST, drag, mapOn, middleOf, relationOn, rowOn, visits, waitForText } from "./page.js";

const visit = visits(runner);

async function run(page, code, status) {
  await page.fill("#code", code);
  await page.click("#run");
  await waitForText(page, "#own-status", status);
}

visit("a function joins the table and the map, once Run is pressed", ABREAST, async (page) => {
  const code = "export const collide = (p, q) => Math.abs(q.x - p.x) <= p.a + q.a + p.theta";
  await page.fill("#code", code);
  await page.fill("#y2", "5");
  assert.equal(await page.locator("[data-method=own]").count(), 0);
  await run(page, code, "in the table");
  assert.equal(await rowOn(page, "own"), "apart, right");
  await page.fill("#x2", "3");
  await waitForText(page, "[data-method=own]", "false");
  assert.deepEqual(Object.keys(await mapOn(page)), ["apart", "colliding", "false"]);

  await page.waitForURL(/,3,5,/);
  assert.doesNotMatch(page.url(), /collide|own/);
  await page.click("#remove");
  assert.ok(await page.isHidden("[data-method=own]"));
  assert.equal(await page.textContent("#headline-method"), "radius-sum");
});

visit("the example is right for the ellipses that it names", ABREAST, async (page) => {
  await page.click("#run");
  await waitForText(page, "#own-status", "in the table");
  assert.deepEqual(Object.keys(await mapOn(page)), ["apart", "colliding"]);
});

visit("what is not a yes or a no is no answer, and never “apart”", ABREAST, async (page) => {
  for (const [body, status] of [
    ["throw new RangeError('<b>no</b>')", "it threw RangeError: <b>no</b>"],
    ["throw null", "it threw null"],
    ["return collide(a, b)", "Maximum call stack"],
    ["a.x < b.x", "it returned undefined, but must return true or false"],
    ["return NaN", "it returned NaN"],
    ["return () => true", "it returned () => true"],
    ["return []", "it returned []"],
    ["return Promise.resolve(true)", "it returned a promise"],
    ["return a.rx > 0", "an ellipse has no field “rx”"],
  ]) {
    await run(page, `function collide(a, b) { ${body} }`, status);
    assert.equal(await rowOn(page, "own"), "no answer", body);
  }
  await run(page, "function collide(a, b) { if (b.x < 0) throw 1; return 0 }", "in the table");
  assert.deepEqual(Object.keys(await mapOn(page)), ["apart", "missed", "no-answer"]);
  assert.match(await page.textContent("#map-note"), /gave no answer, it threw 1/);
});

visit("code that gives no function says why", ABREAST, async (page) => {
  await run(page, "function collide(a, b) {", "SyntaxError: Unexpected end of input");
  await run(page, "function overlaps(a, b) { return true }", "no function named collide");
  assert.equal(await rowOn(page, "own"), "no answer");
});

visit("a function that never returns is stopped, and the page goes on", ABREAST, async (page) => {
  await run(page, "function collide() { for (;;); }", "Running");
  await page.evaluate(() => scrollTo(0, 0));
  await drag(page, await middleOf(page, "#second-centre-handle"), [-100, 0]);
  assert.equal(await relationOn(page), "crossing");
  await waitForText(page, "#own-status", "did not return in 2 seconds");
  assert.equal(await rowOn(page, "own"), "no answer");

  await run(page, "for (;;);", "did not return");
  await run(page, "function collide(a, b) { while (b.x < 0); return true }", "did not return");
  await page.click("[data-method=certified]");
  assert.ok((await mapOn(page)).colliding > 0);
  await run(page, "function collide() { return true }", "in the table");
  assert.equal(await rowOn(page, "own"), "collide, right");
});

visit("a slow function still gets a map", ABREAST, async (page) => {
  const wait = "for (const end = Date.now() + 2; Date.now() < end; );";
  await run(page, `function collide() { ${wait} return true }`, "in the table");
  await page.waitForSelector("#map[data-state=refining]");
  await waitForText(page, "#map-key", "false collision");
});

visit("while a slow function's map is computed, no other map stands in", ABREAST, async (page) => {
  await mapOn(page);
  const wait = "for (const end = Date.now() + 100; Date.now() < end; );";
  await run(page, `function collide() { ${wait} return true }`, "in the table");
  assert.equal(await page.textContent("#map-key"), "");
  assert.match(await page.textContent("#map-note"), /being computed/);
  assert.ok(await page.isHidden("#map"));

  await page.fill("#x2", "0");
  assert.doesNotMatch(await rowOn(page, "own"), /false/, "that was for the last pair");
  await waitForText(page, "[data-method=own]", "right");
  await page.fill("#code", "");
  assert.match(await page.textContent("#own-status"), /Press Run to use your changes/);
});

visit("code that is copied from a module runs", ABREAST, async (page) => {
  const collide = "function collide(a, b) { return false }";
  for (const code of [
    `export default ${collide}`,
    `${collide}\nexport { collide };`,
    `${collide}\nexport default collide;`,
    `"use strict";\n${collide}\nmodule.exports = { collide };`,
  ]) {
    await run(page, code, "in the table");
    assert.equal(await rowOn(page, "own"), "apart, right");
  }
});

visit("pasted code cannot reach a server", ABREAST, async (page, t) => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  const code = `function collide() {
    const request = new XMLHttpRequest();
    request.open("GET", "http://127.0.0.1:${server.address().port}", false);
    request.send();
  }`;
  await run(page, code, "NetworkError");
  assert.equal(requests, 0);
});
