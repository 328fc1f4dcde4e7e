// The mouse, the wheel and fingers on the stage.

import { byId } from "../dom";
import { clamp } from "../model/numbers";
import { type Point, changed } from "../model/pair";
import type { State } from "../model/state";
import { toPlane } from "../view/frame";
import { panned, zoomedAbout } from "../view/zoom";
import { type Grip, dragged } from "./edits";
import type { Stage } from "./stage";

/** A press that moves by fewer pixels than this is a tap. */
const TAP = 4;
/** How many doublings a pinch zooms for each doubling of its width. There are about 50 to go. */
const PINCH_GAIN = 3;
/** The pixels of scrolling for one doubling, and the most doublings for one event. */
const WHEEL = 40;
const MOST_WHEEL = 1.5;

interface Drag {
  /** With no grip, the view is dragged. */
  grip: Grip | undefined;
  from: Point;
  start: State;
  hasMoved: boolean;
}

export function attachPointer(stage: Stage): void {
  const { element, store } = stage;
  const pointers = new Map<number, Point>();
  let drag: Drag | undefined;

  const pixelOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const gripAt = (target: EventTarget | null, pixel: Point): Grip | undefined => {
    const which = stage.ellipseAt(pixel);
    const body: Grip | undefined = which === undefined ? undefined : { which, part: "centre" };
    return stage.handles.gripOf(target) ?? body;
  };
  const zoom = (pixel: Point, levels: number): void => {
    const { view, pair } = store.state;
    store.set({ view: zoomedAbout(pixel, levels, view, pair, stage.size) });
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || event.target === byId("inset")) return;
    const from = pixelOf(event);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, from);
    element.setPointerCapture(event.pointerId);
    const grip = gripAt(event.target, from);
    drag = pointers.size === 1 ? { grip, from, start: store.state, hasMoved: false } : undefined;
  });

  element.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(event);
    const before = pointers.get(event.pointerId);
    if (before === undefined) {
      const isFree = store.state.view.mode !== "whole";
      element.style.cursor = gripAt(event.target, pixel) ? "grab" : isFree ? "crosshair" : "";
      return;
    }
    pointers.set(event.pointerId, pixel);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(other, before, pixel);
    else if (drag) move(drag, pixel);
  });

  function pinch(other: Point, before: Point, now: Point): void {
    const apart = ([x, y]: Point): number => Math.max(Math.hypot(x - other[0], y - other[1]), 1);
    const middle: Point = [(other[0] + now[0]) / 2, (other[1] + now[1]) / 2];
    zoom(middle, PINCH_GAIN * Math.log2(apart(before) / apart(now)));
  }

  function move(drag: Drag, pixel: Point): void {
    const { grip, from, start } = drag;
    const by: Point = [pixel[0] - from[0], pixel[1] - from[1]];
    drag.hasMoved ||= Math.hypot(...by) >= (grip ? 1 : TAP);
    if (!drag.hasMoved) return;
    if (grip) {
      const to = pixel.map((value, i) => clamp(value, 0, stage.size[i])) as Point;
      store.set({ pair: dragged(start.pair, grip, stage.frame, from, to) });
    } else if (start.view.mode !== "whole") {
      store.set({ view: panned(start.view, by, stage.size) });
    }
  }

  function release(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    const { pair, view } = store.state;
    if (drag?.grip && view.mode === "whole") {
      stage.follow(pair);
    } else if (drag && !drag.grip && !drag.hasMoved && event.type === "pointerup") {
      const [x, y] = toPlane(stage.frame, drag.from);
      if (stage.isCloseUp) stage.follow(changed(pair, 1, { x, y }));
    }
    drag = undefined;
  }
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);

  // A finger on the empty part of the whole view scrolls the page, as it does anywhere else.
  const keepTouch = (event: TouchEvent): void => {
    const isOurs = event.touches.length > 1 || drag?.grip || store.state.view.mode !== "whole";
    if (isOurs && event.cancelable) event.preventDefault();
  };
  element.addEventListener("touchstart", keepTouch, { passive: false });

  // So does the wheel, unless Ctrl is held. A trackpad's pinch comes as a wheel with Ctrl.
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    if (!drag) zoom(pixelOf(event), clamp(event.deltaY / WHEEL, -MOST_WHEEL, MOST_WHEEL));
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}
