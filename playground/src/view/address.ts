// The state as the part of an address after the #. docs/guide/playground.md describes it.

import { type Method, methods } from "../generated/native";
import { clamp, parseNumber, quote, spell } from "../model/numbers";
import { FIELDS, type Pair, type Point, centreOf, numbersOf, parsePair } from "../model/pair";
import { OWN, type State, type View } from "../model/state";
import { TOUR } from "../model/tour";
import type { Size } from "./frame";
import { viewAt, wholeView } from "./zoom";

const KEYS = ["pair", "method", "zoom", "at"];
const FORM = `#pair=${FIELDS},${FIELDS}`;

export function addressOf({ pair, method, view }: State): string {
  const parts = [`pair=${numbersOf(...pair).map(spell)}`];
  if (method !== OWN) parts.push(`method=${method}`);
  if (view.mode !== "whole") {
    const width = clamp(2 ** view.level, Number.MIN_VALUE, 1e308);
    parts.push(`zoom=${view.mode === "last-bit" ? "ulp" : spell(Number(width.toPrecision(4)))}`);
    if (`${view.centre}` !== `${centreOf(pair[1])}`) parts.push(`at=${view.centre.map(spell)}`);
  }
  return parts.join("&");
}

export function stateOfStep(step: number, size: Size): State {
  return stateOf(TOUR[step].address, size).state;
}

/** What an address asks for, and a sentence on each part of it that could not be used. */
export function stateOf(address: string, size: Size): { state: State; problems: string[] } {
  if (address === "") return { state: stateOfStep(0, size), problems: [] };
  // A plus is a number's sign here, and not a space.
  const parts = new URLSearchParams(address.replaceAll("+", "%2B"));
  const problems: string[] = [];
  const read = <T>(key: string, parse: (text: string) => T): T | undefined => {
    const [text, ...again] = parts.getAll(key);
    try {
      if (again.length > 0) throw new Error("it is given more than once");
      return text === undefined ? undefined : parse(text);
    } catch (error) {
      problems.push(`The address has a bad “${key}”: ${(error as Error).message}.`);
      return undefined;
    }
  };

  const pair = read("pair", (text) => parsePair(listOf(text, 2 * FIELDS.length)));
  if (pair === undefined) {
    if (!parts.has("pair")) problems.push("The address has no pair.");
    problems.push(`It should start with ${FORM}. The page shows the tour’s first pair instead.`);
    return { state: stateOfStep(0, size), problems };
  }
  const method = read("method", parseMethod) ?? "radius-sum";
  const level = read("zoom", parseLevel);
  const centre = read("at", parsePoint);
  const step = stepWith(pair);
  const unknown = [...parts.keys()].find((key) => !KEYS.includes(key));
  if (unknown !== undefined) {
    problems.push(`The address has ${quote(unknown)}, but its parts can be ${KEYS.join(", ")}.`);
  }
  if (problems.length > 0) problems.push("The page shows the pair, and ignores that part.");
  return { state: { pair, method, view: viewOf(pair, centre, level, size), step }, problems };
}

/** The step of the tour that starts with this pair, if there is one. */
function stepWith(pair: Pair): number | undefined {
  const start = `pair=${numbersOf(...pair).map(spell)}&`;
  const step = TOUR.findIndex(({ address }) => address.startsWith(start));
  return step < 0 ? undefined : step;
}

function viewOf(pair: Pair, at: Point | undefined, level: number | undefined, size: Size): View {
  const whole = wholeView(pair, size);
  if (at === undefined && level === undefined) return whole;
  return viewAt(pair, at ?? centreOf(pair[1]), level ?? whole.level, size);
}

function listOf(text: string, count: number): string[] {
  const items = text === "" ? [] : text.split(",");
  if (items.length === count) return items;
  throw new Error(`it needs ${count} numbers with commas between them, but has ${items.length}`);
}

function parseMethod(text: string): Method {
  const method = methods().find((name) => name === text);
  if (method === undefined) throw new Error(`${quote(text)} is not one of ${methods().join(", ")}`);
  return method;
}

function parseLevel(text: string): number {
  if (text === "ulp") return -Infinity;
  const width = parseNumber(text, "the width of the view");
  if (width <= 0) throw new Error("it must be “ulp”, or a width that is greater than 0");
  return Math.log2(width);
}

function parsePoint(text: string): Point {
  const [x, y] = listOf(text, 2);
  return [parseNumber(x, "x"), parseNumber(y, "y")];
}
