// All that the page shows follows from one state, which the address can hold.

import type { Method } from "../generated/native";
import type { Pair, Point } from "./pair";

/** The visitor's function, as a row of the table. */
export const OWN = "own";
export type Choice = Method | typeof OWN;

export interface View {
  /**
   * A `whole` view keeps both ellipses in sight. A `zoomed` one is where the visitor put it. At
   * the `last-bit`, each cell is one f64 wide and one f64 high, whatever `level` says.
   */
  mode: "whole" | "zoomed" | "last-bit";
  centre: Point;
  /** The view is 2 to this power wide. The width itself can be beyond the range of f64. */
  level: number;
}

export interface State {
  pair: Pair;
  method: Choice;
  view: View;
  /** The step of the tour whose text is shown, from 0. */
  step: number | undefined;
}

export class Store {
  private readonly listeners: ((state: State) => void)[] = [];

  constructor(public state: State) {}

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener(this.state);
  }

  listen(listener: (state: State) => void): void {
    this.listeners.push(listener);
  }
}
