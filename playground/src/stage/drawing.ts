// The picture of a pair: its ellipses, the truth, and the selected method's reasoning.

import type { Guide, Truth } from "../generated/native";
import { ORDINALS, type Pair, type Point, numbersOf } from "../model/pair";
import { type Pen, arrow, circle, cross } from "./pen";

export interface Scene {
  pair: Pair;
  truth: Truth;
  guides: Guide[];
  /** The common points that the selected method reports. */
  reported: Point[];
}

/** Draws a scene, with marks of `scale` times their usual size. It returns the two outlines. */
export function drawScene(pen: Pen, scene: Scene, scale = 1): Path2D[] {
  const outlines = scene.pair.map((ellipse) => pen.ellipse(numbersOf(ellipse)));
  const paths = outlines.map(({ path }) => path);
  // An ellipse that covers the whole stage would only tint the map.
  outlines.forEach(({ path, isOnScreen }, i) => isOnScreen && pen.fill(path, ORDINALS[i], "1c"));
  if (outlines.some(({ isOnScreen }) => isOnScreen)) drawSharedArea(pen, paths);
  paths.forEach((path, i) => pen.stroke(path, { colour: ORDINALS[i], width: 2 * scale }));
  for (const guide of scene.guides) drawGuide(pen, guide, scale);
  drawContact(pen, scene.truth, scale);
  for (const pixel of pen.visible(scene.reported)) drawReported(pen, pixel, scale);
  for (const pixel of pen.visible(scene.truth.common.listed)) {
    pen.stroke(circle(pixel, 2.5 * scale), { colour: "ink", width: 2 * scale });
    pen.fill(circle(pixel, 2.5 * scale), "ink");
  }
  return paths;
}

function drawSharedArea(pen: Pen, [first, second]: Path2D[]): void {
  pen.context.save();
  pen.context.clip(first);
  pen.fill(second, "shared", "80");
  pen.context.restore();
}

function drawReported(pen: Pen, pixel: Point, scale: number): void {
  pen.stroke(cross(pixel, 7 * scale), { colour: "reported", width: 2 * scale });
}

function drawGuide(pen: Pen, guide: Guide, scale: number): void {
  const owner = "owner" in guide ? guide.owner : undefined;
  const colour = owner === undefined ? "ink" : ORDINALS[owner];
  const dashed = { colour, width: 1.25 * scale, dashes: [5, 5] };
  switch (guide.kind) {
    case "line":
      return pen.stroke(pen.line(guide.ends), dashed);
    case "radius":
      return pen.stroke(pen.line(guide.ends), { colour, width: 5 * scale });
    case "polygon":
      return pen.stroke(pen.line([...guide.corners, guide.corners[0]]), dashed);
    case "ellipse":
      return pen.stroke(pen.ellipse(guide.numbers).path, dashed);
    case "point":
      return pen.visible([guide.at]).forEach((pixel) => drawReported(pen, pixel, scale));
  }
}

/** The shortest move to a contact, as a dotted line, and the normal at the first outline. */
function drawContact(pen: Pen, { contactPoints, normal: [right, up] }: Truth, scale: number): void {
  const stroke = { colour: "normal", width: 2 * scale };
  pen.stroke(pen.line(contactPoints), { ...stroke, dashes: [0.1, 5] });
  for (const pixel of pen.visible([contactPoints[0]])) {
    pen.stroke(arrow(pixel, [right, -up], 32 * scale), stroke);
  }
}
