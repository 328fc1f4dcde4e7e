// Keeps the address and the state in step, and gives the link and the command to copy.

import { byId, setText } from "../dom";
import { explainCommand } from "../model/pair";
import type { State, Store } from "../model/state";
import { addressOf } from "../view/address";

/** The milliseconds between two changes of the address. Safari allows 100 in 30 seconds. */
const PAUSE = 320;

export class Links {
  /** The address of the state that was opened, which stays as it came until something changes. */
  private opened: string;
  private timer?: number;

  constructor(
    private readonly store: Store,
    private readonly onWritten: () => void,
  ) {
    this.opened = addressOf(store.state);
    const link = (): string => `${location.href.split("#")[0]}#${addressOf(store.state)}`;
    copyOnClick(byId("copy-link"), link);
    copyOnClick(byId("copy-command"), () => explainCommand(store.state.pair));
  }

  /** Shows the state of an address that the visitor has gone to. */
  open(state: State): void {
    this.opened = addressOf(state);
    this.store.set(state);
  }

  show({ pair }: State): void {
    setText(byId("command"), explainCommand(pair));
    if (this.timer === undefined) this.write();
  }

  private write(): void {
    this.timer = undefined;
    const address = addressOf(this.store.state);
    if (address === this.opened) return;
    this.opened = address;
    history.replaceState(null, "", `#${address}`);
    this.onWritten();
    this.timer = setTimeout(() => this.write(), PAUSE);
  }
}

function copyOnClick(button: HTMLElement, text: () => string): void {
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text());
  const say = (status: string): void => setText(byId("copied"), status);
  button.addEventListener("click", () =>
    copy().then(
      () => say("Copied."),
      () => say("The browser does not allow that. Select the text or the address, and copy it."),
    ),
  );
  button.addEventListener("blur", () => say(""));
}
