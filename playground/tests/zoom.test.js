// The map, and the zoom down to the last bit.

import assert from "node:assert/strict";
import * as runner from "node:test";

import { ABREAST, MONITOR, drag, goTo, mapOn, middleOf } from "./page.js";
import { pairOn, relationOn, visits, waitForText } from "./page.js";

const visit = visits(runner);

const SLANTED = "#pair=4.7,5.3,2.1,1.4,1,0,7,7,0.9,0.65,1,0&method=ferrari-classic";
/** Between 4 and 8. */
const ULP = 2 ** -50;

/** The kind of cell that the map shows under the second centre, by its colour. */
async function cellAtCentre(page) {
  await mapOn(page);
  const [x, y] = await middleOf(page, "#second-centre-handle");
  const read = ([x, y]) => {
    const map = document.getElementById("map");
    const { left, top } = map.getBoundingClientRect();
    const [red, green, blue] = map.getContext("2d").getImageData(x - left, y - top, 1, 1).data;
    const isOfThatColour = (swatch) =>
      getComputedStyle(swatch).backgroundColor === `rgb(${red}, ${green}, ${blue})`;
    const swatches = [...document.querySelectorAll("#map-key .swatch")];
    return swatches.find(isOfThatColour)?.parentElement.dataset.kind;
  };
  return page.evaluate(read, [x, y]);
}

visit(
  "the map's areas are those of the geometry",
  "#pair=0,0,1,1,1,0,3,0,1,1,1,0",
  async (page) => {
    await page.click("[data-method=bounding-boxes]");
    const { colliding, false: invented, missed } = await mapOn(page);
    assert.equal(missed, undefined);
    // Two circles collide in a disc, and their boxes in the square around it.
    assert.ok(Math.abs(colliding / (colliding + invented) - Math.PI / 4) < 0.01);
  },
);

visit("snap to contact is exact where it can be", ABREAST, async (page) => {
  await page.click("#snap");
  assert.deepEqual((await pairOn(page)).slice(6, 8), [3, 0]);
  assert.equal(await relationOn(page), "touching");
  await page.fill("#x2", "0.875");
  await page.fill("#b2", "0.25");
  await page.click("#snap");
  assert.deepEqual((await pairOn(page)).slice(6, 8), [1, 0]);
  assert.equal(await relationOn(page), "contains-touching");
});

visit("zooming ends at the last bit, where an arrow key is one ulp", ABREAST, async (page) => {
  await page.click("#snap");
  assert.match(await page.textContent("#scale"), /The view is [\d.]+ units wide/);
  for (let presses = 0; presses < 10; presses++) await page.click("#zoom-in");
  assert.match(await page.textContent("#scale"), /e-6 units wide: \d+ m, if .* were the Earth/);
  for (let presses = 0; presses < 20; presses++) await page.keyboard.press("+");
  assert.match(await page.textContent("#scale"), /One cell is one f64: 4.4e-16 wide and 4.9e-324/);

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  assert.deepEqual((await pairOn(page)).slice(6, 8), [3.0000000000000004, -5e-324]);
  assert.equal(await relationOn(page), "separate");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("Shift+ArrowUp");
  assert.deepEqual((await pairOn(page)).slice(6, 8), [3 - 9 * 2 ** -51, 9 * 5e-324]);
  assert.equal(await relationOn(page), "crossing");
  await page.keyboard.press("0");
  assert.ok(await page.isHidden("#inset"));
});

