// The visitor's function. Its code goes from the text box to a worker when they press Run, and
// nowhere else.

import { byId, sentence, setText } from "../dom";
import { type Truth, mark } from "../generated/native";
import { type Pair, numbersOf } from "../model/pair";
import { OWN, type Store } from "../model/state";
import { WorkerClient } from "../worker/client";
import type { Said } from "../worker/messages";
import type { AnyRow } from "./table";

/** The seconds that one call may take. */
const TIME_LIMIT = 2;

interface Reply extends Said {
  pair: Pair;
  /** Whether that pair collides. */
  truth: boolean;
}

export class OwnPanel {
  /** There is one from Run until Remove, even after it has been stopped. */
  worker?: WorkerClient;
  private readonly editor = byId<HTMLTextAreaElement>("code");
  /** The code that the worker has. */
  private code = "";
  private reply?: Reply;
  private whyStopped?: string;
  private isAsking = false;

  constructor(
    private readonly store: Store,
    private readonly wasm: Uint8Array,
  ) {
    this.editor.addEventListener("input", () => this.showStatus());
    byId("run").addEventListener("click", () => {
      this.code = this.editor.value;
      this.replaceWorker(new WorkerClient({ wasm: this.wasm, code: this.code }, TIME_LIMIT));
      store.set({ method: OWN });
    });
    byId("remove").addEventListener("click", () => {
      this.replaceWorker(undefined);
      byId("run").focus();
      store.set(store.state.method === OWN ? { method: "radius-sum" } : {});
    });
  }

  /** Its row of the table, if it has one. It asks the worker if the pair is new. */
  rows(truth: Truth): AnyRow[] {
    const { worker, reply, whyStopped } = this;
    const isLate = !whyStopped && reply?.pair !== this.store.state.pair;
    if (worker && isLate && !this.isAsking) void this.ask(worker, truth.collide);
    document.body.classList.toggle("own-is-late", isLate);
    this.showStatus();
    if (!worker) return [];
    if (whyStopped) return [{ method: OWN, mark: "no-answer", excuse: whyStopped }];
    // In a drag the reply is a frame behind. It may stand in, unless the truth has changed since.
    if (reply?.truth !== truth.collide) return [{ method: OWN }];
    const { says, excuse } = reply;
    return [{ method: OWN, collide: says, mark: mark(says, truth.collide), excuse }];
  }

  /** Reports that `worker` has stopped, unless a newer one has taken its place. */
  fail(worker: WorkerClient, error: Error): void {
    if (worker !== this.worker) return;
    this.whyStopped = error.message;
    this.store.set({});
  }

  private replaceWorker(worker: WorkerClient | undefined): void {
    this.worker?.stop(new Error("the function was replaced"));
    this.worker = worker;
    this.reply = this.whyStopped = undefined;
    byId("remove").hidden = !worker;
  }

  private async ask(worker: WorkerClient, truth: boolean): Promise<void> {
    const { pair } = this.store.state;
    this.isAsking = true;
    try {
      this.reply = { pair, truth, ...(await worker.request("ask", { pair: numbersOf(...pair) })) };
    } catch (error) {
      this.fail(worker, error as Error);
    }
    this.isAsking = false;
    this.store.set({});
  }

  private showStatus(): void {
    const edited = this.editor.value === this.code ? "" : " Press Run to use your changes.";
    setText(byId("own-status"), this.worker ? this.status() + edited : "");
  }

  private status(): string {
    if (this.whyStopped) return sentence(`your code was stopped: ${this.whyStopped}`);
    if (!this.reply) return "Running…";
    const { excuse } = this.reply;
    return excuse
      ? sentence(`on this pair, ${excuse}`)
      : "Your function is in the table and the map.";
  }
}
