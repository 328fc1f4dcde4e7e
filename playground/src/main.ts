// Starts the page, and draws every part of it from the state.

import { byId, setText } from "./dom";
import { examine, initSync, reasoning } from "./generated/native";
import { VerdictMap } from "./map/map";
import { numbersOf } from "./model/pair";
import { OWN, type State, Store } from "./model/state";
import { showExactAnswers } from "./panels/exact";
import { Fields } from "./panels/fields";
import { Links } from "./panels/links";
import { OwnPanel } from "./panels/own";
import { showReasoning } from "./panels/reasoning";
import { type AnyRow, Table, showHeadline } from "./panels/table";
import { TourPanel } from "./panels/tour";
import { showTruth } from "./panels/truth";
import { attachControls } from "./stage/controls";
import { attachPointer } from "./stage/pointer";
import { showScale } from "./stage/scale";
import { Stage, stageSize } from "./stage/stage";
import { onThemeChange } from "./theme";
import { stateOf, stateOfStep } from "./view/address";
import { WorkerClient } from "./worker/client";

import wasm from "./generated/native_bg.wasm?bytes";

function complain(problem: string): void {
  setText(byId("problem"), problem);
}

function stateOfAddress(): State {
  const { state, problems } = stateOf(location.hash.slice(1), stageSize());
  complain(problems.join(" "));
  return state;
}

function start(): void {
  // Loaded asynchronously, it would leave the page empty for a moment.
  initSync({ module: wasm });
  const worker = new WorkerClient({ wasm });

  const store = new Store(stateOfAddress());
  const stage = new Stage(store);
  const table = new Table(store);
  const own = new OwnPanel(store, wasm);
  const map = new VerdictMap((job, error) => own.fail(job.worker, error));
  const fields = new Fields((pair) => stage.follow(pair));
  const links = new Links(store, () => complain(""));
  const tour = new TourPanel((step) => store.set(stateOfStep(step, stage.size)));
  attachPointer(stage);
  attachControls(stage, complain);
  addEventListener("hashchange", () => links.open(stateOfAddress()));
  byId("exact").addEventListener("toggle", () => store.set({}));
  onThemeChange(() => store.set({}));

  store.listen((state) => {
    const { pair } = state;
    const method = state.method === OWN ? undefined : state.method;
    map.update({ pair, frame: stage.frame, method, worker: (!method && own.worker) || worker });

    const numbers = numbersOf(...pair);
    const { truth, rows: builtIn } = examine(numbers);
    const rows: AnyRow[] = [...builtIn, ...own.rows(truth)];
    const row = rows.find((it) => it.method === state.method) as AnyRow;
    const why = method ? reasoning(numbers, method) : { guides: [], quartic: undefined };
    const reported = method === "certified" ? [] : (row.common?.listed ?? []);

    stage.draw(state, { pair, truth, guides: why.guides, reported });
    showScale(stage);
    showHeadline(row, truth);
    showTruth(truth);
    table.show(rows, state.method, truth);
    showReasoning({ ...why, row, truth });
    showExactAnswers(row, truth);
    fields.show(pair);
    tour.show(state.step);
    links.show(state);
  });
  store.set({});
}

// "Could not compute" must not leave the last pair's answers standing as this one's.
addEventListener("error", ({ message }) => {
  complain(`The page has failed, and its answers may be out of date: ${message}. Reload it.`);
});
if ("WebAssembly" in globalThis) start();
else complain("This page needs WebAssembly, which is turned off in this browser.");
