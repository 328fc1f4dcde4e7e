// The colour and the name of each kind of cell.

import { Cell } from "../generated/native";

/** Each `colour` is a variable of the style sheet. */
export const KINDS: Record<Cell, { colour: string; name: string }> = {
  [Cell.Apart]: { colour: "apart", name: "rightly apart" },
  [Cell.Colliding]: { colour: "colliding", name: "rightly colliding" },
  [Cell.Missed]: { colour: "missed", name: "missed collision" },
  [Cell.False]: { colour: "false", name: "false collision" },
  [Cell.NoAnswer]: { colour: "no-answer", name: "no answer" },
  [Cell.WrongPoints]: { colour: "wrong-points", name: "wrong points or relation" },
  [Cell.ApartByDoubleDouble]: { colour: "wide-apart", name: "apart, by double-double" },
  [Cell.CollidingByDoubleDouble]: { colour: "wide-colliding", name: "colliding, by double-double" },
  [Cell.ByIntegers]: { colour: "integers", name: "by exact integers" },
};

/** The certified test is not judged against itself. */
export const CERTIFIED_NAMES: Partial<Record<Cell, string>> = {
  [Cell.Apart]: "apart, by f64",
  [Cell.Colliding]: "colliding, by f64",
};
