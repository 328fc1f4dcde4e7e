// An argument that holds many shapes, as rows of numbers.

import type { Kind, Packing } from "./shapes.js";
import { POINT, described, readRow, refusal, whyNotFinite } from "./shapes.js";

/** The checked layout of an argument. Its numbers stay where they are. */
export interface Table {
  name: string;
  kind: Kind;
  numbers: Float64Array;
  /** The number of rows, or `undefined` for a single shape that goes with every row. */
  count: number | undefined;
  /** How the rows are written, unless they are as the module reads them. */
  packing?: Packing;
}

/** Unlike `instanceof`, this knows the arrays of another frame or test sandbox too. */
function isFloat64Array(value: unknown): value is Float64Array {
  return (
    ArrayBuffer.isView(value) && (value as Float64Array)[Symbol.toStringTag] === "Float64Array"
  );
}

function ofNumbers(name: string, kind: Kind, numbers: Float64Array, form: unknown): Table {
  const packing = kind.packing?.(form, name);
  const { fields } = packing ?? kind;
  if (numbers.length % fields.length !== 0) {
    throw new RangeError(
      `${name} has ${numbers.length} numbers, which are not whole rows of ${fields.join(", ")}`,
    );
  }
  return { name, kind, numbers, count: numbers.length / fields.length, packing };
}

/** A `Float64Array` of rows, or an array of objects. */
export function readMany(
  name: string,
  kind: Kind,
  value: unknown,
  form?: string,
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
export function readRows(name: string, kind: Kind, value: unknown, form?: string): Table {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return readMany(name, kind, value, form);
  return { name, kind, numbers: Float64Array.from(readRow(kind, value, name)), count: undefined };
}

/** The rows from `start` up to `end` as the module reads them. */
export function rowsOf(table: Table, start: number, end: number): Float64Array {
  const { name, kind, numbers, count, packing } = table;
  const width = kind.fields.length;
  if (count !== undefined && !packing) return numbers.subarray(start * width, end * width);
  const rows = new Float64Array((end - start) * width);
  for (let row = start, to = 0; row < end; row++, to += width) {
    if (!packing) {
      for (let place = 0; place < width; place++) rows[to + place] = numbers[place];
      continue;
    }
    const fault = packing.unpack(numbers, row * packing.fields.length, rows, to);
    if (fault !== undefined) throw refusal(name, row, kind.noun, fault);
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
