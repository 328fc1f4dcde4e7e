// The map under the ellipses, and its key.

import { byId, create, sentence, setText } from "../dom";
import { Cell } from "../generated/native";
import { counted, withCommas } from "../model/numbers";
import { onThemeChange } from "../theme";
import { CERTIFIED_NAMES, KINDS } from "./kinds";
import { align, paint } from "./picture";
import { type Job, type Pass, Refiner, isOfSameMethod, isSameMap } from "./refine";

/** The milliseconds for which the last map may stand in for the next one of the same method. */
const PATIENCE = 300;

export class VerdictMap {
  private readonly canvas = byId<HTMLCanvasElement>("map");
  private readonly refiner = new Refiner(
    (pass) => this.show(pass),
    (job, error) => this.fail(job, error),
  );
  private painted?: Pass;
  private timer?: number;

  /** `onFailure` hears of a worker that stopped in the middle of a map. */
  constructor(private readonly onFailure: (job: Job, error: Error) => void) {
    onThemeChange(() => this.painted && paint(this.canvas, this.painted));
  }

  update(job: Job): void {
    if (this.refiner.wanted && isSameMap(this.refiner.wanted, job)) return;
    this.canvas.dataset.state = "waiting";
    if (this.painted && isOfSameMethod(this.painted.job, job)) {
      align(this.canvas, this.painted, job.frame);
      this.clearSoon();
    } else {
      this.clear();
    }
    this.refiner.want(job);
  }

  private show(pass: Pass): void {
    const wanted = this.refiner.wanted ?? pass.job;
    if (!isOfSameMethod(pass.job, wanted)) return;
    this.stopTimer();
    this.painted = pass;
    paint(this.canvas, pass);
    align(this.canvas, pass, wanted.frame);
    showKey(pass);
    if (pass.job === wanted) this.canvas.dataset.state = pass.side === 1 ? "finished" : "refining";
    else this.clearSoon();
  }

  private fail(job: Job, error: Error): void {
    this.clear(sentence(`there is no map: ${error.message}`));
    this.canvas.dataset.state = "failed";
    this.onFailure(job, error);
  }

  private clear(note = "The map is being computed…"): void {
    this.stopTimer();
    this.painted = undefined;
    this.canvas.hidden = true;
    byId("map-key").replaceChildren();
    setText(byId("map-note"), note);
  }

  private clearSoon(): void {
    this.timer ??= setTimeout(() => this.clear(), PATIENCE);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}

function showKey({ job, cells, side, excuse }: Pass): void {
  const counts = new Uint32Array(Object.keys(KINDS).length);
  for (let place = 0; place < cells.length; place++) counts[cells[place]]++;
  const entry = (cell: Cell): HTMLElement => {
    const { colour, name } = KINDS[cell];
    const own = job.method === "certified" ? CERTIFIED_NAMES[cell] : undefined;
    const swatch = create("i", { class: "swatch", style: `background: var(--${colour})` });
    const count = create("span", { class: "count" }, withCommas(counts[cell]));
    return create("li", { "data-kind": colour }, swatch, `${own ?? name} `, count);
  };
  byId("map-key").replaceChildren(...[...counts.keys()].filter((it) => counts[it]).map(entry));
  const total = `${counted(cells.length, "position")} tried${side === 1 ? "" : " so far"}.`;
  const why = excuse ? ` Where your function gave no answer, ${excuse}.` : "";
  setText(byId("map-note"), total + why);
}
