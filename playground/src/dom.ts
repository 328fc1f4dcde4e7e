// Small tools for the page's elements. Nothing here writes HTML, so all text stays text.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** An unchanged text is left alone, so that it costs no layout and is not announced again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The same for a text in which backticks mark code. */
export function setProse(element: Element, text: string): void {
  const parts = text.split("`");
  if (element.textContent === parts.join("")) return;
  element.replaceChildren(...parts.map((part, i) => (i % 2 ? create("code", {}, part) : part)));
}

export function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** A cleared context that draws in CSS pixels, as sharply as the screen allows. */
export function cleared(canvas: HTMLCanvasElement, size: number[]): CanvasRenderingContext2D {
  const [width, height] = size.map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(width / size[0], 0, 0, height / size[1], 0, 0);
  context.clearRect(0, 0, size[0], size[1]);
  return context;
}
