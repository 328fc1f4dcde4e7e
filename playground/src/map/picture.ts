// Paints a pass of the map on its canvas.

import type { Frame } from "../generated/native";
import { colour } from "../theme";
import { pixelAt } from "../view/frame";
import { KINDS } from "./kinds";
import type { Pass } from "./refine";

/** An old picture is stretched to fit a new view by at most this factor. */
const MOST_STRETCH = 64;

/** The canvas has one pixel for each cell, so that the coarse passes of a drag cost little. */
export function paint(canvas: HTMLCanvasElement, { columns, rows, cells }: Pass): void {
  const [width, height] = [columns.shown.length, rows.shown.length];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const inks = palette();
  for (let y = 0; y < height; y++) {
    const row = cells.subarray(rows.shown[y] * columns.values.length);
    for (let x = 0; x < width; x++) pixels[y * width + x] = inks[row[columns.shown[x]]];
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Each kind's colour, as the four bytes of a pixel. */
function palette(): Uint32Array {
  const bytes = Object.values(KINDS).flatMap((kind) => {
    const value = parseInt(colour(kind.colour).slice(1), 16);
    return [value >> 16, value >> 8, value, 255];
  });
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/** Puts a pass in its place in the frame of `now`, which may be newer than its own. */
export function align(canvas: HTMLCanvasElement, { job, side }: Pass, now: Frame): void {
  const [[scaleX, left], [scaleY, top]] = (["x", "y"] as const).map((name) => {
    const [from, to] = [job.frame[name], now[name]];
    const scale = (to.pixels / from.pixels) * (from.unit / to.unit);
    return [scale, pixelAt(to, from.origin) - scale * from.at];
  });
  const isOfUse =
    [scaleX, scaleY].every((scale) => scale < MOST_STRETCH && scale > 1 / MOST_STRETCH) &&
    Math.hypot(left, top) < MOST_STRETCH * now.x.size;
  canvas.hidden = !isOfUse;
  const matrix = [side * scaleX, 0, 0, side * scaleY, left, top];
  if (isOfUse) canvas.style.transform = `matrix(${matrix})`;
}
