// The stage: the large picture, the small one of the whole pair, and the handles.

import { byId, cleared } from "../dom";
import type { Frame } from "../generated/native";
import { type Pair, type Point, type Which, centreOf } from "../model/pair";
import type { State, Store } from "../model/state";
import { type Size, frameOf, isOnStage, toScreen } from "../view/frame";
import { following, isCloseUp, wholeView } from "../view/zoom";
import { type Scene, drawScene } from "./drawing";
import { drawGrid } from "./grid";
import { Handles } from "./handles";
import { Pen, circle } from "./pen";

/** A thin ellipse can be picked up this many pixels from its outline. */
const REACH = 10;
/** The small picture's sides, as a share of the stage's. */
const INSET = 0.3;

export function stageSize(): Size {
  const { clientWidth, clientHeight } = byId("stage");
  return [Math.max(clientWidth, 1), Math.max(clientHeight, 1)];
}

export class Stage {
  readonly element = byId("stage");
  readonly handles = new Handles(this.element);
  size = stageSize();
  private drawn?: { pen: Pen; outlines: Path2D[] };

  constructor(readonly store: Store) {
    new ResizeObserver(() => {
      if (`${stageSize()}` === `${this.size}`) return;
      this.size = stageSize();
      const { pair, view } = store.state;
      store.set({ view: view.mode === "whole" ? wholeView(pair, this.size) : view });
    }).observe(this.element);
  }

  get frame(): Frame {
    return frameOf(this.store.state.view, this.size);
  }

  get isCloseUp(): boolean {
    return isCloseUp(this.store.state.view, this.store.state.pair, this.size);
  }

  /** Shows a changed pair, and moves the view if that has left it. */
  follow(pair: Pair): void {
    this.store.set({ pair, view: following(this.store.state.view, pair, this.size) });
  }

  draw(state: State, scene: Scene): void {
    const pen = new Pen(cleared(byId("shapes"), this.size), this.frame);
    drawGrid(pen);
    this.drawn = { pen, outlines: drawScene(pen, scene) };
    this.handles.place(state.pair, pen.frame);
    this.element.dataset.view = state.view.mode;
    const inset = byId<HTMLCanvasElement>("inset");
    inset.hidden = !this.isCloseUp;
    if (!inset.hidden) this.drawInset(inset, state, scene);
  }

  /** The whole pair, with a ring where the large picture is. */
  private drawInset(canvas: HTMLCanvasElement, { pair, view }: State, scene: Scene): void {
    const size = this.size.map((side) => Math.round(side * INSET)) as Size;
    const whole = wholeView(pair, size);
    const pen = new Pen(cleared(canvas, size), frameOf(whole, size));
    // A spot that the wheel zooms on keeps its place on the screen, so this goes to the other side.
    const isElsewhere = !isOnStage(this.frame, toScreen(this.frame, centreOf(pair[1])));
    canvas.classList.toggle("left", isElsewhere && view.centre[0] > whole.centre[0]);
    drawScene(pen, scene, 0.6);
    pen.stroke(circle(toScreen(pen.frame, view.centre), 5), { colour: "ink", width: 1 });
  }

  /** The ellipse at a pixel. That is the second, unless the first is there and much smaller. */
  ellipseAt([x, y]: Point): Which | undefined {
    if (!this.drawn || this.isCloseUp) return undefined;
    const { context } = this.drawn.pen;
    const { outlines } = this.drawn;
    const { a, d } = context.getTransform();
    context.setLineDash([]);
    context.lineWidth = 2 * REACH;
    const [first, second] = this.store.state.pair;
    const order: Which[] = first.a / second.a < 0.5 * (second.b / first.b) ? [0, 1] : [1, 0];
    const isAt = (path: Path2D): boolean =>
      context.isPointInPath(path, a * x, d * y) || context.isPointInStroke(path, a * x, d * y);
    return order.find((which) => isAt(outlines[which]));
  }
}
