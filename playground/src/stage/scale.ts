// Says how far the view is zoomed: a bar on the stage, marks on the slider, and a sentence.

import { byId, create, setText } from "../dom";
import type { Axis } from "../generated/native";
import { roundLength, short, ulp } from "../model/numbers";
import { centreOf } from "../model/pair";
import { lengthOf, pixelsOf } from "../view/frame";
import { deepestLevel, wholeView } from "../view/zoom";
import { keyStep } from "./edits";
import type { Stage } from "./stage";

const LONGEST_BAR = 110;
/** The diameter of the Earth, in metres. */
const EARTH = 12_742_000;
const METRIC: [number, string][] = [
  [1e3, "km"],
  [1, "m"],
  [1e-3, "mm"],
  [1e-6, "µm"],
  [1e-9, "nm"],
];

export function showScale(stage: Stage): void {
  const { frame } = stage;
  const isLastBit = stage.store.state.view.mode === "last-bit";
  const length = isLastBit ? frame.x.unit : roundLength(lengthOf(frame.x, LONGEST_BAR));
  byId("scale-bar").style.width = `${Math.min(pixelsOf(frame.x, length), stage.size[0])}px`;
  setText(byId("scale-length"), isLastBit ? `1 ulp = ${short(length, 2)}` : short(length));
  const width = `${short(lengthOf(frame.x, frame.x.size), 2)} units wide`;
  setText(byId("scale"), isLastBit ? lastBitInWords(stage) : zoomInWords(stage, width));
  showSlider(stage, isLastBit ? "the last bit" : width);
}

function lastBitInWords({ frame }: Stage): string {
  const [across, up] = [frame.x, frame.y].map((axis) => short(ulp(axis.origin), 2));
  return (
    `One cell is one f64: ${across} wide and ${up} high. ` +
    "An arrow key moves the orange centre to the next f64, a step that is called an ulp."
  );
}

function zoomInWords(stage: Stage, width: string): string {
  const { frame } = stage;
  const [first, second] = stage.store.state.pair;
  const steps = [keyStep(frame.x, second.x), keyStep(frame.y, second.y)];
  const [across, up] = steps.map((step) => (step ? short(step) : "one ulp"));
  const step = across === up ? across : `${across} in x, or ${up} in y`;
  const keys = `An arrow key moves the orange ellipse by ${step}.`;
  const comparison = stage.isCloseUp ? onEarth(frame.x, Math.max(first.a, first.b)) : "";
  return `The view is ${width}${comparison}. ${keys}`;
}

function onEarth(axis: Axis, radius: number): string {
  const metres = (axis.size / pixelsOf(axis, radius) / 2) * EARTH;
  const unit = METRIC.find(([size]) => metres >= size);
  if (unit === undefined || metres > EARTH) return "";
  return `: ${short(metres / unit[0], 2)} ${unit[1]}, if the blue ellipse were the Earth`;
}

function showSlider({ store, size }: Stage, where: string): void {
  const { pair, view } = store.state;
  const whole = wholeView(pair, size).level;
  const deepest = Math.ceil(whole - deepestLevel(pair, centreOf(pair[1]), size));
  const slider = byId<HTMLInputElement>("zoom");
  if (slider.max !== `${deepest}`) {
    slider.max = `${deepest}`;
    showMarks(deepest);
  }
  const depth = view.mode === "whole" ? 0 : Math.min(Math.round(whole - view.level), deepest - 1);
  slider.valueAsNumber = view.mode === "last-bit" ? deepest : depth;
  slider.ariaValueText = where;
}

/** Labels the slider with up to four magnifications, and its end. */
function showMarks(deepest: number): void {
  const decades = deepest * Math.log10(2);
  const every = Math.ceil(decades / 4);
  const mark = (share: number, text: string): HTMLElement =>
    create("span", { style: `left: ${100 * share}%` }, text);
  const marks = [0, 1, 2, 3]
    .map((count) => count * every)
    .filter((decade) => decade < 0.85 * decades)
    .map((decade) => mark(decade / decades, decade ? `×1e${decade}` : "×1"));
  byId("zoom-marks").replaceChildren(...marks, mark(1, "ulp"));
}
