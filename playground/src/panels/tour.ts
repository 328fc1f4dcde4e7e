// The tour's buttons and text.

import { byId, create, setProse } from "../dom";
import { TOUR } from "../model/tour";

const OFF_THE_TOUR =
  "Drag an ellipse or its handles, and select a method to see how it reasons and where it is " +
  "wrong. The six steps above are a two-minute tour.";

export class TourPanel {
  private readonly buttons = TOUR.map(({ title }, step) =>
    create("button", {}, create("b", {}, `${step + 1}`), create("span", {}, ` ${title}`)),
  );

  constructor(goTo: (step: number) => void) {
    this.buttons.forEach((button, step) => button.addEventListener("click", () => goTo(step)));
    byId("steps").append(...this.buttons);
  }

  show(step: number | undefined): void {
    this.buttons.forEach((button, own) => (button.ariaCurrent = own === step ? "step" : null));
    setProse(byId("step-text"), step === undefined ? OFF_THE_TOUR : TOUR[step].text);
  }
}
