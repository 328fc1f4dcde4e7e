// Runs the vectors of `ellipse-lab vectors`: node run_vectors.mjs vectors.csv my_module.js
//
// The module exports a function with the name of the answers' column, such as `collide`. It is
// given two arrays of numbers, or for `roots` one, and returns what docs/guide/vectors.md says.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

function isRight(kind, said, answer, tolerance) {
  if (kind === "relation") return said === answer;
  const wanted = answer.split(" ").filter(Boolean).map(Number);
  if (kind === "roots") {
    const isFound = (root) => said.some((own) => Math.abs(own - root) <= tolerance * Math.abs(root));
    return said.length === wanted.length && wanted.every(isFound);
  }
  if (kind === "points") {
    const points = wanted.flatMap((x, i) => (i % 2 ? [] : [[x, wanted[i + 1]]]));
    const isFound = ([x, y]) => said.some((own) => Math.hypot(own[0] - x, own[1] - y) <= tolerance);
    return said.length === points.length && points.every(isFound);
  }
  return ["number", "boolean"].includes(typeof said) && Math.abs(said - wanted[0]) <= tolerance;
}

const lines = readFileSync(process.argv[2], "utf8").split(/\r?\n/).filter(Boolean);
const [header, ...rows] = lines.map((line) => line.split(","));
const kind = header.at(-2);
const exported = await import(pathToFileURL(process.argv[3]));
const solve = exported[kind] ?? exported.default?.[kind];
if (!solve) throw new Error(`${process.argv[3]} exports no function called ${kind}`);
let failed = 0;
for (const [name, ...cells] of rows) {
  const [answer, tolerance] = cells.splice(-2);
  const [numbers, half] = [cells.map(Number), cells.length / 2];
  let said;
  try {
    said = kind === "roots" ? solve(numbers) : solve(numbers.slice(0, half), numbers.slice(half));
    if (isRight(kind, said, answer, Number(tolerance))) continue;
  } catch (error) {
    said = error;
  }
  failed += 1;
  console.log(`${name}: given ${cells.join(" ")}, it said ${said} and not [${answer}]`);
}
console.log(`${failed} of ${rows.length} vectors failed`);
process.exitCode = failed || !rows.length ? 1 : 0;
