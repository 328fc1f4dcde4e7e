// How the selected method came to its answer, in words.

import { byId, sentence, setText } from "../dom";
import type { Arithmetic, Quartic, Reasoning, Truth } from "../generated/native";
import { counted, short } from "../model/numbers";
import type { Choice } from "../model/state";
import { showRoots } from "./roots";
import { type AnyRow, detailFault, nameOf } from "./table";

interface Case extends Reasoning {
  row: AnyRow;
  truth: Truth;
}

const ARITHMETIC: Record<Arithmetic, string> = {
  f64: "Here plain f64 proves the answer, as it does for nearly every pair.",
  "double-double": "Here f64 cannot prove the answer, but double-double can.",
  integers: "Here it needs the exact integers.",
};

const GJK =
  "It asks whether the orange centre is in the dashed shape, which is the sum of the two " +
  "ellipses, by closing in on it with triangles.";

const ACCOUNTS: Record<Choice, (known: Case) => string> = {
  "radius-sum": radiusSum,
  "bounding-circles": () => bounding("circles"),
  "bounding-boxes": () => bounding("boxes"),
  "polygon-64": () =>
    "It tests polygons of 64 sides that lie just inside the ellipses, so it misses shallow " +
    "collisions. Snap to contact and zoom in to see them.",
  "ferrari-classic": (known) =>
    classic("by the textbook formula, and tries the roots that are within 1e-8 of real", known),
  "companion-classic": (known) =>
    classic("as the eigenvalues of a matrix, and tries the real part of every root", known),
  ferrari: (known) => careful("by a careful form of Ferrari’s formula", known),
  companion: (known) => careful("as the eigenvalues of its companion matrix", known),
  pencil: (known) =>
    "It finds two straight lines through the common points, and cuts one ellipse with them. " +
    pointsFound(known),
  "perram-wertheim": ({ truth }) =>
    "It seeks the factor by which both ellipses must grow to touch, and says that they collide " +
    `if that is at most 1. The dashes show the true factor, 1 ${truth.gap < 0 ? "−" : "+"} ` +
    `${short(Math.abs(truth.gap))}.`,
  gjk: () => `${GJK} This is the code of the physics library parry.`,
  "gjk-tuned": () => `${GJK} The pair is first stretched and enlarged past parry’s tolerances.`,
  certified: ({ truth }) =>
    "It reads the answer from the signs of a few polynomials, each with a proven error bound. " +
    "If a bound leaves a sign open, it goes from f64 to double-double (two f64s, 106 bits), and " +
    `then to exact integers. ${ARITHMETIC[truth.arithmetic]} The map shows which it needs where.`,
  own: () => "The page can show what your function answers, but not why.",
};

export function showReasoning(known: Case): void {
  const { row, quartic } = known;
  setText(byId("reasoning-method"), nameOf(row.method));
  setText(byId("account"), ACCOUNTS[row.method](known));
  setText(byId("excuse"), row.excuse ? sentence(`it has no answer here: ${row.excuse}`) : "");
  byId("straighten").hidden = !(row.method.endsWith("-classic") && quartic === undefined);
  showRoots(quartic);
}

function bounding(shapes: string): string {
  const method = `It tests the dashed ${shapes} in place of the ellipses.`;
  return `${method} It can therefore invent collisions.`;
}

function radiusSum({ guides }: Case): string {
  const method = "It adds the two radii along the dashed line of centres, as if for circles.";
  const shares = guides.flatMap((guide) => (guide.kind === "radius" ? [guide.share] : []));
  if (shares.length < 2) return method;
  const total = shares[0] + shares[1];
  const rest = short(100 * Math.abs(1 - total), 2);
  return total >= 1
    ? `${method} Here they cover the whole line, so it says that the ellipses collide.`
    : `${method} Here they leave ${rest}% of the line uncovered, so it says that the ellipses ` +
        "are apart. It cannot see them meet anywhere else.";
}

function classic(how: string, { quartic }: Case): string {
  const method = `It solves a quartic for the x of the common points ${how}.`;
  if (quartic?.isNeedless) {
    return `${method} Here one ellipse holds the other’s centre, so it says yes without that.`;
  }
  return quartic ? `${method} ${rootsFound(quartic)}` : method;
}

function careful(how: string, known: Case): string {
  const method =
    `It solves a quartic ${how}. Each real root is a common point, and two roots that are ` +
    "the same to within rounding are a contact.";
  if (known.quartic?.isNeedless) {
    return `${method} Here the quartic is 0 to within rounding, so it calls them the same ellipse.`;
  }
  return `${method} ${pointsFound(known)}`;
}

function rootsFound({ roots, trueRoots, imaginaryTolerance }: Quartic): string {
  const tried = roots.filter(([, imaginary]) => Math.abs(imaginary) < imaginaryTolerance);
  const truth = counted(trueRoots.length, "common point");
  const all = counted(roots.length, "root");
  return `Here it tries ${tried.length} of its ${all}; the truth is ${truth}.`;
}

function pointsFound({ row, truth }: Case): string {
  if (!row.common) return "";
  const endings = {
    none: "which is right",
    count: `but the truth is ${counted(truth.common.count, "point")}`,
    places: "but not in the right places",
    relation: `but takes the relation for ${row.relation}`,
  };
  const ending = endings[detailFault(row, truth) ?? "none"];
  return `Here it finds ${counted(row.common.count, "point")}, ${ending}.`;
}
