// The module for ellipses, and users' ellipses as its rows.

import { Block } from "./block.js";
import * as native from "./generated/native.js";
import type { Fields, Kind, Packing } from "./shapes.js";
import { described, hasOnly, refusal, whyNotFinite, whyNotNumbers } from "./shapes.js";

export const block = new Block(native, "ellipse-lab");

export function answer(place = 0): number {
  return block.answer(place);
}

/** Puts the direction of an angle in the first two answers. */
function findDirection(angle: number, inDegrees: boolean): void {
  block.checkLoaded();
  native.direction(angle, inDegrees);
}

export const ELLIPSE: Kind = {
  noun: "an ellipse",
  fields: ["x", "y", "a", "b", "ux", "uy"],
  read(value, name, index) {
    const { x, y, a, b, ux, uy } = readEllipse(value, name, index);
    return [x, y, a, b, ux, uy];
  },
  packing(form, name) {
    if (form === "direction") return undefined;
    if (form === "theta" || form === "degrees") return withAngle(form);
    // The length cannot settle it: 30 numbers are five rows of six, or six rows of five.
    throw new TypeError(
      `the form is ${described(form)}, but must say what each row of ${name} holds: "theta" or ` +
        '"degrees" for x, y, a, b and an angle, or "direction" for x, y, a, b, ux, uy',
    );
  },
};

function withAngle(angle: "theta" | "degrees"): Packing {
  return {
    fields: ["x", "y", "a", "b", angle],
    unpack(numbers, from, rows, to) {
      const turn = numbers[from + 4];
      if (!Number.isFinite(turn)) return whyNotFinite(angle, turn);
      findDirection(turn, angle === "degrees");
      for (let place = 0; place < 4; place++) rows[to + place] = numbers[from + place];
      rows[to + 4] = answer(0);
      rows[to + 5] = answer(1);
    },
  };
}

/** An ellipse with its direction, which is the only form that the module reads. */
export interface Directed {
  x: number;
  y: number;
  a: number;
  b: number;
  ux: number;
  uy: number;
}

/** It names each field in the code, which makes it several times as fast as a loop over them. */
export function readEllipse(value: unknown, name: string, index?: number): Directed {
  const { x, y, a, b, ux, uy, theta, degrees } = (value ?? {}) as Fields;
  if (
    typeof x !== "number" ||
    typeof y !== "number" ||
    typeof a !== "number" ||
    typeof b !== "number"
  ) {
    throw refusal(name, index, ELLIPSE.noun, whyNotNumbers(value, ["x", "y", "a", "b"]));
  }
  const hasDirection =
    typeof ux === "number" &&
    typeof uy === "number" &&
    theta === undefined &&
    degrees === undefined;
  if (!hasDirection) findOtherDirection(value as Fields, name, index);
  return { x, y, a, b, ux: hasDirection ? ux : answer(0), uy: hasDirection ? uy : answer(1) };
}

/** Puts the direction of an ellipse that lacks a plain `ux` and `uy` in the first two answers. */
function findOtherDirection(ellipse: Fields, name: string, index?: number): void {
  const { ux, uy, theta, degrees } = ellipse;
  const inDegrees = degrees !== undefined;
  const angle = inDegrees ? degrees : theta;
  const isAlone = ux === undefined && uy === undefined && !(inDegrees && theta !== undefined);
  if (isAlone && Number.isFinite(angle)) return findDirection(angle as number, inDegrees);
  const needsNone = angle === undefined && (ellipse.a === ellipse.b || hasOnly(4, ellipse));
  if (isAlone && needsNone) return findDirection(0, false);
  throw refusal(name, index, ELLIPSE.noun, whyNoDirection(ellipse));
}

function whyNoDirection(ellipse: Fields): string {
  const given = ["theta", "degrees", "ux", "uy"].filter((field) => ellipse[field] !== undefined);
  if (given.length === 0) {
    return (
      "theta is missing. Give the angle as theta (in radians) or degrees, or the direction as " +
      "ux and uy. If it is not rotated, give theta: 0"
    );
  }
  if (given[0].startsWith("u")) return whyNotNumbers(ellipse, ["ux", "uy"]);
  if (given.length > 1) return `it has both ${given[0]} and ${given[1]}; give only one direction`;
  return whyNotFinite(given[0], ellipse[given[0]]);
}
