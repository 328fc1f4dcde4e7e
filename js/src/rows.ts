// An argument that holds many shapes, as rows of numbers.

import { answer, findDirection } from "./block.js";
import { ELLIPSE, type Kind, POINT, described, readRow, refusal, whyNotFinite } from "./shapes.js";
import type { Form } from "./types.js";

/** The checked layout of an argument. Its numbers stay where they are. */
export interface Table {
  name: string;
  kind: Kind;
  numbers: Float64Array;
  /** The number of rows, or `undefined` for a single shape that goes with every row. */
  count: number | undefined;
  /** The field that holds each ellipse's angle, if the rows have angles. */
  angle?: "theta" | "degrees";
}

/** Unlike `instanceof`, this knows the arrays of another frame or test sandbox too. */
function isFloat64Array(value: unknown): value is Float64Array {
  return (
    ArrayBuffer.isView(value) && (value as Float64Array)[Symbol.toStringTag] === "Float64Array"
  );
}

function ofNumbers(name: string, kind: Kind, numbers: Float64Array, form: unknown): Table {
  if (kind === ELLIPSE && form !== "theta" && form !== "degrees" && form !== "direction") {
    // The length cannot settle it: 30 numbers are five rows of six, or six rows of five.
    throw new TypeError(
      `the form is ${described(form)}, but must say what each row of ${name} holds: "theta" or ` +
        '"degrees" for x, y, a, b and an angle, or "direction" for x, y, a, b, ux, uy',
    );
  }
  const angle = kind === ELLIPSE && (form === "theta" || form === "degrees") ? form : undefined;
  const fields = angle ? ["x", "y", "a", "b", angle] : kind.fields;
  if (numbers.length % fields.length !== 0) {
    throw new RangeError(
      `${name} has ${numbers.length} numbers, which are not whole rows of ${fields.join(", ")}`,
    );
  }
  return { name, kind, numbers, count: numbers.length / fields.length, angle };
}

/** A `Float64Array` of rows, or an array of objects. */
export function readMany(
  name: string,
  kind: Kind,
  value: unknown,
  form?: Form,
): Table & { count: number } {
  if (isFloat64Array(value)) return ofNumbers(name, kind, value, form) as Table & { count: number };
  if (!Array.isArray(value) || typeof value[0] === "number") {
    throw new TypeError(
      `${name} is ${described(value)}, but must be an array of objects or a Float64Array. ` +
        "Float64Array.from converts other numbers",
    );
  }
  const [count, width] = [value.length, kind.fields.length];
  const numbers = new Float64Array(count * width);
  for (let row = 0; row < count; row++)
    numbers.set(readRow(kind, value[row], name, row), row * width);
  return { name, kind, numbers, count };
}

/** The same, or a single object. */
export function readRows(name: string, kind: Kind, value: unknown, form?: Form): Table {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return readMany(name, kind, value, form);
  return { name, kind, numbers: Float64Array.from(readRow(kind, value, name)), count: undefined };
}

/** The rows from `start` up to `end` as the module reads them, with a direction for each angle. */
export function rowsOf(table: Table, start: number, end: number): Float64Array {
  const { name, kind, numbers, count, angle } = table;
  const width = kind.fields.length;
  if (count !== undefined && !angle) return numbers.subarray(start * width, end * width);
  const rows = new Float64Array((end - start) * width);
  for (let row = start, to = 0; row < end; row++, to += width) {
    if (!angle) {
      for (let place = 0; place < width; place++) rows[to + place] = numbers[place];
      continue;
    }
    const turn = numbers[5 * row + 4];
    if (!Number.isFinite(turn)) throw refusal(name, row, kind.noun, whyNotFinite(angle, turn));
    findDirection(turn, angle === "degrees");
    for (let place = 0; place < 4; place++) rows[to + place] = numbers[5 * row + place];
    rows[to + 4] = answer(0);
    rows[to + 5] = answer(1);
  }
  return rows;
}

/** A polygon's vertices, as x and y in turn. */
export function readPolygon(value: unknown): Float64Array {
  const { numbers } = readMany("polygon", POINT, value);
  const bad = numbers.findIndex((number) => !Number.isFinite(number));
  if (bad < 0) return numbers;
  const reason = whyNotFinite(POINT.fields[bad % 2], numbers[bad]);
  throw refusal("polygon", Math.floor(bad / 2), POINT.noun, reason);
}
