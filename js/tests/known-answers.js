// Puts each row of tests/data/functions.csv to the package, in Node or in a browser. The README of
// that folder describes the rows.

import * as lab from "ellipse-lab";

const FIELDS = {
  ellipse: ["x", "y", "a", "b", "ux", "uy"],
  theta: ["x", "y", "a", "b", "theta"],
  degrees: ["x", "y", "a", "b", "degrees"],
  point: ["x", "y"],
  segment: ["x1", "y1", "x2", "y2"],
  rectangle: ["xmin", "ymin", "xmax", "ymax"],
};

const xy = (point) => [point.x, point.y];

// For each kind of answer, its words from a single call, and from a batch of one row.
const VERDICT = [(hit) => [hit], ([hit]) => [[false, true][hit]]];
const NUMBER = [(number) => [number], (numbers) => [...numbers]];
const RELATION = [(name) => [name], ([code]) => [lab.RELATIONS[code]]];
const LOCATION = [(name) => [name], ([code]) => [lab.LOCATIONS[code]]];
const TIME = [
  (time) => [time === null ? "never" : time],
  ([time]) => [Number.isNaN(time) ? "never" : time],
];
const POINTS = [
  ({ coincident, points }) =>
    coincident
      ? ["coincident", ...points]
      : [points.length, ...points.flatMap((it) => [...xy(it), it.multiplicity])],
  ({ counts: [count], points, multiplicities }) =>
    count === -1
      ? ["coincident"]
      : [
          count,
          ...[0, 1, 2, 3]
            .slice(0, count)
            .flatMap((at) => [points[2 * at], points[2 * at + 1], multiplicities[at]]),
        ],
];
const CONTACT = [
  ({ distance, normal, points }) => [distance, ...xy(normal), ...points.flatMap(xy)],
  ({ distances, normals, points }) => [...distances, ...normals, ...points],
];
const NEAREST = [
  ({ point, distance, normal }) => [...xy(point), distance, ...xy(normal)],
  ({ points, distances, normals }) => [...points, ...distances, ...normals],
];

// The kinds of each function's arguments and of its answer.
const PAIR = ["ellipse", "ellipse"];
const SIGNATURES = {
  collide: [PAIR, VERDICT],
  relation: [PAIR, RELATION],
  relation_in_radians: [["theta", "theta"], RELATION],
  relation_in_degrees: [["degrees", "degrees"], RELATION],
  gap: [PAIR, NUMBER],
  overlap_area: [PAIR, NUMBER],
  iou: [PAIR, NUMBER],
  intersections: [PAIR, POINTS],
  contact: [PAIR, CONTACT],
  collide_moving: [[...PAIR, "point"], VERDICT],
  first_contact: [[...PAIR, "point"], TIME],
  nearest_point: [["ellipse", "point"], NEAREST],
  segment_intersections: [["ellipse", "segment"], POINTS],
  ellipse_hits_point: [["ellipse", "point"], VERDICT],
  ellipse_hits_segment: [["ellipse", "segment"], VERDICT],
  ellipse_hits_rectangle: [["ellipse", "rectangle"], VERDICT],
  ellipse_hits_polygon: [["ellipse", "polygon"], VERDICT],
  segment_hits_polygon: [["segment", "polygon"], VERDICT],
  locate: [["point", "polygon"], LOCATION],
};

function objectsOf(kind, numbers) {
  const fields = FIELDS[kind];
  return Array.from({ length: numbers.length / fields.length }, (_, row) =>
    Object.fromEntries(fields.map((field, place) => [field, numbers[row * fields.length + place]])),
  );
}

function byTheSignature(name, numbers, asArrays) {
  const [kinds, toWords] = SIGNATURES[name];
  const given = kinds.map((kind) => {
    const own = numbers.splice(0, kind === "polygon" ? Infinity : FIELDS[kind].length);
    if (asArrays) return Float64Array.from(own);
    return kind === "polygon" ? objectsOf("point", own) : objectsOf(kind, own)[0];
  });
  const single = name.replace(/_in_.*/, "").replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  if (!asArrays) return toWords[0](lab[single](...given));
  return toWords[1](
    lab[`${single}Many`](...given, kinds[0] === "ellipse" ? "direction" : kinds[0]),
  );
}

function scene(search, [width, height, margin], sets, asArrays) {
  const periodic = width === 0 && height === 0 ? undefined : { width, height };
  const given = sets.map((set) => (asArrays ? Float64Array.from(set) : objectsOf("ellipse", set)));
  const found = search(...given, { periodic, margin, form: "direction" });
  return [
    found.length,
    ...found.flatMap((it) => [it.first, it.second, it.relation, ...xy(it.image)]),
  ];
}

const OTHERS = {
  ball_hits_ball(numbers) {
    const ball = (own) => ({ centre: own.slice(0, -1), radius: own.at(-1) });
    const half = numbers.length / 2;
    return [lab.ballHitsBall(ball(numbers.slice(0, half)), ball(numbers.slice(half)))];
  },
  from_covariance([x, y, sxx, sxy, syx, syy, sigma]) {
    const made = lab.fromCovariance(
      { x, y },
      [
        [sxx, sxy],
        [syx, syy],
      ],
      sigma,
    );
    return [...xy(made), made.a, made.b, made.uy / made.ux];
  },
  overlaps: (numbers, asArrays) => scene(lab.overlaps, numbers, [numbers.slice(3)], asArrays),
  overlaps_between(numbers, asArrays) {
    const end = 4 + 6 * numbers[3];
    return scene(
      lab.overlapsBetween,
      numbers,
      [numbers.slice(4, end), numbers.slice(end)],
      asArrays,
    );
  },
};

function wordsOf(name, numbers, asArrays) {
  try {
    return name in OTHERS
      ? OTHERS[name](numbers, asArrays)
      : byTheSignature(name, numbers, asArrays);
  } catch (error) {
    return [error instanceof RangeError ? "refused" : String(error)];
  }
}

/** How many rows the file's `text` has, and a message for each wrong answer. */
export function checkKnownAnswers(text) {
  const rows = text.trim().split("\n").slice(1);
  const wrong = [];
  for (const row of rows) {
    const [name, given, known, tolerance] = row.split(",");
    for (const asArrays of [false, true]) {
      const numbers = given.split(" ").map((word) => Number(word.replace("inf", "Infinity")));
      const [said, wanted] = [wordsOf(name, numbers, asArrays), known.split(" ")];
      const agrees = (word, place) =>
        typeof word === "number"
          ? Math.abs(word - wanted[place]) <= Number(tolerance)
          : String(word) === wanted[place];
      if (said.length !== wanted.length || !said.every(agrees)) wrong.push(`${said} for ${row}`);
    }
  }
  return { rows: rows.length, wrong };
}
