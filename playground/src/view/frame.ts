// From the plane to the pixels of the stage, and back.

import type { Axis, Frame } from "../generated/native";
import { clamp, finite, ulp } from "../model/numbers";
import type { Point } from "../model/pair";
import type { View } from "../model/state";

/** The width and the height of the stage, in CSS pixels. */
export type Size = [number, number];

/** The side of a cell at the last bit, in pixels. */
export const CELL = 16;

export function frameOf({ mode, centre, level }: View, size: Size): Frame {
  const axis = (index: 0 | 1, sign: number): Axis => {
    const place = { origin: centre[index], at: Math.round(size[index] / 2), size: size[index] };
    if (mode === "last-bit") {
      // The cells' edges are on multiples of CELL, as those of the map's coarser passes are.
      const at = CELL * (Math.floor(place.at / CELL) + 0.5);
      return { ...place, at, unit: ulp(centre[index]), pixels: sign * CELL };
    }
    const exponent = clamp(Math.floor(level), -1074, 1023);
    return { ...place, unit: 2 ** exponent, pixels: sign * size[0] * 2 ** (exponent - level) };
  };
  return { x: axis(0, 1), y: axis(1, -1) };
}

/** How many pixels a length takes. */
export function pixelsOf(axis: Axis, length: number): number {
  return (length / axis.unit) * Math.abs(axis.pixels);
}

/** The length that so many pixels stand for. */
export function lengthOf(axis: Axis, pixels: number): number {
  return finite((pixels / Math.abs(axis.pixels)) * axis.unit);
}

export function pixelAt({ origin, at, unit, pixels }: Axis, coordinate: number): number {
  const offset = coordinate - origin;
  return (
    at + (Number.isFinite(offset) ? offset / unit : coordinate / unit - origin / unit) * pixels
  );
}

/** The f64 that is nearest to a pixel. That rounding is what makes the cells of a deep zoom. */
export function coordinateAt({ origin, at, unit, pixels }: Axis, pixel: number): number {
  return finite(origin + ((pixel - at) / pixels) * unit);
}

export function toScreen(frame: Frame, [x, y]: Point): Point {
  return [pixelAt(frame.x, x), pixelAt(frame.y, y)];
}

export function toPlane(frame: Frame, [x, y]: Point): Point {
  return [coordinateAt(frame.x, x), coordinateAt(frame.y, y)];
}

/** Whether a pixel is on the stage, and at least `margin` from its edges. */
export function isOnStage(frame: Frame, [x, y]: Point, margin = 0): boolean {
  return x >= margin && x <= frame.x.size - margin && y >= margin && y <= frame.y.size - margin;
}
