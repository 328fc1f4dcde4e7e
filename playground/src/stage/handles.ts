// The handles of the two ellipses. They are buttons, so that a keyboard reaches them too.

import { create } from "../dom";
import type { Frame } from "../generated/native";
import { BOTH, ORDINALS, type Pair, type Point, centreOf } from "../model/pair";
import { isOnStage, pixelsOf, toScreen } from "../view/frame";
import { type Grip, PARTS, type Part, bearing } from "./edits";

/** The handles of a small ellipse stay this many pixels from its centre, clear of each other. */
const LEAST_DISTANCE = 26;

const ACTIONS: Record<Part, string> = {
  centre: "Move",
  a: "Stretch the semi-axis a of",
  b: "Stretch the semi-axis b of",
  turn: "Turn",
};

export class Handles {
  private readonly grips = new Map<HTMLElement, Grip>();

  constructor(parent: HTMLElement) {
    for (const which of BOTH) {
      for (const part of PARTS) {
        const label = `${ACTIONS[part]} the ${ORDINALS[which]} ellipse`;
        const button = create("button", {
          id: `${ORDINALS[which]}-${part}-handle`,
          class: `handle ${ORDINALS[which]} ${part}`,
          title: label,
          "aria-label": `${label} with the arrow keys`,
        });
        this.grips.set(parent.appendChild(button), { which, part });
      }
    }
  }

  gripOf(target: EventTarget | null): Grip | undefined {
    return this.grips.get(target as HTMLElement);
  }

  place(pair: Pair, frame: Frame): void {
    for (const [button, grip] of this.grips) {
      const [x, y] = pixelOf(pair, grip, frame);
      // A handle that is in use stays, since a hidden one would lose the keyboard's focus.
      const isShown = isOnStage(frame, [x, y]);
      button.hidden = !isShown && button !== document.activeElement;
      button.style.opacity = isShown ? "" : "0";
      if (isShown) button.style.translate = `${x}px ${y}px`;
    }
  }
}

function pixelOf(pair: Pair, grip: Grip, frame: Frame): Point {
  const ellipse = pair[grip.which];
  const [x, y] = toScreen(frame, centreOf(ellipse));
  if (grip.part === "centre") return [x, y];
  const length = grip.part === "b" ? ellipse.b : ellipse.a;
  const out = (axis: Frame["x"], share: number): number =>
    share && share * Math.max(pixelsOf(axis, length), LEAST_DISTANCE);
  const [right, down] = bearing(pair, grip);
  return [x + out(frame.x, right), y + out(frame.y, down)];
}
