// Puts each row of scripts/known-answers to the package, in Node or in a browser.
// tests/data/README.md describes the rows.

import * as lab from "ellipse-lab";
import * as ellipsoid from "ellipse-lab/ellipsoid";

const FIELDS = {
  ellipse: ["x", "y", "a", "b", "ux", "uy"],
  theta: ["x", "y", "a", "b", "theta"],
  degrees: ["x", "y", "a", "b", "degrees"],
  point: ["x", "y"],
  segment: ["x1", "y1", "x2", "y2"],
  rectangle: ["xmin", "ymin", "xmax", "ymax"],
  wxyz: ["x", "y", "z", "a", "b", "c", "qw", "qx", "qy", "qz"],
  sphere: ["x", "y", "z", "radius"],
};

const coordinates = ({ x, y, z }) => (z === undefined ? [x, y] : [x, y, z]);
const formOf = (kind) => (kind === "ellipse" ? "direction" : kind);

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
      : [points.length, ...points.flatMap((it) => [...coordinates(it), it.multiplicity])],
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
  ({ distance, normal, points }) => [
    distance,
    ...coordinates(normal),
    ...points.flatMap(coordinates),
  ],
  ({ distances, normals, points }) => [...distances, ...normals, ...points],
];
const DISTANCE = [({ distance }) => [distance], ({ distances }) => [...distances]];
const NEAREST = [
  ({ point, distance, normal }) => [...coordinates(point), distance, ...coordinates(normal)],
  ({ points, distances, normals }) => [...points, ...distances, ...normals],
];

// The kinds of each function's arguments and of its answer.
const PAIR = ["ellipse", "ellipse"];
const SOLIDS = ["wxyz", "wxyz"];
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
  ellipsoid_collide: [SOLIDS, VERDICT],
  ellipsoid_relation: [SOLIDS, RELATION],
  ellipsoid_relation_of_spheres: [["sphere", "sphere"], RELATION],
  ellipsoid_gap: [SOLIDS, NUMBER],
  ellipsoid_contact: [SOLIDS, CONTACT],
  ellipsoid_distance: [SOLIDS, DISTANCE],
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
  const module = name.startsWith("ellipsoid_") ? ellipsoid : lab;
  const single = name
    .replace(/^ellipsoid_|_(in|of)_.*/g, "")
    .replace("distance", "contact")
    .replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  if (!asArrays) return toWords[0](module[single](...given));
  return toWords[1](module[`${single}Many`](...given, formOf(kinds[0])));
}

function scene(module, hasTwoSets, numbers, asArrays) {
  const [kind, axes] = module === lab ? ["ellipse", 2] : ["wxyz", 3];
  const [width, height, depth] = numbers.splice(0, axes);
  const periodic = width || height || depth ? { width, height, depth } : undefined;
  const margin = numbers.shift();
  const firstCount = hasTwoSets && numbers.shift();
  const sets = hasTwoSets
    ? [numbers.splice(0, firstCount * FIELDS[kind].length), numbers]
    : [numbers];
  const given = sets.map((set) => (asArrays ? Float64Array.from(set) : objectsOf(kind, set)));
  const search = hasTwoSets ? module.overlapsBetween : module.overlaps;
  const found = search(...given, { periodic, margin, form: formOf(kind) });
  return [
    found.length,
    ...found.flatMap((it) => [it.first, it.second, it.relation, ...coordinates(it.image)]),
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
    return [...coordinates(made), made.a, made.b, made.uy / made.ux];
  },
  overlaps: (...row) => scene(lab, false, ...row),
  overlaps_between: (...row) => scene(lab, true, ...row),
  ellipsoid_overlaps: (...row) => scene(ellipsoid, false, ...row),
  ellipsoid_overlaps_between: (...row) => scene(ellipsoid, true, ...row),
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
