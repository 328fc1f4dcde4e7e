// The module for ellipsoids, and users' ellipsoids as its rows.

import { Block } from "../block.js";
import * as native from "../generated/ellipsoid/native.js";
import type { Fields, Kind, Packing } from "../shapes.js";
import { described, hasOnly, readFields, refusal } from "../shapes.js";

export const block = new Block(native, "ellipse-lab/ellipsoid");

const noun = "an ellipsoid";
const SPHERE: Kind = { noun, fields: ["x", "y", "z", "radius"] };
const UNTURNED: Kind = { noun, fields: ["x", "y", "z", "a", "b", "c"] };
const QUATERNION = ["qw", "qx", "qy", "qz"];

export const ELLIPSOID: Kind = {
  noun,
  fields: [...UNTURNED.fields, ...QUATERNION],
  read: readEllipsoid,
  packing(form, name) {
    if (form === "wxyz") return undefined;
    if (form === "sphere") return SPHERES;
    // The numbers show neither the length of a row nor the order of a quaternion.
    throw new TypeError(
      `the form is ${described(form)}, but must say what each row of ${name} holds: "wxyz" for ` +
        'x, y, z, a, b, c, qw, qx, qy, qz, or "sphere" for x, y, z, radius. If your quaternions ' +
        "are x, y, z, w, move w to the front",
    );
  },
};

const SPHERES: Packing = {
  fields: SPHERE.fields,
  unpack(numbers, from, rows, to) {
    const radius = numbers[from + 3];
    rows.set(sphere(numbers[from], numbers[from + 1], numbers[from + 2], radius), to);
    return whyNoRadius(radius);
  },
};

function sphere(x: number, y: number, z: number, radius: number): number[] {
  return [x, y, z, radius, radius, radius, 1, 0, 0, 0];
}

/** The module would call it `a`. */
function whyNoRadius(radius: number): string | undefined {
  if (radius > 0 && radius < Infinity) return undefined;
  return `radius is ${radius}, but must be a finite number greater than 0`;
}

function readEllipsoid(value: unknown, name: string, index?: number): number[] {
  const given = (value ?? {}) as Fields;
  // Naming each field is several times as fast as a loop over them.
  const { x, y, z, a, b, c, qw, qx, qy, qz, radius } = given;
  const row = [x, y, z, a, b, c, qw, qx, qy, qz];
  if (radius !== undefined) return readSphere(given, name, index);
  if (row.every((number) => typeof number === "number")) return row;
  if (QUATERNION.some((field) => given[field] !== undefined))
    return readFields(ELLIPSOID, value, name, index);

  const unturned = readFields(UNTURNED, value, name, index);
  if ((a === b && b === c) || hasOnly(6, given)) return [...unturned, 1, 0, 0, 0];
  const reason =
    "qw is missing. Give the rotation as the quaternion qw, qx, qy, qz, whose scalar part is qw. " +
    "If it is not rotated, give qw: 1, qx: 0, qy: 0, qz: 0";
  throw refusal(name, index, noun, reason);
}

function readSphere(given: Fields, name: string, index?: number): number[] {
  const axis = ["a", "b", "c"].find((field) => given[field] !== undefined);
  if (axis !== undefined)
    throw refusal(name, index, noun, `it has both radius and ${axis}; give only one size`);
  const [x, y, z, radius] = readFields(SPHERE, given, name, index);
  const fault = whyNoRadius(radius);
  if (fault !== undefined) throw refusal(name, index, noun, fault);
  return sphere(x, y, z, radius);
}
