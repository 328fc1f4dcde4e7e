// A function of a module on any number of rows, a block at a time.

import type { Block } from "./block.js";
import type { Native } from "./call.js";
import { failure } from "./failure.js";
import { type Table, rowsOf } from "./rows.js";
import type { ContactMany, IntersectionsMany, NearestPointMany } from "./types.js";

type Column = Float64Array | Int8Array | Uint8Array;

/** How a row of answers is split among arrays: each one's type, and its numbers for each row. */
type Layout<Arrays> = { [Name in keyof Arrays]: [new (length: number) => Arrays[Name], number] };

export const CODES: Layout<{ all: Uint8Array }> = { all: [Uint8Array, 1] };
export const MEASURES: Layout<{ all: Float64Array }> = { all: [Float64Array, 1] };
export const POINTS: Layout<IntersectionsMany> = {
  counts: [Int8Array, 1],
  points: [Float64Array, 8],
  multiplicities: [Uint8Array, 4],
};
export const NEAREST: Layout<NearestPointMany> = {
  points: [Float64Array, 2],
  distances: [Float64Array, 1],
  normals: [Float64Array, 2],
};

export function contactsIn(dimensions: number): Layout<ContactMany> {
  return {
    distances: [Float64Array, 1],
    normals: [Float64Array, dimensions],
    points: [Float64Array, 2 * dimensions],
  };
}

/** The number of rows that the arguments agree on. */
function commonCount(tables: Table[]): number {
  const lists = tables.filter((table) => table.count !== undefined);
  if (lists.some((table) => table.count !== lists[0].count)) {
    const counts = lists.map((table) => `${table.count} in ${table.name}`).join(" and ");
    throw new RangeError(`the numbers of rows are ${counts}; give as many of each, or one object`);
  }
  return lists[0]?.count ?? 1;
}

export function batch<Arrays extends Record<keyof Arrays, Column>>(
  block: Block,
  native: Native,
  layout: Layout<Arrays>,
  tables: Table[],
): Arrays {
  block.checkLoaded();
  const count = commonCount(tables);
  const columns = Object.entries<Layout<Arrays>[keyof Arrays]>(layout).map(
    ([name, [Type, width]]) => ({ name, width, array: new Type(count * width) as Column }),
  );
  const rowWidth = columns.reduce((sum, { width }) => sum + width, 0);

  for (let start = 0; start < count; start += block.rows) {
    const end = Math.min(count, start + block.rows);
    tables.forEach((table, argument) => {
      const rows = rowsOf(table, start, end);
      block.numbers().set(rows, block.arguments[argument]);
    });
    if (!native(end - start)) throw failure(block, tables, start);

    const memory = block.numbers();
    let offset = block.answers;
    for (const { width, array } of columns) {
      for (let row = start, from = offset; row < end; row++, from += rowWidth) {
        for (let place = 0; place < width; place++)
          array[row * width + place] = memory[from + place];
      }
      offset += width;
    }
  }
  return Object.fromEntries(columns.map(({ name, array }) => [name, array])) as Arrays;
}
