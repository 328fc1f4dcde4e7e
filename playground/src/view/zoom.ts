// The views from the whole pair down to the last bit.

import { bounds, unitDirection } from "../generated/native";
import { clamp, finite, ulp } from "../model/numbers";
import { type Pair, type Point, centreOf, numbersOf } from "../model/pair";
import type { View } from "../model/state";
import { CELL, type Size, frameOf, isOnStage, toPlane, toScreen } from "./frame";

/** The view of the whole pair is this much wider than it must be. */
const ROOM = 1.12;
/** How many doublings one can zoom out beyond the whole pair. */
const FARTHEST = 4;
/** The centre is kept this many pixels from the edges of a zoomed view. */
const EDGE = 12;

export function wholeView(pair: Pair, [width, height]: Size): View {
  const { centre, halfSides } = bounds(numbersOf(...pair));
  const levels = [Math.log2(halfSides[0]), Math.log2(halfSides[1]) + Math.log2(width / height)];
  return { mode: "whole", centre, level: Math.max(...levels) + Math.log2(2 * ROOM) };
}

/**
 * The level at which the coarser coordinate's f64s are a cell apart. The f64s crowd without end
 * towards 0, so there the zoom stops at the last bit of the pair's size, and then jumps.
 */
export function deepestLevel(pair: Pair, [x, y]: Point, size: Size): number {
  const thinnest = Math.min(...pair.flatMap(({ a, b }) => [a, b]));
  const spacing = ulp(Math.max(Math.abs(x), Math.abs(y), thinnest));
  const level = Math.log2(spacing) + Math.log2(size[0] / CELL);
  return Math.min(level, wholeView(pair, size).level - 1);
}

/** The view around `centre` that is nearest to `level`. */
export function viewAt(pair: Pair, centre: Point, level: number, size: Size): View {
  const deepest = deepestLevel(pair, centre, size);
  const farthest = wholeView(pair, size).level + FARTHEST;
  const mode = level <= deepest ? "last-bit" : "zoomed";
  return { mode, centre, level: clamp(level, deepest, farthest) };
}

/** Whether the view is so close that the pair needs a picture of its own. */
export function isCloseUp(view: View, pair: Pair, size: Size): boolean {
  if (view.mode !== "zoomed") return view.mode === "last-bit";
  return view.level < wholeView(pair, size).level - 1;
}

/** Zooms on the second centre, unless the visitor has left that behind to look elsewhere. */
export function zoomedTo(level: number, view: View, pair: Pair, size: Size): View {
  const whole = wholeView(pair, size);
  if (Math.abs(level - whole.level) < 0.5) return whole;
  const frame = frameOf(view, size);
  const target = centreOf(pair[1]);
  if (level < whole.level && !isOnStage(frame, toScreen(frame, target))) {
    return viewAt(pair, view.centre, level, size);
  }
  // On the screen, the second centre comes half way to the middle with each doubling.
  const weight = Math.min(1, 4 ** (level - whole.level));
  const centre = target.map((to, i) => to + finite(whole.centre[i] - to) * weight) as Point;
  const zoomed = viewAt(pair, centre, level, size);
  return zoomed.mode === "last-bit" ? viewAt(pair, target, -Infinity, size) : zoomed;
}

/** Zooms by some levels, and keeps what is at `pixel` in its place. */
export function zoomedAbout(pixel: Point, by: number, view: View, pair: Pair, size: Size): View {
  const fixed = toPlane(frameOf(view, size), pixel);
  if (view.mode === "last-bit" && by <= 0) return view;
  const centred = viewAt(pair, fixed, view.level + by, size);
  return panned(centred, [pixel[0] - size[0] / 2, pixel[1] - size[1] / 2], size);
}

/** The view after its picture has been dragged by some pixels. */
export function panned(view: View, [right, down]: Point, size: Size): View {
  const frame = frameOf(view, size);
  return { ...view, centre: toPlane(frame, [frame.x.at - right, frame.y.at - down]) };
}

/** The same view, or a new one if a change to the pair has left it behind. */
export function following(view: View, pair: Pair, size: Size): View {
  const frame = frameOf(view, size);
  const shows = (point: Point): boolean => isOnStage(frame, toScreen(frame, point), EDGE);
  if (view.mode === "whole") {
    const whole = wholeView(pair, size);
    return pair.flatMap(tips).every(shows) && view.level < whole.level + 1.5 ? view : whole;
  }
  const centre = centreOf(pair[1]);
  // At a power of two the spacing of the f64s changes, and the cells follow that at the centre.
  const hasItsSpacing =
    view.mode !== "last-bit" || `${centre.map(ulp)}` === `${view.centre.map(ulp)}`;
  if (shows(centre) && hasItsSpacing) return view;
  return viewAt(pair, centre, view.mode === "last-bit" ? -Infinity : view.level, size);
}

function tips(ellipse: Pair[0]): Point[] {
  const { x, y, a, b } = ellipse;
  const [cos, sin] = unitDirection(numbersOf(ellipse));
  return [1, -1].flatMap((sign): Point[] => [
    [x + sign * a * cos, y + sign * a * sin],
    [x - sign * b * sin, y + sign * b * cos],
  ]);
}
