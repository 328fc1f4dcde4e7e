// Runs the visitor's `collide(a, b)`. Only a worker does this, so it can always be stopped.

import type { Ellipse } from "../model/pair";
import type { Said } from "./messages";

export type OwnFunction = (first: Ellipse, second: Ellipse) => Said;

const LONGEST_MESSAGE = 200;
const EXPORTS = /^\s*export\s*(\{[^}]*\}|default\b|(?=\b(function|const|let|var|class)\b))/gm;

/**
 * What an ellipse inherits. A field such as `rx` would be undefined, every comparison with it
 * false, and the function would be blamed for missing collisions. So to read one is an error.
 */
const NO_OTHER_FIELDS = new Proxy(
  { toJSON: undefined },
  {
    get(target, name) {
      if (typeof name === "symbol" || name in target) return Reflect.get(target, name);
      throw new TypeError(`an ellipse has no field “${name}”, only x, y, a, b, theta, ux and uy`);
    },
  },
);

function argumentOf({ x, y, a, b, ux, uy }: Ellipse): object {
  return { __proto__: NO_OTHER_FIELDS, x, y, a, b, theta: Math.atan2(uy, ux), ux, uy };
}

export function compile(code: string): OwnFunction {
  // Code that is copied from a module runs as a script.
  const script = code.replace(EXPORTS, "");
  const find = "typeof collide === 'undefined' ? undefined : collide";
  const collide: unknown = globalThis.eval(`var module = {}, exports = {}; ${script}\n;${find}`);
  if (typeof collide !== "function") {
    throw new Error("it defines no function named collide; start with function collide(a, b)");
  }
  return (first, second) => {
    try {
      return read(collide(argumentOf(first), argumentOf(second)));
    } catch (thrown) {
      return { excuse: `it threw ${inWords(thrown)}` };
    }
  };
}

/** Anything but a yes or a no is no answer. Taken as falsy, `undefined` would pass for "apart". */
function read(result: unknown): Said {
  if (result === true || result === 1) return { says: true };
  if (result === false || result === 0) return { says: false };
  const what = result instanceof Promise ? "a promise" : inWords(result);
  return { excuse: `it returned ${what}, but must return true or false` };
}

export function inWords(value: unknown): string {
  try {
    const isData = typeof value === "string" || (value instanceof Object && !("stack" in value));
    return String((isData && JSON.stringify(value)) || value).slice(0, LONGEST_MESSAGE);
  } catch {
    return "a value that cannot be printed";
  }
}
