// Reads and writes f64s, and steps from one to the next.

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const LONGEST_QUOTE = 30;

/** The nearest f64 to a decimal. `name` says in an error what the number is for. */
export function parseNumber(text: string, name: string): number {
  const plain = text.trim().replaceAll("\u2212", "-");
  if (plain === "") throw new Error(`${name} is empty; write a number such as -1.5 or 2e-3`);
  if (!DECIMAL.test(plain)) {
    throw new Error(`${name} is ${quote(text)}; write a number such as -1.5 or 2e-3`);
  }
  if (!Number.isFinite(Number(plain))) {
    throw new Error(`${name} is ${quote(text)}, but the largest f64 is about 1.8e308`);
  }
  return Number(plain);
}

export function quote(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

/** The shortest text that reads back as the same bits. It has no plus sign, which links mangle. */
export function spell(value: number): string {
  return Object.is(value, -0) ? "-0" : String(value).replace("+", "");
}

/** A number for reading, to a few significant digits. */
export function short(value: number, digits = 3): string {
  if (Number.isNaN(value)) return "unknown";
  if (!Number.isFinite(value)) return "beyond the range of f64";
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-3 && size < 1e5)) return String(Number(value.toPrecision(digits)));
  return value.toExponential(digits - 1).replace(/\.?0*e\+?/, "e");
}

/** `toLocaleString` would do, but its first call delays the page by several frames. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  const number = count === Infinity ? "infinitely many" : withCommas(count);
  return `${number} ${noun}${count === 1 ? "" : "s"}`;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function finite(value: number): number {
  return clamp(value, -Number.MAX_VALUE, Number.MAX_VALUE);
}

const float = new Float64Array(1);
const bits = new BigInt64Array(float.buffer);

/** The finite f64 that is `steps` places above `value`, or below it if `steps` is negative. */
export function stepped(value: number, steps: number): number {
  float[0] = Math.abs(value);
  const place = (value < 0 ? -bits[0] : bits[0]) + BigInt(steps);
  bits[0] = place < 0n ? -place : place;
  const size = Number.isFinite(float[0]) ? float[0] : Number.MAX_VALUE;
  return place < 0n ? -size : size;
}

/** The distance from the size of `value` to the next larger f64. */
export function ulp(value: number): number {
  const size = Math.min(Math.abs(value), stepped(Number.MAX_VALUE, -1));
  return stepped(size, 1) - size;
}

/** The largest of 1, 2 and 5 times a power of ten that is at most `limit`. */
export function roundLength(limit: number): number {
  const exponent = Math.floor(Math.log10(clamp(limit, Number.MIN_VALUE, Number.MAX_VALUE)));
  const lengths = [5, 2, 1].map((digit) => Number(`${digit}e${exponent}`));
  return lengths.find((length) => length <= limit) || Number.MIN_VALUE;
}

/** The shortest decimal that differs from `value` by less than `precision`. */
export function tidy(value: number, precision: number): number {
  const exponent = Math.floor(Math.log10(precision));
  const digits = Math.round(value / 10 ** exponent);
  return Number.isSafeInteger(digits) ? finite(Number(`${digits}e${exponent}`)) : value;
}
