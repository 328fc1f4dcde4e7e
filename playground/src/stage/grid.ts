// The lines between one f64 and the next, once those are far enough apart to show.

import type { Axis } from "../generated/native";
import { ulp } from "../model/numbers";
import { colour } from "../theme";
import { coordinateAt, pixelsOf } from "../view/frame";
import type { Pen } from "./pen";

/** In pixels. */
const LEAST_CELL = 6;

export function drawGrid({ context, frame }: Pen): void {
  context.fillStyle = `${colour("ink")}22`;
  for (const x of edges(frame.x)) context.fillRect(x, 0, 1, frame.y.size);
  for (const y of edges(frame.y)) context.fillRect(0, y, frame.x.size, 1);
}

function edges(axis: Axis): number[] {
  if (pixelsOf(axis, ulp(axis.origin)) < LEAST_CELL) return [];
  const isEdge = (pixel: number): boolean =>
    coordinateAt(axis, pixel - 0.5) !== coordinateAt(axis, pixel + 0.5);
  return [...Array(axis.size).keys()].filter(isEdge);
}
