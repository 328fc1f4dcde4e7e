// The two ellipses, as the numbers that the WebAssembly reads.

import { directionAt, whyNotAnEllipse } from "../generated/native";
import { parseNumber, spell } from "./numbers";

export type Point = [number, number];

export const FIELDS = ["x", "y", "a", "b", "ux", "uy"] as const;
export type Ellipse = Record<(typeof FIELDS)[number], number>;
export type Pair = [Ellipse, Ellipse];

/** The place of an ellipse in its pair. */
export type Which = 0 | 1;
export const BOTH: Which[] = [0, 1];
export const ORDINALS = ["first", "second"];

export function numbersOf(...ellipses: Ellipse[]): number[] {
  return ellipses.flatMap((ellipse) => FIELDS.map((field) => ellipse[field]));
}

export function ellipseOf([x, y, a, b, ux, uy]: number[]): Ellipse {
  return { x, y, a, b, ux, uy };
}

export function pairOf(numbers: number[]): Pair {
  return [ellipseOf(numbers), ellipseOf(numbers.slice(FIELDS.length))];
}

export function centreOf({ x, y }: Ellipse): Point {
  return [x, y];
}

/** The pair with some numbers of one ellipse changed, or as it was if they are not an ellipse's. */
export function changed(pair: Pair, which: Which, change: Partial<Ellipse>): Pair {
  const ellipse = { ...pair[which], ...change };
  return whyNotAnEllipse(numbersOf(ellipse)) ? pair : (pair.with(which, ellipse) as Pair);
}

export function degreesOf({ ux, uy }: Ellipse): number {
  return (Math.atan2(uy, ux) * 180) / Math.PI;
}

export function turnedTo(degrees: number): Pick<Ellipse, "ux" | "uy"> {
  const [ux, uy] = directionAt(degrees);
  return { ux, uy };
}

/** Reads twelve numbers. It throws an error that names the ellipse and the field at fault. */
export function parsePair(texts: string[]): Pair {
  const ellipse = (which: Which): Ellipse => {
    const where = `in the ${ORDINALS[which]} ellipse,`;
    const own = texts.slice(which * FIELDS.length);
    const numbers = FIELDS.map((field, place) => parseNumber(own[place], `${where} ${field}`));
    const problem = whyNotAnEllipse(numbers);
    if (problem) throw new Error(`${where} ${problem}`);
    return ellipseOf(numbers);
  };
  return [ellipse(0), ellipse(1)];
}

export function explainCommand(pair: Pair): string {
  const quoted = pair.map((ellipse) => `"${numbersOf(ellipse).map(spell).join(" ")}"`);
  return `ellipse-lab explain ${quoted.join(" ")}`;
}
