// The known answers, and that long batches and scenes agree with single calls.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as lab from "ellipse-lab";
import * as ellipsoid from "ellipse-lab/ellipsoid";

import { checkKnownAnswers } from "./known-answers.js";

/** Ellipses of small integers, many of which touch exactly. */
function lattice(count, seed) {
  const next = () => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 16) % 4;
  return Array.from({ length: count }, () => ({
    x: 3 * next(),
    y: 2 * next(),
    a: 1 + next(),
    b: 1 + next(),
    degrees: 45 * next(),
  }));
}

const packed = (objects) => Float64Array.from(objects.flatMap(Object.values));

test("every known answer, from objects and from arrays", () => {
  const { rows, wrong } = checkKnownAnswers(readFileSync("functions.csv", "utf8"));
  assert.deepEqual(wrong, []);
  assert.ok(rows > 300 + 4 * 327);
});

test("a batch of several blocks has the answers of single calls", () => {
  const [firsts, seconds] = [lattice(600, 1), lattice(600, 2)];
  const rows = [packed(firsts), packed(seconds), "degrees"];
  const each = (single) => firsts.map((first, row) => single(first, seconds[row]));
  assert.deepEqual([...lab.collideMany(...rows)], each(lab.collide).map(Number));
  assert.deepEqual([...lab.iouMany(firsts, seconds)], each(lab.iou));
  const contacts = each(lab.contact).flatMap(({ points }) => points.flatMap(Object.values));
  assert.deepEqual([...lab.contactMany(...rows).points], contacts);
  const counts = each(lab.intersections).map((it) => (it.coincident ? -1 : it.points.length));
  assert.deepEqual([...lab.intersectionsMany(...rows).counts], counts);
});

test("a single object goes with every row, and a batch may be empty", () => {
  const [[one], others] = [lattice(1, 3), lattice(600, 4)];
  assert.deepEqual(
    [...lab.gapMany(one, packed(others), "degrees")],
    others.map((it) => lab.gap(one, it)),
  );
  const points = others.map(({ x, y }) => ({ x, y }));
  const distances = points.map((point) => lab.nearestPoint(one, point).distance);
  assert.deepEqual([...lab.nearestPointMany(one, packed(points)).distances], distances);
  assert.equal(lab.collideMany(one, []).length, 0);
});

test("a scene lists what testing every pair finds", () => {
  const ellipses = lattice(150, 5);
  const all = ellipses.flatMap((one, first) =>
    ellipses.map((other, second) => ({
      first,
      second,
      relation: lab.relation(one, other),
      image: { x: 0, y: 0 },
    })),
  );
  const colliding = all.filter((pair) => pair.relation !== "separate");
  assert.deepEqual(lab.overlapsBetween(ellipses, ellipses), colliding);
  assert.deepEqual(
    lab.overlaps(packed(ellipses), { form: "degrees" }),
    colliding.filter((pair) => pair.first < pair.second),
  );
});

test("a large scene, which grows the module's memory, leaves later calls right", () => {
  const row = Array.from({ length: 50_000 }, (_, place) => ({ x: 2 * place, y: 0, a: 1, b: 3 }));
  const found = lab.overlaps(row);
  assert.equal(found.length, row.length - 1);
  assert.ok(
    found.every((it, at) => it.first === at && it.second === at + 1 && it.relation === "touching"),
  );
  assert.deepEqual([lab.collide(row[0], row[1]), lab.collide(row[0], row[2])], [true, false]);
});

test("a polygon that is changed in place is read and checked again", () => {
  const triangle = Float64Array.of(0, 0, 4, 0, 0, 4);
  assert.equal(lab.locate({ x: 2, y: 2 }, triangle), "on");
  triangle[5] = 5;
  assert.equal(lab.locate({ x: 2, y: 2 }, triangle), "inside");
  triangle[5] = 0;
  assert.throws(() => lab.locate({ x: 2, y: 2 }, triangle), RangeError);
});

test("a getter may call the package", () => {
  const far = { x: 100, y: 0, a: 1, b: 1 };
  const busy = (shape) => ({
    ...shape,
    get y() {
      return lab.collide(far, { ...far, theta: 1 }) ? shape.y : NaN;
    },
  });
  const upright = { x: 0, y: 0, a: 3, b: 1, degrees: 90 };
  assert.ok(lab.collide(upright, busy({ x: 0, y: 4, a: 1, b: 1 })));
  assert.ok(lab.ellipseHitsPoint(upright, busy({ x: 0, y: 3 })));
  assert.deepEqual([...lab.collideMany(upright, [busy({ x: 0, y: 4, a: 1, b: 1 })])], [1]);
});

test("long batches and scenes of ellipsoids agree with single calls", () => {
  const rod = { x: 0, y: 0, z: 0, a: 1, b: 2, c: 900, qw: 900, qx: 1, qy: 2, qz: 3 };
  const column = Array.from({ length: 600 }, (_, row) => ({ x: 1, y: 0, z: 2 * row, radius: 1 }));
  const contacts = column.map((sphere) => ellipsoid.contact(rod, sphere));
  const found = ellipsoid.contactMany(rod, packed(column), "sphere");
  assert.deepEqual(found, {
    distances: Float64Array.from(contacts, (it) => it.distance),
    normals: packed(contacts.map((it) => it.normal)),
    points: packed(contacts.flatMap((it) => it.points)),
  });
  const hits = [...column.keys()].filter((row) => contacts[row].distance <= 0);
  assert.ok(hits.length > 0 && hits.length < column.length);
  assert.deepEqual(
    ellipsoid.overlapsBetween([rod], column).map((it) => it.second),
    hits,
  );
});
