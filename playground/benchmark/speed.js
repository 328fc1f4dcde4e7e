// Measures the page in headless Chromium: the time to its first map, and its frames in a drag.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { ADDRESS, MONITOR, PHONE, launch, middleOf } from "../tests/page.js";

const LOADS = 9;
const DRAG_SECONDS = 5;
/** A frame that takes longer than this many milliseconds has missed its turn at 60 a second. */
const LATE = 25;

const PAIR = "#pair=0,0,3,0.5,1,0,2,1.4,2.2,0.4,1,4";
const TANGENT = "#pair=4.7,5.3,2.1,1.4,1,0,6.830262799336188,6.743929517523838,0.9,0.65,1,0";
/** `companion` is the slowest method. Only a move of the second centre needs no new map. */
const DRAGS = [
  ["the second centre, radius-sum", PAIR, "#second-centre-handle"],
  ["the first centre, companion", `${PAIR}&method=companion`, "#first-centre-handle"],
  ["a turn, gjk", `${PAIR}&method=gjk`, "#second-turn-handle"],
  ["the map at the last bit, companion", `${TANGENT}&method=companion&zoom=ulp`, "#ruler"],
  ["the first centre, own function", PAIR, "#first-centre-handle", MONITOR, "#run"],
  [
    "the first centre, companion, 390 px",
    `${PAIR}&method=companion`,
    "#first-centre-handle",
    PHONE,
  ],
];

/** Gives the page `frameWith(state)`: the time of the frame that shows the map in that state. */
function watchMap() {
  window.nextFrame = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  window.frameWith = (state) =>
    new Promise((resolve) => {
      const isThere = () => document.getElementById("map").dataset.state === state;
      const observer = new MutationObserver(() => isThere() && resolve(observer.disconnect()));
      observer.observe(document, { subtree: true, attributeFilter: ["data-state"] });
    }).then(window.nextFrame);
  window.firstFrame = location.hash ? window.frameWith("refining") : window.nextFrame();
}

/** Runs in the page. The times to a method's first map and to its finished one. */
async function select(method) {
  const frames = Promise.all(["refining", "finished"].map(window.frameWith));
  const started = performance.now();
  document.querySelector(`[data-method=${method}]`).click();
  return (await frames).map((time) => time - started);
}

/** A load's time counts from the start of the navigation. The empty file is a control. */
async function timeMaps(browser) {
  const folder = mkdtempSync(join(tmpdir(), "playground-"));
  writeFileSync(join(folder, "empty.html"), "<!doctype html><p>Empty");
  const load = async (address) => {
    // Each page has a profile of its own, so nothing is cached.
    const page = await browser.newPage(MONITOR);
    await page.addInitScript(watchMap);
    await page.waitForTimeout(500);
    await page.goto(address, { waitUntil: "commit" });
    return [page, await page.evaluate(() => window.firstFrame)];
  };
  const runs = [];
  while (runs.length < LOADS) {
    const [control, empty] = await load(pathToFileURL(join(folder, "empty.html")).href);
    await control.close();
    const [page, loaded] = await load(ADDRESS + PAIR);
    await page.waitForSelector("#map[data-state=finished]");
    const [first, finished] = await page.evaluate(select, "companion");
    await page.close();
    runs.push({
      "opening an empty file": empty,
      "opening the page, to its first map": loaded,
      "selecting companion, to its first map": first,
      "selecting companion, to its finished map": finished,
    });
  }
  rmSync(folder, { recursive: true });
  for (const name of Object.keys(runs[0])) {
    const times = runs.map((run) => Math.round(run[name])).sort((left, right) => left - right);
    console.log(`${name}: ${times[LOADS >> 1]} ms, and at worst ${times.at(-1)}`);
  }
}

function watchFrames() {
  const seen = (window.seen = { frames: [], moves: 0, maps: 0 });
  const onFrame = (time) => seen.frames.push(time) && requestAnimationFrame(onFrame);
  requestAnimationFrame(onFrame);
  addEventListener("pointermove", () => seen.moves++);
  const key = document.getElementById("map-key");
  new MutationObserver(() => seen.maps++).observe(key, { childList: true });
}

async function timeDrag(browser, hash, handle, screen = MONITOR, button = undefined) {
  const page = await browser.newPage(screen);
  await page.goto(ADDRESS + hash);
  if (button) await page.click(button).then(() => page.evaluate(() => scrollTo(0, 0)));
  await page.waitForSelector("#map[data-state=finished]");
  const [x, y] = await middleOf(page, handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(watchFrames);

  // A mouse reports 125 times a second, and does not wait for the page.
  const moves = [];
  const move = (turn) => page.mouse.move(x + 50 * Math.sin(turn), y - 50 + 50 * Math.cos(turn));
  const mouse = setInterval(() => moves.push(move(moves.length / 25)), 8);
  await page.waitForTimeout(1000 * DRAG_SECONDS);
  clearInterval(mouse);
  const seen = await page.evaluate(() => window.seen);
  await Promise.all(moves);
  await page.close();

  const seconds = (seen.frames.at(-1) - seen.frames[0]) / 1000;
  const late = seen.frames.filter((time, i) => time - seen.frames[i - 1] > LATE).length;
  const [frames, updates, maps] = [seen.frames.length - 1, seen.moves, seen.maps].map((count) =>
    (count / seconds).toFixed(1),
  );
  return `${frames} frames, ${updates} updates and ${maps} maps a second; ${late} late frames`;
}

const browser = await launch();
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
await timeMaps(browser);
for (const [name, ...drag] of DRAGS) {
  console.log(`dragging ${name}: ${await timeDrag(browser, ...drag)}`);
}
await browser.close();