visit("at the last bit, each cell is painted as the table marks it", SLANTED, async (page) => {
  await page.click("#snap");
  await page.locator("#zoom").press("End");
  const counts = await mapOn(page);
  const { width, height } = await page.locator("#stage").boundingBox();
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  assert.equal(total, Math.ceil(width / 16) * Math.ceil(height / 16));

  const start = await pairOn(page);
  const [x, y] = await middleOf(page, "#second-centre-handle");
  const kinds = new Set();
  for (let cell = 0; cell < 36; cell++) {
    const [right, up] = [2 * (cell % 6) - 7, 2 * Math.floor(cell / 6) - 5];
    await page.mouse.click(x + 16 * right, y - 16 * up);
    assert.deepEqual((await pairOn(page)).slice(6, 8), [
      start[6] + right * ULP,
      start[7] + up * ULP,
    ]);
    const mark = await page.getAttribute("#headline-mark", "data-mark");
    const truth = (await relationOn(page)) === "separate" ? "apart" : "colliding";
    assert.equal(await cellAtCentre(page), mark === "right" ? truth : mark);
    kinds.add(mark === "right" ? truth : mark);
  }
  assert.deepEqual([...kinds].sort(), ["apart", "colliding", "false", "missed"]);
});

visit(
  "an arrow key in the middle of the dive moves by one ulp",
  SLANTED,
  async (page) => {
    await page.click("#dive");
    await page.keyboard.press("ArrowUp");
    assert.deepEqual((await pairOn(page)).slice(6, 8), [7, 7 + ULP]);
    await page.click("#whole");
    await page.click("#dive");
    await waitForText(page, "#scale", "if the blue ellipse were the Earth");
    await waitForText(page, "#scale", "One cell is one f64");
  },
  { ...MONITOR, reducedMotion: "no-preference" },
);

visit("the wheel zooms on the pointer, and a drag then moves the view", SLANTED, async (page) => {
  const [x, y] = await middleOf(page, "#first-centre-handle");
  await page.mouse.move(x, y);
  await page.keyboard.down("Control");
  for (let turns = 0; turns < 4; turns++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await page.waitForSelector("#inset");
  const [newX, newY] = await middleOf(page, "#first-centre-handle");
  assert.ok(Math.hypot(newX - x, newY - y) < 64, "half a pixel, magnified");
  const pair = await pairOn(page);
  await drag(page, [x - 100, y + 100], [50, 0]);
  assert.ok(Math.abs((await middleOf(page, "#first-centre-handle"))[0] - newX - 50) < 1);
  assert.deepEqual(await pairOn(page), pair);
});

visit("pairs at the ends of the range of f64 can be snapped and zoomed", ABREAST, async (page) => {
  for (const [pair, moved] of [
    ["0,0,5e-324,5e-324,1,0,1.5e-323,0,5e-324,5e-324,1,0", 1.5e-323],
    ["-1.7e308,0,1e308,1e308,1,0,1.7e308,0,5e307,1e308,1,0", undefined],
    ["1e300,0,1,1,1,0,1e300,5,1,1,1,0", undefined],
    ["0,0,1e300,1e-300,1,1,1,0,1e-300,1e300,3,4", undefined],
  ]) {
    await goTo(page, `#pair=${pair}&method=ferrari`);
    await page.click("#snap");
    assert.notEqual(await relationOn(page), "separate", pair);
    const [x] = (await pairOn(page)).slice(6);
    await page.click("#dive");
    await mapOn(page);
    await page.keyboard.press("ArrowRight");
    const [next] = (await pairOn(page)).slice(6);
    assert.ok(next > x && [x, next].includes(x + (next - x) / 2), `${pair} went to ${next}`);
    if (moved) assert.equal(next, moved);
    assert.equal(await page.textContent("#problem"), "", pair);
  }
});

visit("the arrow keys still step after a method has been clicked", ABREAST, async (page) => {
  await goTo(page, "#pair=0,0,3,1,1,0,4,0,1,0.5,1,0&zoom=ulp");
  await page.click("[data-method=ferrari] label");
  await page.waitForSelector("#stage:focus");
  await page.keyboard.press("ArrowLeft");
  assert.equal((await pairOn(page))[6], 4 - 2 ** -51);
  assert.match(await page.textContent("#scale"), /4.4e-16 wide/, "half of what it is above 4");
  assert.ok(await page.isChecked("[value=ferrari]"));
});
