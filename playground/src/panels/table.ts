// The table of what each method says, and the line above the stage on the selected one.

import { byId, create, setText } from "../dom";
import type { Mark, Row, Truth } from "../generated/native";
import { type Choice, OWN, type Store } from "../model/state";

/** A built-in method's row, or that of the visitor's function. No mark means no reply yet. */
export type AnyRow = Partial<Omit<Row, "method">> & { method: Choice };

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

  show(rows: AnyRow[], selected: Choice, truth: Truth): void {
    for (const [method, line] of this.lines) {
      line.hidden = !rows.some((row) => row.method === method);
    }
    for (const row of rows) this.showRow(row, row.method === selected, truth);
  }

  private showRow(row: AnyRow, isSelected: boolean, truth: Truth): void {
    const { method, collide, mark, common, pointsMark } = row;
    const line = this.lines.get(method) ?? this.addLine(method);
    const [name, says, verdict, count, points] = line.cells;
    const isTruth = method === "certified";
    (name.querySelector("input") as HTMLInputElement).checked = isSelected;
    setText(says, verdictInWords(collide));
    setMark(verdict, isTruth ? "truth" : mark);
    setText(count, common?.count === Infinity ? "∞" : `${common?.count ?? ""}`);
    const fault = detailFault(row, truth);
    if (isTruth) setMark(points, undefined);
    else if (fault === "relation") setMark(points, "false", fault);
    else setMark(points, pointsMark, fault === "places" ? "off" : undefined);
  }

  private addLine(method: Choice): HTMLTableRowElement {
    const radio = create("input", { type: "radio", name: "method", value: method });
    const name = create("th", { scope: "row" }, create("label", {}, radio, nameOf(method)));
    const cells = Array.from({ length: 4 }, () => create("td"));
    const line = create("tr", { "data-method": method }, name, ...cells);
    // A radio button clicks itself when an arrow key selects it.
    line.addEventListener("click", () => this.store.set({ method }));
    this.lines.set(method, this.body.appendChild(line));
    return line;
  }
}

/** The gravest thing that is wrong in a method's answer, apart from its yes or no. */
export function detailFault(
  row: AnyRow,
  truth: Truth,
): "count" | "places" | "relation" | undefined {
  const { common, pointsMark = "right", relation = truth.relation } = row;
  if (pointsMark !== "right") return common?.count === truth.common.count ? "places" : "count";
  return relation === truth.relation ? undefined : "relation";
}

export function showHeadline(row: AnyRow, truth: Truth): void {
  const { method, mark, pointsMark } = row;
  const fault = detailFault(row, truth);
  setText(byId("headline-truth"), truth.collide ? "They collide." : "They are apart.");
  setText(byId("headline-method"), nameOf(method));
  const element = byId("headline-mark");
  if (method === "certified") setMark(element, "truth");
  else if (mark !== "right" || !fault) setMark(element, mark);
  else if (fault === "relation") setMark(element, "false", "wrong relation");
  else setMark(element, pointsMark, "wrong points");
}
