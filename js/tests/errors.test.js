// Bad input gets an error that names its place, and never an answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import * as lab from "ellipse-lab";
import * as ellipsoid from "ellipse-lab/ellipsoid";

const good = { x: 0, y: 0, a: 2, b: 1, theta: 0 };
const plain = { x: 0, y: 0, a: 2, b: 1 };

function refuses(call, type, words) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof type && error.message.includes(words), String(error));
    return true;
  });
}

test("a bad ellipse throws a RangeError that names the field", () => {
  class Sprite {
    x = 0;
    y = 0;
    a = 2;
    b = 1;
    get rotation() {
      return 1;
    }
  }
  for (const [bad, words] of [
    [{ ...good, a: 0 }, "a is 0"],
    [{ ...good, b: -1 }, "b is -1"],
    [{ ...good, x: NaN }, "x is NaN"],
    [{ ...good, y: "3" }, 'y is the string "3"'],
    [{ ...good, y: null }, "y is null"],
    [{ ...good, a: 1n }, "a is of type bigint"],
    [{ x: 0, y: 0, a: 1, theta: 0 }, "b is undefined"],
    [{ ...good, theta: Infinity }, "theta is Infinity"],
    [{ ...good, theta: null }, "theta is null"],
    [{ ...plain, degrees: "90" }, "degrees is the string"],
    [{ ...plain, ux: 0, uy: 0 }, "ux and uy must not both be 0"],
    [{ ...plain, ux: 1 }, "uy is undefined"],
    [{ ...plain, ux: 1, uy: NaN }, "uy is NaN"],
    [{ ...good, ux: 1, uy: 0 }, "it has both theta and ux"],
    [{ ...good, degrees: 0 }, "it has both theta and degrees"],
    [{ ...plain, angle: 1 }, "theta is missing"],
    [{ ...plain, theta: undefined }, "theta is missing"],
    [new Sprite(), "theta is missing"],
    [null, "it is null"],
  ]) {
    for (const [call, place] of [
      [() => lab.collide(bad, good), "first"],
      [() => lab.overlapArea(good, bad), "second"],
      [() => lab.nearestPoint(bad, good), "ellipse"],
      [() => lab.collideMany([good], bad), "seconds"],
      [() => lab.collideMany([good, bad], good), "firsts[1]"],
      [() => lab.iouMany(good, [...Array(400).fill(good), bad]), "seconds[400]"],
      [() => lab.overlapsBetween([good], [good, bad]), "seconds[1]"],
    ]) {
      refuses(call, RangeError, `${place} is not an ellipse: `);
      refuses(call, RangeError, words);
    }
  }
  refuses(() => lab.collide([0, 0, 1, 1, 0], good), RangeError, "must be an object with x, y");
  const foreign = runInNewContext("({ x: 0, y: 0, a: 2, b: 1 })");
  for (const unrotated of [plain, foreign, Object.assign(Object.create(null), plain)]) {
    assert.equal(lab.relation(unrotated, good), "coincident");
  }
  assert.equal(lab.relation({ x: 0, y: 0, a: 1, b: 1, mass: 3 }, good), "inside-touching");
});

test("the other shapes are named too", () => {
  const square = { xmin: 0, ymin: 0, xmax: 0, ymax: 1 };
  refuses(
    () => lab.firstContact(good, good, { dx: 1, dy: 0 }),
    RangeError,
    "step is not a vector: x is",
  );
  refuses(
    () => lab.ellipseHitsRectangle(good, square),
    RangeError,
    "rectangle is not a rectangle: xmin",
  );
  refuses(
    () => lab.locate(good, [good, good]),
    RangeError,
    "polygon is not valid: a polygon must have 3",
  );
  refuses(() => lab.locateMany([good], [good, {}]), RangeError, "polygon[1] is not a point");
  refuses(
    () => lab.locate(good, [good, { x: 0, y: NaN }]),
    RangeError,
    "polygon[1] is not a point: y",
  );
  const [disc, sphere] = [
    [0, 0],
    [0, 0, 0],
  ].map((centre) => ({ centre, radius: 1 }));
  refuses(() => lab.ballHitsBall(disc, sphere), RangeError, "2 and 3 coordinates");
  refuses(() => lab.ballHitsBall(disc, { radius: 1 }), RangeError, "second is not a ball: centre");
  refuses(() => lab.fromCovariance(good, [1, 0, 0, 1]), RangeError, "two rows of two");
});

