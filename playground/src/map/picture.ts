// Paints a pass of the map on its canvas.

import type { Axis, Frame } from "../generated/native";
import { ulp } from "../model/numbers";
import { colour } from "../theme";
import { pixelAt, pixelsOf } from "../view/frame";
import { KINDS } from "./kinds";
import type { Pass } from "./refine";
import type { Samples } from "./samples";

/** Cells of one f64 get a grid once they are this many pixels wide. */
const LEAST_GRID = 6;
/** An old picture is stretched to fit a new view by at most this factor. */
const MOST_STRETCH = 64;

export function paint(canvas: HTMLCanvasElement, { job, columns, rows, cells }: Pass): void {
  const [width, height] = [job.frame.x.size, job.frame.y.size];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const inks = palette();
  for (let y = 0; y < height; y++) {
    if (rows.shown[y] === rows.shown[y - 1]) {
      pixels.copyWithin(y * width, (y - 1) * width, y * width);
      continue;
    }
    const row = cells.subarray(rows.shown[y] * columns.values.length);
    for (let x = 0; x < width; x++) pixels[y * width + x] = inks[row[columns.shown[x]]];
  }
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.putImageData(image, 0, 0);
  context.fillStyle = `${colour("ink")}22`;
  for (const x of edges(job.frame.x, columns)) context.fillRect(x, 0, 1, height);
  for (const y of edges(job.frame.y, rows)) context.fillRect(0, y, width, 1);
}

/** Each kind's colour, as the four bytes of a pixel. */
function palette(): Uint32Array {
  const bytes = Object.values(KINDS).flatMap((kind) => {
    const value = parseInt(colour(kind.colour).slice(1), 16);
    return [value >> 16, value >> 8, value, 255];
  });
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

/** The pixels at which one f64 gives way to the next, if those are far enough apart to show. */
function edges(axis: Axis, { shown }: Samples): number[] {
  if (pixelsOf(axis, ulp(axis.origin)) < LEAST_GRID) return [];
  return [...shown.keys()].filter((pixel) => pixel > 0 && shown[pixel] !== shown[pixel - 1]);
}

/** Moves a picture that was painted in one frame to its place in another, until it is replaced. */
export function align(canvas: HTMLCanvasElement, painted: Frame, now: Frame): void {
  const [[scaleX, left], [scaleY, top]] = (["x", "y"] as const).map((name) => {
    const [from, to] = [painted[name], now[name]];
    const scale = (to.pixels / from.pixels) * (from.unit / to.unit);
    return [scale, pixelAt(to, from.origin) - scale * from.at];
  });
  const isOfUse =
    [scaleX, scaleY].every((scale) => scale < MOST_STRETCH && scale > 1 / MOST_STRETCH) &&
    Math.hypot(left, top) < MOST_STRETCH * now.x.size;
  canvas.hidden = !isOfUse;
  if (isOfUse) canvas.style.transform = `matrix(${scaleX}, 0, 0, ${scaleY}, ${left}, ${top})`;
}
