// The address.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as runner from "node:test";

import { ROOT } from "../build/stamp.js";
import { ABREAST, ADDRESS, goTo, mapOn, pairOn, relationOn, visits } from "./page.js";

const visit = visits(runner);

const AWKWARD = [-0, 5e-324, 1e21, 0.1 + 0.2, -1, 1e-7, 1e21, -1e-300, 2 ** -1022, 1 / 3, 3, 4];

visit("a link holds the pair, the method and the view, to the last bit", ABREAST, async (page) => {
  await goTo(page, "#pair=-0,5e-324,1e+21,0.30000000000000004,-1,1e-7,1e21,-1e-300,1,1,3,4");
  await page.fill("#a2", `${2 ** -1022}`);
  await page.fill("#b2", `${1 / 3}`);
  await page.click("[data-method=gjk]");
  await page.click("#dive");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/&at=/);
  assert.match(page.url(), /#pair=-0,5e-324,1e21,0.30000000000000004,.*&method=gjk&zoom=ulp&at=/);
  const before = [await pairOn(page), await mapOn(page), await page.textContent("#scale")];
  assert.deepEqual(before[0], AWKWARD.with(6, 1e21 - 2 ** 17));

  await page.reload();
  await page.waitForSelector("#relation:not(:empty)");
  assert.deepEqual(
    [await pairOn(page), await mapOn(page), await page.textContent("#scale")],
    before,
  );
  assert.ok(await page.isChecked("[value=gjk]"));
});

visit("the button copies the link", `${ABREAST}&zoom=0.001`, async (page) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.click("#copy-link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${ADDRESS}${ABREAST}&method=radius-sum&zoom=0.001`);
});

visit("commas that a mail program has escaped are read", ABREAST, async (page) => {
  await goTo(page, "#pair=0,0,2,1,1,0,3,0,1,0.5,1,0".replaceAll(",", "%2C"));
  assert.equal(await relationOn(page), "touching");
});

visit("a bad address gets a message that names the cause", "#pair=1,2,3", async (page) => {
  assert.match(await page.textContent("#problem"), /needs 12 numbers .* but has 3.*first pair/);
  assert.ok(page.url().endsWith("#pair=1,2,3"), "it is left there to be mended");
  for (const [hash, message] of [
    ["#pair=0,0,2,1,1,0,3,NaN,1,1,1,0", /in the second ellipse, y is “NaN”/],
    ["#pair=0,0,2,1,1,0,3,,1,1,1,0", /in the second ellipse, y is empty/],
    ["#pair=0,0,2,0,1,0,3,0,1,1,1,0", /in the first ellipse, b is 0.0, but must be greater/],
    ["#pair=0,0,2,1,0,0,3,0,1,1,1,0", /must not both be 0/],
    ["#pair=0,0,2,1,1,0,3,0,1,1,1,%3Cb%3E%", /is “<b>%”/],
    ["#top", /has no pair. It should start with #pair=x,y,a,b,ux,uy,x,y,a,b,ux,uy/],
    [`${ABREAST}&pair=1`, /more than once/],
    [`${ABREAST}&method=own`, /“own” is not one of radius-sum, .*ignores that part/],
    [`${ABREAST}&zoom=0`, /bad “zoom”/],
    [`${ABREAST}&at=1`, /bad “at”/],
    [`${ABREAST}&code=function collide(){return true}`, /has “code”, but its parts can be/],
  ]) {
    await goTo(page, hash);
    assert.match(await page.textContent("#problem"), message);
  }
  assert.doesNotMatch(await page.inputValue("#code"), /return true/);
  assert.equal(await page.locator("[data-method=own]").count(), 0);
  await page.fill("#x2", "3");
  assert.equal(await page.textContent("#problem"), "");
});

/** Runs in the page. For each link, what is wrong with it, and the marks of its method. */
function follow(hashes) {
  return hashes.map((hash) => {
    history.replaceState(null, "", hash);
    dispatchEvent(new HashChangeEvent("hashchange"));
    const mark = document.getElementById("headline-mark").dataset.mark;
    return { hash, mark, problem: document.getElementById("problem").textContent };
  });
}

visit("every link of the reports opens, and a failing pair fails here", ABREAST, async (page) => {
  const folder = join(ROOT, "reports");
  const linksIn = (name) =>
    [...readFileSync(join(folder, name), "utf8").matchAll(/"playground\/index.html(#[^"]*)"/g)].map(
      ([, hash]) => hash.replaceAll("&amp;", "&"),
    );
  const pages = readdirSync(folder).filter((name) => name.endsWith(".html"));
  const opened = await page.evaluate(follow, pages.flatMap(linksIn));
  assert.deepEqual(
    opened.filter(({ problem }) => problem),
    [],
  );

  const failing = linksIn("failures.html").filter((hash) => hash.includes("&method="));
  assert.ok(failing.length > 400);
  const marked = await page.evaluate(follow, failing);
  assert.deepEqual(
    marked.filter(({ mark }) => mark === "right"),
    [],
  );
});