test("an array must say what its rows hold, and must be whole", () => {
  const rows = new Float64Array(5 * 600).fill(1);
  refuses(() => lab.collideMany(rows, rows), TypeError, "the form is undefined");
  refuses(() => lab.overlaps(rows), TypeError, "the form is undefined");
  refuses(() => lab.collideMany(rows.subarray(1), good, "theta"), RangeError, "not whole rows");
  refuses(
    () => lab.collideMany(rows, rows.subarray(5), "theta"),
    RangeError,
    "600 in firsts and 599",
  );
  refuses(() => lab.collideMany(Float32Array.from(rows), good, "theta"), TypeError, "Float32Array");
  refuses(() => lab.collideMany([...rows], good, "theta"), TypeError, "Float64Array.from");
  refuses(
    () => lab.gapMany(good, rows.with(5 * 517 + 3, 0), "theta"),
    RangeError,
    "seconds[517] is not an ellipse: b",
  );
  refuses(
    () => lab.gapMany(good, rows.with(5 * 517 + 4, NaN), "theta"),
    RangeError,
    "seconds[517] is not an ellipse: theta",
  );
  const foreign = runInNewContext("Float64Array.of(0, 0, 1, 1, 0)");
  assert.deepEqual([...lab.collideMany(foreign, good, "theta")], [1]);
});

test("a scene refuses what it would misread, and stops at its limits", () => {
  const three = [good, good, good];
  refuses(() => lab.overlaps(three, three), TypeError, "overlapsBetween");
  refuses(() => lab.overlaps(three, { period: [9, 9] }), TypeError, "no option period");
  refuses(() => lab.overlaps(three, { periodic: [9, 9] }), RangeError, "width, height");
  refuses(
    () => lab.overlaps(three, { periodic: { width: 9, height: 0 } }),
    RangeError,
    "each side",
  );
  const flat = { periodic: { width: 9, height: 0 } };
  refuses(() => lab.overlaps(three, flat), RangeError, "periodic is not a box");
  refuses(() => lab.overlapsBetween(three, three, flat), RangeError, "periodic is not a box");
  for (const margin of [-1, NaN, Infinity, "1"]) {
    refuses(() => lab.overlaps(three, { margin }), RangeError, "margin is");
  }
  refuses(() => lab.overlaps(three, { maxPairs: 2 }), RangeError, "more than 2 pairs");
  refuses(() => lab.overlaps(three, { maxPairs: -1 }), RangeError, "maxPairs is -1");
  refuses(
    () => lab.overlaps(new Float64Array(5 * 4_000_001), { form: "theta" }),
    RangeError,
    "4000000",
  );
  assert.equal(lab.overlaps(three, { maxPairs: 3 }).length, 3);
});

test("a bad ellipsoid is named, and a rotation is never guessed", () => {
  const unturned = { x: 0, y: 0, z: 0, a: 3, b: 2, c: 1 };
  const solid = { ...unturned, qw: 1, qx: 0, qy: 0, qz: 0 };
  const sphere = { x: 0, y: 0, z: 0, radius: 1 };
  for (const [bad, words] of [
    [{ ...solid, c: 0 }, "c is 0"],
    [{ ...solid, z: NaN }, "z is NaN"],
    [{ ...solid, qw: 0 }, "the quaternion is 0"],
    [{ ...solid, qw: undefined }, "qw is undefined"],
    [{ ...unturned, quaternion: [0, 0, 0, 1] }, "qw is missing"],
    [{ ...solid, radius: 1 }, "it has both radius and a"],
    [{ ...sphere, radius: NaN }, "radius is NaN"],
    [{ ...sphere, radius: "1" }, "radius is the string"],
    [good, "z is undefined"],
    [null, "it is null"],
  ]) {
    for (const [call, place] of [
      [() => ellipsoid.collide(bad, solid), "first"],
      [() => ellipsoid.gapMany(solid, [...Array(300).fill(sphere), bad]), "seconds[300]"],
      [() => ellipsoid.overlaps([solid, bad]), "ellipsoids[1]"],
    ]) {
      refuses(call, RangeError, `${place} is not an ellipsoid: ${words}`);
    }
  }
  assert.equal(ellipsoid.relation(unturned, solid), "coincident");
  assert.equal(
    ellipsoid.relation({ ...sphere, mass: 3 }, { ...unturned, a: 1, b: 1, mass: 3 }),
    "coincident",
  );

  const rows = new Float64Array(20).fill(1);
  refuses(() => ellipsoid.collideMany(rows, solid), TypeError, "the form is undefined");
  refuses(() => ellipsoid.collideMany(rows, solid, "xyzw"), TypeError, "move w to the front");
  refuses(
    () => ellipsoid.collideMany(rows.with(7, 0), solid, "sphere"),
    RangeError,
    "firsts[1] is not an ellipsoid: radius is 0",
  );
  refuses(
    () => ellipsoid.overlaps([solid], { periodic: { width: 9, height: 9 } }),
    RangeError,
    "depth is undefined",
  );
  refuses(
    () => ellipsoid.overlaps(rows, { form: "sphere", maxPairs: 9 }),
    RangeError,
    "more than 9 pairs",
  );
  assert.equal(ellipsoid.overlaps(rows, { form: "sphere", maxPairs: 10 }).length, 10);
});
