// Draws shapes of the plane on a canvas, in one frame.

import { type Frame, outline } from "../generated/native";
import type { Point } from "../model/pair";
import { colour } from "../theme";
import { isOnStage, toScreen } from "../view/frame";

/** A canvas works in f32, and misplaces a line whose ends are more pixels away than this. */
const FARTHEST = 1e6;

export interface Stroke {
  /** A variable of the style sheet. */
  colour: string;
  width: number;
  dashes?: number[];
}

function through(pixels: Point[]): Path2D {
  const path = new Path2D();
  for (const [x, y] of pixels) path.lineTo(x, y);
  return path;
}

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly frame: Frame,
  ) {
    context.lineJoin = "round";
    context.lineCap = "round";
  }

  ellipse(numbers: number[]): { path: Path2D; isOnScreen: boolean } {
    const { corners, isOnScreen } = outline(numbers, this.frame);
    const path = through(corners);
    path.closePath();
    return { path, isOnScreen };
  }

  line(points: Point[]): Path2D {
    const pixels = points.map((point) => toScreen(this.frame, point));
    return through(pixels.flat().every((it) => Math.abs(it) < FARTHEST) ? pixels : []);
  }

  /** The pixels of those points that are in sight. */
  visible(points: Point[]): Point[] {
    return points.map((it) => toScreen(this.frame, it)).filter((it) => isOnStage(this.frame, it));
  }

  /** A stroke with a pale edge, which keeps it legible on every colour of the map. */
  stroke(path: Path2D, { colour: name, width, dashes = [] }: Stroke): void {
    const { context } = this;
    context.setLineDash(dashes);
    for (const [style, lineWidth] of [
      [`${colour("paper")}b0`, width + 2],
      [colour(name), width],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = lineWidth;
      context.stroke(path);
    }
  }

  /** `opacity` is two hexadecimal digits. */
  fill(path: Path2D, name: string, opacity = "ff"): void {
    this.context.fillStyle = colour(name) + opacity;
    this.context.fill(path);
  }
}

export function circle([x, y]: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function cross([x, y]: Point, arm: number): Path2D {
  return new Path2D(
    `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
  );
}

/** An arrow from a pixel, along a unit vector of the screen. */
export function arrow([x, y]: Point, [right, down]: Point, length: number): Path2D {
  const path = new Path2D();
  const placed = new DOMMatrix([right, down, -down, right, x, y]);
  path.addPath(new Path2D(`M0 0H${length}m-7 -4.5l7 4.5l-7 4.5`), placed);
  return path;
}
