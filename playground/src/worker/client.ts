// The page's end of a worker.

import type { Envelope, Kind, Replies, Requests } from "./messages";

/** The worker's script, which the build puts here. */
declare const WORKER_SCRIPT: string;
const SCRIPT_URL = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

interface Open {
  resolve: (reply: never) => void;
  reject: (reason: Error) => void;
}

export class WorkerClient {
  private readonly worker = new Worker(SCRIPT_URL);
  private readonly port: MessagePort;
  /** The requests that have no reply yet. The worker answers them in order. */
  private readonly open: Open[] = [];
  private timer?: number;
  private whyStopped?: Error;

  /** The worker is stopped by any error, and by a request that takes over `limit` seconds. */
  constructor(
    start: Requests["start"],
    private readonly limit?: number,
  ) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.port.onmessage = ({ data }) => this.receive(data);
    this.worker.postMessage(null, [port2]);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message || "this browser did not start a worker"));
    };
    // If this fails, so does every later request.
    this.request("start", start).catch(() => undefined);
  }

  request<K extends Kind>(kind: K, request: Requests[K]): Promise<Replies[K]> {
    if (this.whyStopped) return Promise.reject(this.whyStopped);
    this.port.postMessage([kind, request]);
    return new Promise((resolve, reject) => {
      if (this.open.push({ resolve, reject }) === 1) this.restartTimer();
    });
  }

  /** Ends the worker. Every request that is open or still to come fails with `reason`. */
  stop(reason: Error): void {
    this.worker.terminate();
    this.whyStopped ??= reason;
    for (const { reject } of this.open.splice(0)) reject(this.whyStopped);
    clearTimeout(this.timer);
  }

  private receive(envelope: Envelope): void {
    if ("error" in envelope) return this.stop(new Error(envelope.error.replace(/^Error: /, "")));
    this.open.shift()?.resolve(envelope.reply as never);
    this.restartTimer();
  }

  /** Each request's time starts when the one before it has been answered. */
  private restartTimer(): void {
    clearTimeout(this.timer);
    if (this.limit === undefined || this.open.length === 0) return;
    const giveUp = (): void => this.stop(new Error(`it did not return in ${this.limit} seconds`));
    this.timer = setTimeout(giveUp, 1000 * this.limit);
  }
}
