// The truth and the selected method's answer, with every digit.

import { byId, setText } from "../dom";
import type { CommonPoints, Truth } from "../generated/native";
import { spell } from "../model/numbers";
import { type AnyRow, nameOf } from "./table";

export function showExactAnswers(row: AnyRow, truth: Truth): void {
  if (!byId<HTMLDetailsElement>("exact").open) return;
  const { area, iou, gap, distance, normal } = truth;
  const measures = Object.entries({ area, iou, gap, distance });
  const lines = [
    ...answerLines("the truth", truth),
    ...measures.map(([name, value]) => `  ${name} ${spell(value)}`),
    `  normal ${normal.map(spell).join(" ")}`,
  ];
  setText(byId("exact-truth"), lines.join("\n"));
  setText(byId("exact-method"), answerLines(nameOf(row.method), row).join("\n"));
}

function answerLines(name: string, { collide, relation, common }: Partial<AnyRow>): string[] {
  const lines = [
    collide === undefined ? "no answer" : `collide ${collide}`,
    ...(relation ? [`relation ${relation}`] : []),
    ...(common ? pointLines(common) : []),
  ];
  return [name, ...lines.map((line) => `  ${line}`)];
}

function pointLines({ count, listed }: CommonPoints): string[] {
  const points = listed.map((point) => `  (${point.map(spell).join(" ")})`);
  return [`points ${count === Infinity ? "inf" : count}`, ...points];
}
