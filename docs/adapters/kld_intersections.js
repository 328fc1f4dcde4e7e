// kld-intersections, whose ellipses have no rotation.
// docs/guide/libraries.md describes the three modes.
// Run with: ellipse-lab verify --form aligned --answers points -- node kld_intersections.js FOLDER
// FOLDER is the one that holds node_modules.

const { readFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { resolve } = require("node:path");

const [folder, mode] = process.argv.slice(2);
const installed = createRequire(resolve(folder, "package.json"));
const { Intersection, Point2D } = installed("kld-intersections");

// Passes are repeated for this long, first so that the compiler warms up, and then to be timed.
const LEAST_NANOSECONDS = 100e6;

function readCases() {
  const lines = readFileSync(0, "utf8").split("\n").filter((line) => line !== "");
  return lines.map((line) => {
    const [x1, y1, a1, b1, x2, y2, a2, b2] = line.split(" ").map(Number);
    return [new Point2D(x1, y1), a1, b1, new Point2D(x2, y2), a2, b2];
  });
}

function commonPoints(pair) {
  return Intersection.intersectEllipseEllipse(...pair).points;
}

function nanosecondsPerCall(cases) {
  const started = process.hrtime.bigint();
  let calls = 0;
  let spent = 0;
  while (spent < LEAST_NANOSECONDS) {
    calls += cases.map(commonPoints).length;
    spent = Number(process.hrtime.bigint() - started);
  }
  return spent / calls;
}

function answer(pair) {
  try {
    const points = commonPoints(pair);
    return [points.length, ...points.flatMap(({ x, y }) => [x, y])].join(" ");
  } catch (error) {
    console.error(String(error));
    return "failed";
  }
}

if (mode === "--version") {
  console.log(installed("kld-intersections/package.json").version);
} else if (mode === "--time") {
  // An exception would end the timing.
  const cases = readCases().filter((pair) => answer(pair) !== "failed");
  nanosecondsPerCall(cases);
  console.log(nanosecondsPerCall(cases));
} else {
  for (const pair of readCases()) console.log(answer(pair));
}
