// The answer of a single call as plain objects. native/answers.rs gives the order of the numbers.

import { answer } from "./ellipse.js";
import type { CommonPoint, Contact, Intersections, NearestPoint, Point } from "./types.js";

function pointAt(place: number): Point {
  return { x: answer(place), y: answer(place + 1) };
}

export function asVerdict(): boolean {
  return answer() === 1;
}

export function asIntersections(): Intersections {
  const count = answer();
  const points: CommonPoint[] = [];
  for (let index = 0; index < count; index++) {
    const [x, y] = [answer(1 + 2 * index), answer(2 + 2 * index)];
    points.push({ x, y, multiplicity: answer(9 + index) });
  }
  return { coincident: count < 0, points };
}

export function asContact(): Contact {
  return { distance: answer(), normal: pointAt(1), points: [pointAt(3), pointAt(5)] };
}

export function asNearestPoint(): NearestPoint {
  return { point: pointAt(0), distance: answer(2), normal: pointAt(3) };
}
