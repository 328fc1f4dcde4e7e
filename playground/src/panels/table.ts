// The table of what each method says, and the line above the stage on the selected one.

import { byId, create, setText } from "../dom";
import type { Mark, Row } from "../generated/native";
import { counted } from "../model/numbers";
import { type Choice, OWN, type Store } from "../model/state";

/** A row of a built-in method, or of the visitor's function. */
export type AnyRow = Partial<Omit<Row, "method">> & { method: Choice; mark: Mark };

/** The style sheet puts a symbol before each word, so that no mark rests on its colour. */
const WORDS: Record<Mark | "truth", string> = {
  right: "right",
  missed: "missed",
  false: "false",
  "no-answer": "no answer",
  truth: "the truth",
};

export function nameOf(method: Choice): string {
  return method === OWN ? "your function" : method;
}

function setMark(element: HTMLElement, mark: Mark | "truth" | undefined, text?: string): void {
  if (element.dataset.mark !== (mark ?? "")) element.dataset.mark = mark ?? "";
  setText(element, text ?? (mark ? WORDS[mark] : ""));
}

function verdictInWords(collide: boolean | undefined): string {
  return collide === undefined ? "" : collide ? "collide" : "apart";
}

export class Table {
  private readonly body = byId<HTMLTableSectionElement>("methods");
  private readonly lines = new Map<Choice, HTMLTableRowElement>();

  constructor(private readonly store: Store) {}

  show(rows: AnyRow[], selected: Choice): void {
    for (const [method, line] of this.lines) {
      line.hidden = !rows.some((row) => row.method === method);
    }
    for (const row of rows) this.showRow(row, row.method === selected);
  }

  private showRow(
    { method, collide, mark, common, pointsMark }: AnyRow,
    isSelected: boolean,
  ): void {
    const line = this.lines.get(method) ?? this.addLine(method);
    const [name, says, verdict, points] = line.cells;
    const isTruth = method === "certified";
    (name.querySelector("input") as HTMLInputElement).checked = isSelected;
    setText(says, verdictInWords(collide));
    setMark(verdict, isTruth ? "truth" : mark);
    const count = common?.count === Infinity ? "∞" : (common?.count ?? "");
    if (isTruth || !pointsMark) setMark(points, undefined, `${count}`);
    else setMark(points, pointsMark, `${WORDS[pointsMark]} (${count})`);
  }

  private addLine(method: Choice): HTMLTableRowElement {
    const radio = create("input", { type: "radio", name: "method", value: method });
    const name = create("th", { scope: "row" }, create("label", {}, radio, nameOf(method)));
    const line = create("tr", { "data-method": method }, name, create("td"), create("td"));
    line.append(create("td"));
    // A radio button clicks itself when an arrow key selects it.
    line.addEventListener("click", () => this.store.set({ method }));
    this.lines.set(method, this.body.appendChild(line));
    return line;
  }
}

export function showHeadline(row: AnyRow, collide: boolean): void {
  const { method, mark, common, pointsMark = "right" } = row;
  setText(byId("headline-truth"), collide ? "They collide." : "They are apart.");
  setText(byId("headline-method"), nameOf(method));
  const element = byId("headline-mark");
  if (method === "certified") setMark(element, "truth");
  else if (mark === "missed" || mark === "false") setMark(element, mark, `${mark} collision`);
  else if (pointsMark === "right" || !common) setMark(element, mark);
  else setMark(element, pointsMark, pointsMark === "missed" ? "missed points" : "false points");
}

export function pointsInWords({ common }: AnyRow): string {
  return counted(common?.count ?? 0, "common point");
}
