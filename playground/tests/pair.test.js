// Changing the pair: by mouse, by finger, by keyboard and by typing.

import assert from "node:assert/strict";
import * as runner from "node:test";

import { ABREAST, PHONE, drag, middleOf, pairOn, relationOn, rowOn, visits } from "./page.js";

const visit = visits(runner);

/** How many pixels one unit takes, for the pair ABREAST. */
async function unitOn(page) {
  const [first] = await middleOf(page, "#first-centre-handle");
  const [second] = await middleOf(page, "#second-centre-handle");
  return (second - first) / 3.5;
}

function assertNear(numbers, expected, tolerance = 0.03) {
  const isNear = numbers.every((number, place) => Math.abs(number - expected[place]) <= tolerance);
  assert.ok(isNear, `${numbers} is not ${expected}`);
}

visit("a drag moves an ellipse, and the answers follow before it ends", ABREAST, async (page) => {
  const unit = await unitOn(page);
  const [x, y] = await middleOf(page, "#second-centre-handle");
  assert.equal(await relationOn(page), "separate");
  await page.mouse.move(x + 0.5 * unit, y + 0.2 * unit);
  await page.mouse.down();
  await page.mouse.move(x - 0.5 * unit, y + 0.2 * unit);
  assert.equal(await relationOn(page), "crossing");
  assert.equal(await rowOn(page, "ferrari"), "collide, right, 2, right");
  await page.mouse.move(x - 2.5 * unit, y);
  await page.mouse.up();
  assert.equal(await relationOn(page), "contains");
  assertNear(await pairOn(page), [0, 0, 2, 1, 1, 0, 0.5, 0.2, 1, 0.5, 1, 0]);
});

visit("the handles stretch and turn", ABREAST, async (page) => {
  const unit = await unitOn(page);
  await drag(page, await middleOf(page, "#first-a-handle"), [-0.5 * unit, 30]);
  await drag(page, await middleOf(page, "#first-b-handle"), [30, -0.25 * unit]);
  await drag(page, await middleOf(page, "#second-turn-handle"), [unit, unit + 1]);
  assertNear(await pairOn(page), [0, 0, 1.5, 1.25, 1, 0, 3.5, 0, 1, 0.5, 0, 1]);
  assert.deepEqual((await pairOn(page)).slice(10), [0, 1], "a right angle is exact");

  await drag(page, await middleOf(page, "#first-b-handle"), [0, 3 * unit]);
  const b = (await pairOn(page))[3];
  assert.ok(b > 0 && b < 0.03, "a semi-axis stops short of 0");
});

visit("a drag can give both centres exactly the same x", ABREAST, async (page) => {
  await page.fill("#x1", "0.123456789");
  await page.evaluate(() => scrollTo(0, 0));
  const [first] = await middleOf(page, "#first-centre-handle");
  const from = await middleOf(page, "#second-centre-handle");
  await drag(page, from, [first - from[0] + 1, -60]);
  assert.equal((await pairOn(page))[6], 0.123456789);
});

/** Puts fingers down, and moves each along a line. */
async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) =>
    fingers.map(([[x, y], [right, down]], id) => ({
      id,
      x: x + share * right,
      y: y + share * down,
    }));
  await touch("touchStart", at(0));
  for (let step = 1; step <= 8; step++) await touch("touchMove", at(step / 8));
  await touch("touchEnd", []);
}

visit(
  "on a phone, a finger drags an ellipse, scrolls past it, and pinches",
  ABREAST,
  async (page) => {
    const unit = await unitOn(page);
    const [x, y] = await middleOf(page, "#first-centre-handle");
    await swipe(page, [
      [x - unit, y + 0.4 * unit],
      [unit, -0.8 * unit],
    ]);
    assertNear((await pairOn(page)).slice(0, 2), [1, 0.8], 0.06);
    assert.equal(await page.evaluate(() => scrollY), 0);

    const stage = await page.locator("#stage").boundingBox();
    const bottom = stage.y + stage.height - 15;
    await swipe(page, [
      [350, bottom],
      [0, -100],
    ]);
    await page.waitForFunction(() => scrollY > 50);

    const [middle, level] = await middleOf(page, "#stage");
    const finger = (side) => [
      [middle + 30 * side, level],
      [90 * side, 0],
    ];
    await swipe(page, finger(-1), finger(1));
    assert.ok(await page.isVisible("#inset"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  },
  PHONE,
);

visit("the keyboard alone moves, stretches, turns and selects", ABREAST, async (page) => {
  const tabTo = async (selector) => {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (await page.evaluate((it) => document.activeElement.matches(it), selector)) return;
    }
    assert.fail(`Tab does not reach ${selector}`);
  };
  await tabTo("#stage");
  await page.keyboard.press("Shift+ArrowLeft");
  assert.equal(await relationOn(page), "touching");
  await tabTo("#first-centre-handle");
  await page.keyboard.press("ArrowUp");
  await tabTo("#first-b-handle");
  await page.keyboard.press("ArrowDown");
  await tabTo("#second-turn-handle");
  for (let presses = 0; presses < 9; presses++) await page.keyboard.press("Shift+ArrowLeft");
  assert.deepEqual(await pairOn(page), [0, 0.05, 2, 0.95, 1, 0, 3, 0, 1, 0.5, 0, 1]);
  await tabTo("[name=method]");
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.textContent("#reasoning-method"), "bounding-circles");
});

visit("typed numbers count to the last bit", ABREAST, async (page) => {
  for (const [x, relation] of [
    ["3", "touching"],
    ["3.0000000000000004", "separate"],
    [" −2.9999999999999996 ", "crossing"],
    ["1E0", "contains-touching"],
    ["1e300", "separate"],
  ]) {
    await page.fill("#x2", x);
    assert.equal(await relationOn(page), relation, x);
    assert.ok(await page.isVisible("#second-centre-handle"), "the view follows");
  }
  await page.fill("#degrees1", "135");
  assert.deepEqual((await pairOn(page)).slice(4, 6), [-1, 1]);
});

visit("a bad number is named, and the last pair stays", ABREAST, async (page) => {
  for (const [field, text, message] of [
    ["#a2", "1,5", /In the second ellipse, a is “1,5”; write a number/],
    ["#a2", "", /In the second ellipse, a is empty/],
    ["#a2", "0x10", /is “0x10”/],
    ["#a2", "1e999", /the largest f64/],
    ["#a2", "<b>1", /is “<b>1”/],
    ["#a2", "-1", /In the second ellipse, a is -1.0, but must be greater than 0/],
  ]) {
    await page.fill(field, text);
    assert.match(await page.textContent("#field-problem"), message);
    assert.equal(await page.getAttribute(field, "aria-invalid"), "true");
    assert.match(await page.textContent("#command"), /"3.5 0 1 0.5 1 0"/);
  }
  await page.fill("#a2", "1.5");
  assert.equal(await page.textContent("#field-problem"), "");
  assert.equal(await relationOn(page), "touching");

  // A direction must pass through (0, 0) on its way from (1, 0) to (0, 1).
  await page.fill("#ux2", "0");
  assert.match(await page.textContent("#field-problem"), /must not both be 0/);
  await page.fill("#uy2", "1");
  assert.equal(await relationOn(page), "separate");
  assert.equal(await page.inputValue("#degrees2"), "90");
});
