// The visitor's function. Its code goes from the text box to a worker when they press Run, and
// nowhere else.

import { byId, sentence, setText } from "../dom";
import { mark } from "../generated/native";
import { type Pair, numbersOf } from "../model/pair";
import { OWN, type Store } from "../model/state";
import { WorkerClient } from "../worker/client";
import type { AnyRow } from "./table";

/** The seconds that one call may take. */
const TIME_LIMIT = 2;

export class OwnPanel {
  /** There is one from Run until Remove, even after it has been stopped. */
  worker?: WorkerClient;
  private latest: AnyRow = { method: OWN, mark: "no-answer" };
  private asked?: Pair;
  private isAsking = false;

  constructor(
    private readonly store: Store,
    private readonly wasm: Uint8Array,
  ) {
    byId("run").addEventListener("click", () => this.run());
    byId("remove").addEventListener("click", () => {
      this.replaceWorker(undefined, "");
      byId("run").focus();
      store.set(store.state.method === OWN ? { method: "radius-sum" } : {});
    });
  }

  /** Its row of the table. That may be for the pair of a moment ago, until the worker answers. */
  rows(): AnyRow[] {
    if (this.worker && !this.isAsking && this.asked !== this.store.state.pair) void this.ask();
    document.body.classList.toggle("own-is-late", this.isAsking);
    return this.worker ? [this.latest] : [];
  }

  /** Reports that `worker` has stopped, unless a newer one has taken its place. */
  fail(worker: WorkerClient, error: Error): void {
    if (worker !== this.worker) return;
    this.latest = { method: OWN, mark: "no-answer", excuse: error.message };
    const status = sentence(`your code was stopped: ${error.message}`);
    setText(byId("own-status"), `${status} Press Run to try again.`);
    this.store.set({});
  }

  private run(): void {
    const code = byId<HTMLTextAreaElement>("code").value;
    this.replaceWorker(new WorkerClient({ wasm: this.wasm, code }, TIME_LIMIT), "Running…");
    this.store.set({ method: OWN });
  }

  private replaceWorker(worker: WorkerClient | undefined, status: string): void {
    this.worker?.stop(new Error("the function was replaced"));
    this.worker = worker;
    this.latest = { method: OWN, mark: "no-answer" };
    this.asked = undefined;
    byId("remove").hidden = !worker;
    setText(byId("own-status"), status);
  }

  private async ask(): Promise<void> {
    const worker = this.worker as WorkerClient;
    this.asked = this.store.state.pair;
    this.isAsking = true;
    const pair = numbersOf(...this.asked);
    try {
      const { says, excuse } = await worker.request("ask", { pair });
      this.latest = { method: OWN, collide: says, mark: mark(pair, says), excuse };
      const joined = "your function is in the table, and its map is above";
      setText(byId("own-status"), sentence(excuse ? `on this pair, ${excuse}` : joined));
    } catch (error) {
      this.fail(worker, error as Error);
    }
    this.isAsking = false;
    this.store.set({});
  }
}
