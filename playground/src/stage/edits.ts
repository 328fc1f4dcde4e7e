// What a drag or an arrow key does to an ellipse.

import { type Axis, type Frame, unitDirection } from "../generated/native";
import { SHARED_LINE } from "../map/samples";
import { finite, roundLength, stepped, tidy, ulp } from "../model/numbers";
import { type Pair, type Point, type Which } from "../model/pair";
import { centreOf, changed, degreesOf, numbersOf, turnedTo } from "../model/pair";
import { coordinateAt, lengthOf, pixelAt, toScreen } from "../view/frame";

/** What of an ellipse is changed: its centre, a semi-axis, or its direction. */
export type Part = "centre" | "a" | "b" | "turn";
export const PARTS: Part[] = ["centre", "a", "b", "turn"];

export interface Grip {
  which: Which;
  part: Part;
}

/** A dragged number is rounded by less than this many pixels, so that it stays short. */
const PRECISION = 2;
/** An arrow key moves by at most this many pixels, or by one ulp if that is more. */
const KEY_STEP = 8;
/** A turn that is this many degrees from an axis goes to the axis. */
const AXIS_PULL = 2;

/** The direction on the screen in which a part's handle lies from the centre. */
export function bearing(pair: Pair, { which, part }: Grip): Point {
  const [cos, sin] = unitDirection(numbersOf(pair[which]));
  const bearings = { centre: [0, 0], a: [cos, -sin], b: [-sin, -cos], turn: [-cos, sin] };
  return bearings[part] as Point;
}

/** The pair after a grip on it has been dragged from one pixel to another. */
export function dragged(pair: Pair, grip: Grip, frame: Frame, from: Point, to: Point): Pair {
  const { which, part } = grip;
  const [ellipse, other] = [pair[which], pair[1 - which]];
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  if (part === "centre") {
    const x = draggedCoordinate(frame.x, ellipse.x, right, other.x);
    return changed(pair, which, { x, y: draggedCoordinate(frame.y, ellipse.y, down, other.y) });
  }
  if (part === "turn") {
    const [x, y] = toScreen(frame, centreOf(ellipse));
    const angleTo = (pixel: Point): number => Math.atan2(y - pixel[1], pixel[0] - x);
    const degrees = degreesOf(ellipse) + ((angleTo(to) - angleTo(from)) * 180) / Math.PI;
    const onAxis = 90 * Math.round(degrees / 90);
    const rounded = Math.abs(degrees - onAxis) < AXIS_PULL ? onAxis : Math.round(2 * degrees) / 2;
    return changed(pair, which, turnedTo(rounded));
  }
  const [outX, outY] = bearing(pair, grip);
  const length = ellipse[part] + lengthOf(frame.x, right * outX + down * outY);
  const precision = lengthOf(frame.x, PRECISION);
  const least = Math.min(ellipse[part], roundLength(precision / 2));
  return changed(pair, which, { [part]: Math.max(tidy(finite(length), precision), least) });
}

/** On the line that the map paints through the other centre, the coordinate is that centre's. */
function draggedCoordinate(axis: Axis, start: number, pixels: number, other: number): number {
  if (pixels === 0) return start;
  const pixel = pixelAt(axis, start) + pixels;
  if (Math.abs(pixel - pixelAt(axis, other)) <= SHARED_LINE + 1) return other;
  const coordinate = coordinateAt(axis, pixel);
  const precision = lengthOf(axis, PRECISION);
  return precision > 2 * ulp(coordinate) ? tidy(coordinate, precision) : coordinate;
}

/** The pair after so many presses of the arrow keys, to the right and upwards. */
export function nudged(pair: Pair, grip: Grip, frame: Frame, [right, up]: Point): Pair {
  const { which, part } = grip;
  const ellipse = pair[which];
  if (part === "centre") {
    const [x, y] = [nudge(frame.x, ellipse.x, right), nudge(frame.y, ellipse.y, up)];
    return changed(pair, which, { x, y });
  }
  if (part === "turn") {
    return changed(pair, which, turnedTo(Math.round(degreesOf(ellipse)) + up - right));
  }
  return changed(pair, which, { [part]: nudge(frame.x, ellipse[part], right + up) });
}

/** How far one press of an arrow key moves `value`; `undefined` stands for one ulp. */
export function keyStep(axis: Axis, value: number): number | undefined {
  const step = roundLength(lengthOf(axis, KEY_STEP));
  return axis.unit === ulp(axis.origin) || step < 2 * ulp(value) ? undefined : step;
}

function nudge(axis: Axis, value: number, presses: number): number {
  if (presses === 0) return value;
  const step = keyStep(axis, value);
  if (step === undefined) return stepped(value, presses);
  const moved = finite(value + presses * step);
  return step > 100 * ulp(moved) ? tidy(moved, step) : moved;
}
