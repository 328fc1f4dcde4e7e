// The fields in which the pair's exact numbers are typed.

import { byId, create, sentence, setText } from "../dom";
import { parseNumber, spell } from "../model/numbers";
import { BOTH, FIELDS, ORDINALS, type Pair, type Which } from "../model/pair";
import { degreesOf, numbersOf, parsePair, turnedTo } from "../model/pair";

const LABELS: Record<string, string> = {
  x: "centre x",
  y: "centre y",
  a: "semi-axis a",
  b: "semi-axis b",
  ux: "direction ux",
  uy: "direction uy",
  degrees: "or in degrees",
};

function field(name: string, which: Which): HTMLInputElement {
  return byId<HTMLInputElement>(`${name}${which + 1}`);
}

export class Fields {
  private readonly form = byId("fields");
  /** The pair that the fields hold, or last held. What is typed over it is left as it is typed. */
  private shown?: Pair;

  constructor(private readonly onPair: (pair: Pair) => void) {
    for (const [name, label] of Object.entries(LABELS)) {
      const cells = BOTH.map((which) => create("td", {}, this.input(name, label, which)));
      this.form.append(create("tr", {}, create("th", { scope: "row" }, label), ...cells));
    }
  }

  show(pair: Pair): void {
    if (pair === this.shown) return;
    this.shown = pair;
    for (const which of BOTH) {
      const numbers = numbersOf(pair[which]);
      FIELDS.forEach((name, place) => write(field(name, which), spell(numbers[place])));
      showDegrees(pair, which);
    }
    this.complain(undefined);
  }

  private input(name: string, label: string, which: Which): HTMLInputElement {
    const input = create("input", {
      id: `${name}${which + 1}`,
      "aria-label": `${ORDINALS[which]} ellipse, ${label.replace("or in", "direction in")}`,
      "aria-describedby": "field-problem",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    input.addEventListener("input", () => this.read(name, which));
    return input;
  }

  /** Reads all the fields, since one may be right only once another has been changed too. */
  private read(name: string, which: Which): void {
    try {
      if (name === "degrees") {
        const text = field(name, which).value;
        const { ux, uy } = turnedTo(
          parseNumber(text, `the angle of the ${ORDINALS[which]} ellipse`),
        );
        write(field("ux", which), spell(ux));
        write(field("uy", which), spell(uy));
      }
      const pair = parsePair(BOTH.flatMap((it) => FIELDS.map((name) => field(name, it).value)));
      BOTH.filter((it) => name !== "degrees" || it !== which).forEach((it) =>
        showDegrees(pair, it),
      );
      this.shown = pair;
      this.complain(undefined);
    } catch (error) {
      return this.complain(error as Error, field(name, which));
    }
    this.onPair(this.shown);
  }

  private complain(error: Error | undefined, input?: HTMLInputElement): void {
    const kept = " The page still shows the last valid pair.";
    setText(byId("field-problem"), error ? sentence(error.message) + kept : "");
    // With one field marked already, the problem is still there and not in the next one typed in.
    const marked = this.form.querySelector("[aria-invalid]");
    if (!error) marked?.removeAttribute("aria-invalid");
    else if (!marked) input?.setAttribute("aria-invalid", "true");
  }
}

function showDegrees(pair: Pair, which: Which): void {
  write(field("degrees", which), spell(Number(degreesOf(pair[which]).toPrecision(12))));
}

function write(input: HTMLInputElement, text: string): void {
  if (input.value !== text) input.value = text;
}
