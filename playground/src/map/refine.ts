// Computes a map in ever finer passes, and drops it when a newer one is wanted.

import type { Frame, Method } from "../generated/native";
import { type Pair, numbersOf } from "../model/pair";
import type { WorkerClient } from "../worker/client";
import { type Samples, samplesOf } from "./samples";

/** The side of a cell in the first pass, in pixels. That pass mainly measures a cell's cost. */
const COARSEST = 32;
/** A pass is skipped if a finer one would take at most this many milliseconds. */
const QUICK = 16;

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
  isLast: boolean;
  /** Why the visitor's function gave no answer, at the first position where it gave none. */
  excuse: string | undefined;
}

/** The map does not depend on the second centre, so to drag that costs nothing. */
function isSameMap(left: Job, right: Job): boolean {
  const key = ({ pair: [first, second], frame, method }: Job): string =>
    JSON.stringify([first, { ...second, x: 0, y: 0 }, frame, method]);
  return left.worker === right.worker && key(left) === key(right);
}

export class Refiner {
  private wanted?: Job;
  private isRunning = false;

  constructor(
    private readonly show: (pass: Pass, isWanted: boolean) => void,
    private readonly fail: (job: Job, error: Error) => void,
  ) {}

  /** Asks for a map, and says whether it is a new one. */
  want(job: Job): boolean {
    if (this.wanted && isSameMap(this.wanted, job)) return false;
    this.wanted = job;
    if (!this.isRunning) void this.run();
    return true;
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
    for (let side = COARSEST; side >= 1;) {
      const columns = samplesOf(frame.x, side, pair[0].x);
      const rows = samplesOf(frame.y, side, pair[0].y);
      const grid = { pair: numbersOf(...pair), method, xs: columns.values, ys: rows.values };
      const cells = new Uint8Array(grid.xs.length * grid.ys.length);
      let milliseconds = 0;
      let excuse: string | undefined;
      for (let from = 0; from < cells.length;) {
        if (job !== this.wanted && (hasShown || milliseconds > 2 * QUICK)) return;
        const reply = await worker.request("cells", { ...grid, from });
        cells.set(reply.cells, from);
        from += reply.cells.length;
        milliseconds += reply.milliseconds;
        excuse ??= reply.excuse;
      }

      // A browser's clock can be so coarse that a short pass seems to take no time.
      const costAt = (finer: number): number => Math.max(milliseconds, 0.2) * (side / finer) ** 2;
      const quickSide = [1, 2, 4, 8, 16].find((finer) => finer < side && costAt(finer) <= QUICK);
      if (side < COARSEST || quickSide === undefined) {
        this.show({ job, columns, rows, cells, excuse, isLast: side === 1 }, job === this.wanted);
        hasShown = true;
      }
      side = quickSide ?? side / 2;
    }
  }
}
