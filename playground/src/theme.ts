// The style sheet's colours, for what is drawn on a canvas.

const colours = new Map<string, string>();
const isDark = matchMedia("(prefers-color-scheme: dark)");
isDark.addEventListener("change", () => colours.clear());

/** The value of the variable `--name`, as #rrggbb. */
export function colour(name: string): string {
  const known = colours.get(name);
  if (known !== undefined) return known;
  const value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  colours.set(name, value);
  return value;
}

export function onThemeChange(listener: () => void): void {
  isDark.addEventListener("change", listener);
}
