// The page's answers against those of the native program, which LAB names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as runner from "node:test";

import { ROOT } from "../build/stamp.js";
import { ABREAST, rowOn, visits } from "./page.js";

const visit = visits(runner);
const LAB = resolve(ROOT, process.env.LAB ?? "target/debug/ellipse-lab");

/** Ten of the hardest families. `extreme` has sizes at which products overflow. */
const FAMILIES = "tangent,thin-tangent,nested,coincident,aligned,lattice,speck,far,needles,extreme";
const PAIRS_IN_EACH = 100;
const COLUMNS = "x1,y1,a1,b1,ux1,uy1,x2,y2,a2,b2,ux2,uy2".split(",");

/** A row for each pair and solver, with its answer and the exact reference's. */
function nativeCases(t) {
  const folder = mkdtempSync(join(tmpdir(), "playground-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const flags = ["--family", FAMILIES, "--pairs", `${PAIRS_IN_EACH}`, "--out", folder];
  const options = { encoding: "utf8", maxBuffer: 1e8, stdio: "pipe" };
  const table = execFileSync(LAB, ["run", ...flags, "--cases", "-"], options);
  const cellsOf = (line) => line.replace(/"[^"]*"/g, "(text)").split(",");
  const [header, ...rows] = table.trim().split("\n").map(cellsOf);
  const cases = rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i]])));
  return cases.filter(({ solver }) => !solver.startsWith("reference"));
}

/** Runs in the page. It opens each pair by its address, and reads what a visitor would see. */
async function readPage(pairs) {
  const text = (id) => document.getElementById(id).textContent;
  const seen = [];
  for (const pair of pairs) {
    history.replaceState(null, "", `#pair=${pair}`);
    dispatchEvent(new HashChangeEvent("hashchange"));
    const methods = {};
    for (const line of document.querySelectorAll("[data-method]")) {
      const [, says, verdict, count, points] = line.cells;
      if (count.textContent !== "") line.click();
      const exact = count.textContent === "" ? undefined : text("exact-method");
      const marks = { mark: verdict.dataset.mark, pointsMark: points.dataset.mark };
      methods[line.dataset.method] = { says: says.textContent, ...marks, exact };
    }
    seen.push({ problem: text("problem"), relation: text("relation"), methods });
  }
  return seen;
}

/** The parts of an answer, as both the program and the page spell it. */
function parsed(answer) {
  const coordinate = (text) => Number(text.replace("inf", "Infinity"));
  return {
    collide: answer.match(/collide (\w+)/)?.[1],
    relation: answer.match(/relation ([\w-]+)/)?.[1],
    count: answer.match(/points (\w+)/)?.[1],
    points: [...answer.matchAll(/\((\S+) (\S+)\)/g)].map((it) => it.slice(1).map(coordinate)),
  };
}

function expectedMarks({ solver, missed_points, false_points }, said, truth) {
  if (solver === "certified") return { mark: "truth", pointsMark: "" };
  if (said.collide === undefined) return { mark: "no-answer", pointsMark: "" };
  const mark =
    said.collide === truth.collide ? "right" : { true: "false", false: "missed" }[said.collide];
  if (said.count === undefined) return { mark, pointsMark: "" };
  if (missed_points > 0 || (truth.count === "inf" && said.count !== "inf")) {
    return { mark, pointsMark: "missed" };
  }
  const isRight =
    false_points < 1 &&
    said.count === truth.count &&
    (said.relation ?? truth.relation) === truth.relation;
  return { mark, pointsMark: isRight ? "right" : "false" };
}

/** Without fused multiply-add the last bits of a certified point can differ, within its promise. */
function assertWithinPromise(points, exact, { a1, b1, a2, b2, id }) {
  const size = Math.min(Math.max(a1, b1), Math.max(a2, b2));
  assert.equal(points.length, exact.length, id);
  for (const [x, y] of exact) {
    // Two ulps are the promise, and one is the reference's own.
    const ulps = 3 * Math.max(2 ** -52 * Math.max(Math.abs(x), Math.abs(y)), Number.MIN_VALUE);
    const off = (left, right) => (left === right ? 0 : left - right);
    const error = Math.min(...points.map(([u, v]) => Math.hypot(off(u, x), off(v, y))));
    assert.ok(error <= 2 ** -50 * size + ulps, `${id} is off by ${error}`);
  }
}

visit("on 1,000 hard pairs, every method says what it says natively", ABREAST, async (page, t) => {
  const cases = nativeCases(t);
  const pairOf = (row) => `${COLUMNS.map((column) => row[column])}`;
  const certified = cases.filter(({ solver }) => solver === "certified");
  assert.equal(certified.length, 1000);
  await page.click("#exact summary");
  const seen = await page.evaluate(readPage, certified.map(pairOf));
  const seenById = new Map(certified.map(({ id }, place) => [id, seen[place]]));
  const solvers = [...new Set(cases.map(({ solver }) => solver))];
  assert.deepEqual(Object.keys(seen[0].methods), solvers);

  const tally = {};
  for (const row of cases) {
    const { problem, relation, methods } = seenById.get(row.id);
    const { says, exact, ...marks } = methods[row.solver];
    const [said, truth] = [row.said, row.truth].map(parsed);
    const where = `${row.solver} on ${row.id}`;
    assert.equal(problem, "", where);
    assert.equal(says, { true: "collide", false: "apart" }[said.collide] ?? "", where);
    assert.deepEqual(marks, expectedMarks(row, said, truth), where);
    if (row.solver === "certified") {
      assert.equal(relation, truth.relation, where);
      assert.deepEqual({ ...parsed(exact), points: [] }, { ...said, points: [] }, where);
      assertWithinPromise(parsed(exact).points, truth.points, row);
    } else if (said.count !== undefined) {
      assert.deepEqual(parsed(exact), said, where);
    }
    for (const kind of [marks.mark, `${marks.pointsMark} points`]) {
      tally[kind] = (tally[kind] ?? 0) + 1;
    }
  }
  t.diagnostic(JSON.stringify(tally));
  for (const kind of ["missed", "false", "no-answer", "missed points", "false points"]) {
    assert.ok(tally[kind] > 50, `too few answers are marked ${kind} for this to be a test`);
  }
});

visit("the program takes the page's command, and agrees", ABREAST, async (page) => {
  await page.fill("#x2", "-3.0000000000000004");
  await page.fill("#y1", "-0");
  const command = await page.textContent("#command");
  assert.equal(command, 'ellipse-lab explain "0 -0 2 1 1 0" "-3.0000000000000004 0 1 0.5 1 0"');
  const output = execFileSync("sh", ["-c", command.replace("ellipse-lab", '"$0"'), LAB]);
  assert.match(`${output}`, /centre \(-3\.0000000000000004, 0\.0\)[^]*relation +separate/);
  assert.equal(await page.textContent("#relation"), "separate");
});

const TURNED = "-0.4161468365471424,0.9092974268256817";
const WRONG_RELATION = `#pair=0,0,4,1,${TURNED.replace(",", ",-")},0,0,1,1,${TURNED}`;

visit("right points with a wrong relation are not marked right", WRONG_RELATION, async (page) => {
  assert.equal(await page.textContent("#relation"), "contains-touching");
  assert.equal(await rowOn(page, "ferrari"), "collide, right, 2, relation");
});
