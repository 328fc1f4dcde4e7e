// Users' objects as numbers. This checks their fields and types, and the core checks the rest.

/** A kind of shape that is a fixed number of numbers. */
export interface Kind {
  /** What one is, as in "an ellipse". */
  noun: string;
  /** The names of its numbers, in the order of a row. */
  fields: readonly string[];
  /** The row of an object, if there are several ways to write one. */
  read?(value: unknown, name: string, index?: number): number[];
  /** Checks the form of the array `name`. It gives nothing if the rows hold `fields`. */
  packing?(form: unknown, name: string): Packing | undefined;
}

/** Rows that hold fewer numbers than the module reads. */
export interface Packing {
  fields: readonly string[];
  /** Writes the row at `from` as a whole row at `to`, or returns why it is not valid. */
  unpack(numbers: Float64Array, from: number, rows: Float64Array, to: number): string | undefined;
}

export const POINT: Kind = { noun: "a point", fields: ["x", "y"] };
export const STEP: Kind = { noun: "a vector", fields: ["x", "y"] };
export const SEGMENT: Kind = { noun: "a segment", fields: ["x1", "y1", "x2", "y2"] };
export const RECTANGLE: Kind = { noun: "a rectangle", fields: ["xmin", "ymin", "xmax", "ymax"] };

export type Fields = Record<string, unknown>;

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
export function whyNotNumbers(value: unknown, fields: readonly string[]): string {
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
  return kind.read ? kind.read(value, name, index) : readFields(kind, value, name, index);
}

/** The number in each of the kind's fields. */
export function readFields(kind: Kind, value: unknown, name: string, index?: number): number[] {
  return kind.fields.map((field) => {
    const number = (value as Fields | null | undefined)?.[field];
    if (typeof number === "number") return number;
    throw refusal(name, index, kind.noun, whyNotNumbers(value, kind.fields));
  });
}

export function whyNotFinite(field: string, value: unknown): string {
  return `${field} is ${described(value)}, but must be a finite number`;
}

/**
 * Whether an object has just `count` fields. Any other field, or any getter of a class, might be
 * its rotation under another name.
 */
export function hasOnly(count: number, shape: Fields): boolean {
  // Another frame or test sandbox has an `Object.prototype` of its own.
  const isPlain = Object.getPrototypeOf(Object.getPrototypeOf(shape) ?? Object.prototype) === null;
  return isPlain && Object.keys(shape).length === count;
}
