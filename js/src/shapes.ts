// Users' objects as numbers. This checks their fields and types, and the core checks the rest.

import { answer, findDirection } from "./block.js";

/** A kind of shape that is a fixed number of numbers. */
export interface Kind {
  /** What one is, as in "an ellipse". */
  noun: string;
  /** The names of its numbers, in the order of a row. */
  fields: readonly string[];
}

export const ELLIPSE: Kind = { noun: "an ellipse", fields: ["x", "y", "a", "b", "ux", "uy"] };
export const POINT: Kind = { noun: "a point", fields: ["x", "y"] };
export const STEP: Kind = { noun: "a vector", fields: ["x", "y"] };
export const SEGMENT: Kind = { noun: "a segment", fields: ["x1", "y1", "x2", "y2"] };
export const RECTANGLE: Kind = { noun: "a rectangle", fields: ["xmin", "ymin", "xmax", "ymax"] };

/** An ellipse with its direction, which is the only form that the module reads. */
export interface Directed {
  x: number;
  y: number;
  a: number;
  b: number;
  ux: number;
  uy: number;
}

type Fields = Record<string, unknown>;

/** The error for the argument `name`, or for its item `index`, which is not what `noun` says. */
export function refusal(
  name: string,
  index: number | undefined,
  noun: string,
  reason: string,
): RangeError {
  return new RangeError(
    `${index === undefined ? name : `${name}[${index}]`} is not ${noun}: ${reason}`,
  );
}

/** What a value is, for a message. */
export function described(value: unknown): string {
  if (value === undefined || value === null || typeof value === "number") return String(value);
  if (typeof value === "string") return `the string ${JSON.stringify(value.slice(0, 40))}`;
  const type =
    typeof value === "object" ? Object.prototype.toString.call(value).slice(8, -1) : typeof value;
  return `of type ${type}`;
}

/** Why `value` does not have a number in each of `fields`. */
function whyNotNumbers(value: unknown, fields: readonly string[]): string {
  if (
    typeof value !== "object" ||
    value === null ||
    Array.isArray(value) ||
    ArrayBuffer.isView(value)
  ) {
    return `it is ${described(value)}, but must be an object with ${fields.join(", ")}`;
  }
  const field = fields.find((name) => typeof (value as Fields)[name] !== "number") ?? fields[0];
  return `${field} is ${described((value as Fields)[field])}, but must be a number`;
}

/** The numbers of any shape, in the order of a row. */
export function readRow(kind: Kind, value: unknown, name: string, index?: number): number[] {
  if (kind === ELLIPSE) {
    const { x, y, a, b, ux, uy } = readEllipse(value, name, index);
    return [x, y, a, b, ux, uy];
  }
  return kind.fields.map((field) => {
    const number = (value as Fields | null | undefined)?.[field];
    if (typeof number === "number") return number;
    throw refusal(name, index, kind.noun, whyNotNumbers(value, kind.fields));
  });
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
  if (isAlone && angle === undefined && needsNoDirection(ellipse)) return findDirection(0, false);
  throw refusal(name, index, ELLIPSE.noun, whyNoDirection(ellipse));
}

/** Any other field, or any getter of a class, might be the angle under another name. */
function needsNoDirection(ellipse: Fields): boolean {
  if (ellipse.a === ellipse.b) return true;
  // Another frame or test sandbox has an `Object.prototype` of its own.
  const isPlain =
    Object.getPrototypeOf(Object.getPrototypeOf(ellipse) ?? Object.prototype) === null;
  return isPlain && Object.keys(ellipse).length === 4;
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

export function whyNotFinite(field: string, value: unknown): string {
  return `${field} is ${described(value)}, but must be a finite number`;
}
