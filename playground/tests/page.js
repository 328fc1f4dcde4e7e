// Opens the committed page from the disk, in headless Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { PAGE } from "../build/stamp.js";

export const ADDRESS = pathToFileURL(PAGE).href;
export const MONITOR = { viewport: { width: 1200, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Two ellipses side by side, which would touch if the second were at (3, 0). */
export const ABREAST = "#pair=0,0,2,1,1,0,3.5,0,1,0.5,1,0";

export function launch() {
  const onPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM || onPath() });
}

/** Gives a file its `visit(name, hash, body, screen)`: a test of the page at that address. */
export function visits({ test, before, after }) {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  return (name, hash, body, screen = MONITOR) =>
    test(name, async (t) => {
      const page = await browser.newPage({ reducedMotion: "reduce", ...screen });
      t.after(() => page.close());
      const surprises = [];
      page.on("pageerror", (error) => surprises.push(error.message));
      page.on("response", (it) => /^(file|blob|data):/.test(it.url()) || surprises.push(it.url()));
      await page.goto(ADDRESS + hash);
      await page.waitForSelector("#relation:not(:empty)");
      await body(page, t);
      assert.deepEqual(surprises, []);
    });
}

/** The twelve numbers, from the fields. */
export async function pairOn(page) {
  const ids = [1, 2].flatMap((n) => ["x", "y", "a", "b", "ux", "uy"].map((name) => name + n));
  return page.evaluate((ids) => ids.map((id) => Number(document.getElementById(id).value)), ids);
}

export function relationOn(page) {
  return page.textContent("#relation");
}

/** The words in a method's row. */
export async function rowOn(page, method) {
  const cells = await page.locator(`[data-method="${method}"] td`).allTextContents();
  return cells.filter(Boolean).join(", ");
}

/** How many positions of each kind the finished map has. */
export async function mapOn(page) {
  await page.waitForSelector("#map[data-state=finished]", { state: "attached" });
  const counts = await page.$$eval("#map-key li", (items) =>
    items.map((item) => [item.dataset.kind, Number(item.lastChild.textContent.replace(/,/g, ""))]),
  );
  return Object.fromEntries(counts);
}

export async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, [x, y], [right, down]) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y + down, { steps: 4 });
  await page.mouse.up();
}

/** Goes to another address of the page, as a link does. */
export function goTo(page, hash) {
  const go = (hash) =>
    new Promise((resolve) => {
      addEventListener("hashchange", () => resolve(), { once: true });
      location.hash = hash;
    });
  return page.evaluate(go, hash);
}

export function waitForText(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).waitFor({ state: "attached" });
}
