// The page's end of a worker.

import type { Envelope, Kind, Replies, Requests } from "./messages";

/** The worker's script, which the build puts here. */
declare const WORKER_SCRIPT: string;
const SCRIPT_URL = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

export class WorkerClient {
  private readonly worker = new Worker(SCRIPT_URL);
  private readonly channel = new MessageChannel();
  private lastRequest: Promise<unknown> = Promise.resolve();
  private rejectRequest?: (reason: Error) => void;
  private whyStopped?: Error;

  /** A request that takes more than `limit` seconds stops the worker. */
  constructor(private readonly limit?: number) {
    this.worker.postMessage(null, [this.channel.port2]);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message || "this browser did not start a worker"));
    };
  }

  /** Requests take turns, so that each one's time is its own. */
  request<K extends Kind>(kind: K, request: Requests[K]): Promise<Replies[K]> {
    const reply = this.lastRequest.then(() => this.send(kind, request));
    this.lastRequest = reply.catch(() => undefined);
    return reply;
  }

  /** Ends the worker. Every request that is open or still to come fails with `reason`. */
  stop(reason: Error): void {
    this.worker.terminate();
    this.whyStopped ??= reason;
    this.rejectRequest?.(this.whyStopped);
  }

  private send<K extends Kind>(kind: K, request: Requests[K]): Promise<Replies[K]> {
    if (this.whyStopped) return Promise.reject(this.whyStopped);
    const giveUp = (): void => this.stop(new Error(`it did not return in ${this.limit} seconds`));
    const timer = this.limit && setTimeout(giveUp, 1000 * this.limit);
    return new Promise<Replies[K]>((resolve, reject) => {
      this.rejectRequest = reject;
      this.channel.port1.onmessage = ({ data }: MessageEvent<Envelope<K>>) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.reply);
      this.channel.port1.postMessage([kind, request]);
    }).finally(() => clearTimeout(timer));
  }
}
