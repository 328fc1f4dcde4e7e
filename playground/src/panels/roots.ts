// A quartic's roots in the complex plane: all of them, and a close-up of the two that may merge.

import { byId, cleared, setText } from "../dom";
import type { Quartic } from "../generated/native";
import { roundLength, short } from "../model/numbers";
import type { Point } from "../model/pair";
import { Pen, circle, cross } from "../stage/pen";
import { colour } from "../theme";
import { type Size, frameOf, pixelAt } from "../view/frame";

/** As in the style sheet. */
const SIZE: Size = [176, 140];
/** Two equal roots are shown at this share of the whole picture's size. */
const CLOSEST = 1e-9;

export function showRoots(quartic: Quartic | undefined): void {
  byId("roots").hidden = !quartic?.roots.length;
  if (!quartic?.roots.length) return;
  const { roots, trueRoots } = quartic;
  const farthest = Math.max(...[...roots.flat(), ...trueRoots].map(Math.abs)) || 1;
  const height = 2.5 * farthest;
  plot("all-roots", quartic, [0, 0], height, roots);

  const pair = nearestToMerging(roots);
  const centre = pair[0].map((part, i) => part / 2 + pair[1][i] / 2) as Point;
  const apart = Math.hypot(pair[0][0] - pair[1][0], pair[0][1] - pair[1][1]);
  // The scale changes in steps of ten, so that between them the roots are seen to move.
  const close = 10 ** Math.ceil(Math.log10(1.25 * (apart || CLOSEST * farthest)));
  plot("near-roots", quartic, centre, Math.min(close, height), pair);
  const where = pair.every(([, imaginary]) => imaginary === 0) ? "on" : "off";
  setText(byId("near-caption"), `Two roots ${short(apart, 2)} apart, ${where} the real axis`);
}

/** The two roots that are nearest to each other and to the real axis. */
function nearestToMerging(roots: Point[]): Point[] {
  const pairs = roots.flatMap((one, i) => roots.slice(i + 1).map((other) => [one, other]));
  const spread = ([[x1, y1], [x2, y2]]: Point[]): number => Math.hypot(x1 - x2, y1, y2);
  return pairs.sort((left, right) => spread(left) - spread(right))[0] ?? [roots[0], roots[0]];
}

/** `subject` is the roots that are read out to a visitor who cannot see the picture. */
function plot(id: string, quartic: Quartic, centre: Point, height: number, subject: Point[]): void {
  const canvas = byId<HTMLCanvasElement>(id);
  const level = Math.log2(height) + Math.log2(SIZE[0] / SIZE[1]);
  const pen = new Pen(cleared(canvas, SIZE), frameOf({ mode: "zoomed", centre, level }, SIZE));
  drawAxes(pen, height);
  for (const pixel of pen.visible(quartic.trueRoots.map((root) => [root, 0]))) {
    pen.fill(circle(pixel, 3.5), "ink");
  }
  drawRoots(pen.context, pen.visible(quartic.roots));
  const spoken = ([real, imaginary]: Point): string =>
    short(real, 9) +
    (imaginary ? ` ${imaginary < 0 ? "−" : "+"} ${short(Math.abs(imaginary))} i` : "");
  canvas.ariaLabel = `Roots: ${subject.map(spoken).join("; ")}`;
}

/** Roots that hide each other get their number beside them. */
function drawRoots(context: CanvasRenderingContext2D, pixels: Point[]): void {
  context.strokeStyle = context.fillStyle = colour("reported");
  context.lineWidth = 2;
  for (const pixel of pixels) {
    const [x, y] = pixel;
    const here = pixels.filter((other) => Math.hypot(other[0] - x, other[1] - y) < 2);
    context.stroke(cross(pixel, 5.5));
    if (here.length > 1 && here[0] === pixel) context.fillText(`${here.length}`, x + 8, y - 2);
  }
}

function drawAxes({ context, frame }: Pen, height: number): void {
  const [left, top] = [pixelAt(frame.x, 0), pixelAt(frame.y, 0)];
  context.fillStyle = colour("rule");
  context.fillRect(Math.round(left), 0, 1, SIZE[1]);
  context.fillStyle = colour("faint");
  context.font = "11px system-ui, sans-serif";
  context.textAlign = "right";
  context.fillRect(0, Math.round(top), SIZE[0], 1);
  context.fillText("real", SIZE[0] - 4, top + 12);

  const length = roundLength(height / 3);
  context.textAlign = "left";
  context.fillRect(6, SIZE[1] - 7, (length / height) * SIZE[1], 2);
  context.fillText(short(length), 6, SIZE[1] - 11);
}
