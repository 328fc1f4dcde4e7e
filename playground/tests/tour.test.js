// Each step of the tour shows what its text says.

import assert from "node:assert/strict";
import * as runner from "node:test";

import { mapOn, pairOn, relationOn, rowOn, visits, waitForText } from "./page.js";

const visit = visits(runner);

function step(number, name, body) {
  visit(`step ${number}: ${name}`, "", async (page) => {
    await page.getByRole("button", { name: `${number} ${name}` }).click();
    await body(page);
  });
}

step(1, "Long ellipses", async (page) => {
  assert.equal(await rowOn(page, "radius-sum"), "apart, missed");
  assert.match(await page.textContent("#account"), /leave 41% of the line uncovered/);
  const { missed, colliding } = await mapOn(page);
  assert.ok(missed > colliding);

  await page.click("[data-method=ferrari-classic]");
  assert.match(await page.textContent("#excuse"), /only axis-aligned/);
  await page.click("#straighten");
  assert.equal(await rowOn(page, "ferrari-classic"), "apart, right");
});

step(2, "A shared x", async (page) => {
  const pair = await pairOn(page);
  assert.equal(pair[0], pair[6]);
  assert.equal(await rowOn(page, "ferrari-classic"), "apart, missed");
  assert.match(await page.textContent("#account"), /tries 0 of its 4 roots; the truth is 2/);
  assert.ok((await mapOn(page)).missed > 50, "the map has the line of the shared x");
  for (const key of ["ArrowRight", "Shift+ArrowLeft"]) {
    await page.keyboard.press(key);
    assert.equal(await rowOn(page, "ferrari-classic"), "collide, right");
  }
});

step(3, "Tangent", async (page) => {
  assert.equal(await relationOn(page), "separate");
  assert.equal(await rowOn(page, "ferrari"), "collide, false, 1, false");
  await page.keyboard.press("ArrowLeft");
  assert.match(await page.textContent("#near-caption"), /on the real axis/);
  await page.keyboard.press("Shift+ArrowRight");
  assert.match(await page.textContent("#near-caption"), /off the real axis/);
  await page.click("#snap");
  await page.click("#dive");
  const cells = await mapOn(page);
  assert.ok(cells.false > 10 && cells.false < cells.apart / 10);
});

step(4, "Nested", async (page) => {
  assert.equal(await relationOn(page), "contains");
  assert.equal(await rowOn(page, "ferrari"), "collide, right, 1, false");
  await page.click("#dive");
  assert.ok((await mapOn(page))["wrong-points"] > 10);
});

step(5, "Coincident", async (page) => {
  assert.equal(await rowOn(page, "certified"), "collide, the truth, 4");
  assert.equal(await rowOn(page, "companion"), "collide, right, ∞, missed");
  assert.equal(await rowOn(page, "ferrari"), "collide, right, ∞, missed");
});

step(6, "The certified test", async (page) => {
  assert.equal(await relationOn(page), "touching");
  assert.deepEqual(Object.keys(await mapOn(page)), ["wide-apart", "wide-colliding", "integers"]);
  await page.keyboard.press("ArrowUp");
  assert.equal(await relationOn(page), "separate");
  assert.match(await page.textContent("#account"), /double-double can/);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("-");
  await waitForText(page, "#map-key", "by f64");
});
