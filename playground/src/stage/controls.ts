// The buttons, the slider and the keys that move and zoom the stage.

import { byId } from "../dom";
import { snappedCentre } from "../generated/native";
import { type Pair, type Point, centreOf, changed, numbersOf } from "../model/pair";
import { viewAt, wholeView, zoomedTo } from "../view/zoom";
import { nudged } from "./edits";
import type { Stage } from "./stage";

/** A button or a key zooms by this many doublings. */
const ZOOM_STEP = 2;
/** The milliseconds that the dive to the last bit takes. */
const DIVE = 2000;
const WITH_SHIFT = 10;

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function attachControls(stage: Stage, complain: (problem: string) => void): void {
  const { store } = stage;
  /** Ends the dive that is under way, at the last bit. */
  let finishDive: (() => void) | undefined;

  const focusStage = (): void => stage.element.focus({ preventScroll: true });
  const zoomTo = (level: number): void =>
    store.set({ view: zoomedTo(level, store.state.view, store.state.pair, stage.size) });

  function snap(): void {
    const { pair } = store.state;
    try {
      const [x, y] = snappedCentre(numbersOf(...pair));
      stage.follow(changed(pair, 1, { x, y }));
    } catch (error) {
      complain(`The pair cannot snap: ${(error as Error).message}.`);
    }
  }

  function straighten(): void {
    focusStage();
    stage.follow(store.state.pair.map((ellipse) => ({ ...ellipse, ux: 1, uy: 0 })) as Pair);
  }

  function dive(): void {
    const { pair, view: from } = store.state;
    const end = viewAt(pair, centreOf(pair[1]), -Infinity, stage.size);
    const started = performance.now();
    let shown = store.state;
    const finish = (): void => {
      finishDive = undefined;
      if (store.state === shown) store.set({ view: end });
    };
    const next = (): void => {
      // Any other change to the page ends the dive where it is.
      if (finishDive !== finish || store.state !== shown) return;
      const share = (performance.now() - started) / DIVE;
      if (share >= 1) return finish();
      const level = from.level + (end.level - from.level) * share * share * (3 - 2 * share);
      store.set({ view: zoomedTo(level, wholeView(pair, stage.size), pair, stage.size) });
      shown = store.state;
      requestAnimationFrame(next);
    };
    finishDive = finish;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (isCalm || from.mode === "last-bit") finish();
    else next();
  }

  const zoomIn = (): void => zoomTo(store.state.view.level - ZOOM_STEP);
  const zoomOut = (): void => zoomTo(store.state.view.level + ZOOM_STEP);
  const showWhole = (): void => store.set({ view: wholeView(store.state.pair, stage.size) });
  const buttons = {
    snap,
    "zoom-in": zoomIn,
    "zoom-out": zoomOut,
    whole: showWhole,
    dive,
    straighten,
  };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);

  // The slider counts doublings from the whole pair.
  const slider = byId<HTMLInputElement>("zoom");
  slider.addEventListener("input", () => {
    const depth = slider.value === slider.max ? Infinity : slider.valueAsNumber;
    zoomTo(wholeView(store.state.pair, stage.size).level - depth);
  });

  // A control that was used with the mouse would keep the arrow keys, which are for the picture.
  for (const id of ["methods", "zoom"]) {
    byId(id).addEventListener("pointerup", () => setTimeout(focusStage));
  }

  const keys: Record<string, () => void> = { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: showWhole };
  document.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || !isForStage(target)) return;
    const arrow = ARROWS[event.key];
    if (!arrow && !keys[event.key]) return;
    event.preventDefault();
    finishDive?.();
    if (!arrow) return keys[event.key]();
    const grip = stage.handles.gripOf(target) ?? { which: 1, part: "centre" };
    const presses = arrow.map((it) => it * (event.shiftKey ? WITH_SHIFT : 1)) as Point;
    stage.follow(nudged(store.state.pair, grip, stage.frame, presses));
  });

  /** Fields keep their keys. With nothing in focus they scroll, except at the last bit. */
  function isForStage(target: HTMLElement): boolean {
    if (target === document.body) return store.state.view.mode === "last-bit";
    return !target.matches("input") && target.closest("#stage, #controls, #tour") !== null;
  }
}
