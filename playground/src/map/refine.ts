// Computes a map in ever finer passes, and drops it when a newer one is wanted.

import type { Frame, Method } from "../generated/native";
import { type Pair, numbersOf } from "../model/pair";
import { cellsOf } from "../worker/cells";
import type { WorkerClient } from "../worker/client";
import { type Samples, samplesOf } from "./samples";

/** The sides of the cells in each pass, in pixels. */
const SIDES = [1, 2, 4, 8, 16, 32];
/** A map starts with the finest pass that takes at most this many milliseconds. */
const QUICK = 8;
/** The milliseconds between the first pass and the next. */
const REST = 30;

export interface Job {
  pair: Pair;
  frame: Frame;
  worker: WorkerClient;
  /** None stands for the visitor's function. */
  method: Method | undefined;
}

export interface Pass {
  job: Job;
  columns: Samples;
  rows: Samples;
  /** Row by row. */
  cells: Uint8Array;
  /** The side of a cell, in pixels. It is 1 in the last pass. */
  side: number;
  /** Why the visitor's function gave no answer, at the first position where it gave none. */
  excuse: string | undefined;
}

export function isOfSameMethod(left: Job, right: Job): boolean {
  return left.worker === right.worker && left.method === right.method;
}

/** The map does not depend on the second centre, so to drag that costs nothing. */
export function isSameMap(left: Job, right: Job): boolean {
  const key = ({ pair: [first, second], frame }: Job): string =>
    JSON.stringify([first, { ...second, x: 0, y: 0 }, frame]);
  return isOfSameMethod(left, right) && key(left) === key(right);
}

export class Refiner {
  /** The newest job. */
  wanted?: Job;
  private isFirstSlice = true;
  private isRunning = false;
  private wake?: () => void;
  /** The milliseconds that a cell took of late. The first cells wait for the compiler too. */
  private cost = 0.03;

  constructor(
    private readonly show: (pass: Pass) => void,
    private readonly fail: (job: Job, error: Error) => void,
  ) {}

  want(job: Job): void {
    this.wanted = job;
    this.wake?.();
    if (!this.isRunning) void this.run();
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    for (let done: Job | undefined; this.wanted && this.wanted !== done;) {
      const job = this.wanted;
      await this.refine(job).catch((error) => job === this.wanted && this.fail(job, error));
      done = job;
    }
    this.isRunning = false;
  }

  private async refine(job: Job): Promise<void> {
    const { pair, frame, worker, method } = job;
    // One pass of every job is shown, or a drag that never rests would never see a map.
    let hasShown = false;
    passes: for (let side = this.quickSide(frame); side >= 1;) {
      const columns = samplesOf(frame.x, side, pair[0].x);
      const rows = samplesOf(frame.y, side, pair[0].y);
      const grid = { pair: numbersOf(...pair), method, xs: columns.values, ys: rows.values };
      const cells = new Uint8Array(grid.xs.length * grid.ys.length);
      let excuse: string | undefined;
      for (let from = 0, slices = 0; from < cells.length; slices++) {
        if (job !== this.wanted && (hasShown || slices > 2)) return;
        if (!hasShown && this.quickSide(frame) > 2 * side) {
          // This method or this pair is far slower than the last one.
          side = this.quickSide(frame);
          continue passes;
        }
        // The worker is still booting when the page has loaded, so the first slice is done here.
        const slice = { ...grid, from };
        const reply = this.isFirstSlice ? cellsOf(slice) : await worker.request("cells", slice);
        this.isFirstSlice = false;
        cells.set(reply.cells, from);
        from += reply.cells.length;
        excuse ??= reply.excuse;
        // A browser's clock can be so coarse that a short slice seems to take no time.
        this.cost = Math.max(reply.milliseconds, 0.5) / reply.cells.length;
      }
      this.show({ job, columns, rows, cells, excuse, side });
      if (!hasShown && job === this.wanted) await this.rest();
      hasShown = true;
      side = Math.min(side / 2, this.quickSide(frame));
    }
  }

  /** In a drag the next job comes within a frame, and a finer pass would only take its time. */
  private rest(): Promise<void> {
    return new Promise((resolve) => setTimeout((this.wake = resolve), REST));
  }

  private quickSide({ x, y }: Frame): number {
    const isQuick = (side: number): boolean => (x.size * y.size * this.cost) / side ** 2 <= QUICK;
    return SIDES.find(isQuick) ?? Math.max(...SIDES);
  }
}
