// The package as a program for `verify --form FORM --answers KIND -- node solver.js FORM KIND`.

import { readFileSync } from "node:fs";

import * as lab from "ellipse-lab";

const [form, kind] = process.argv.slice(2);

const answers = {
  collide: lab.collide,
  relation: lab.relation,
  gap: lab.gap,
  area: lab.overlapArea,
  iou: lab.iou,
  points(first, second) {
    const { coincident, points } = lab.intersections(first, second);
    return coincident ? "inf" : [points.length, ...points.flatMap(({ x, y }) => [x, y])].join(" ");
  },
  distance(first, second) {
    const { distance, normal } = lab.contact(first, second);
    return `${distance} ${normal.x} ${normal.y}`;
  },
};

function ellipse([x, y, a, b, turn, uy]) {
  return form === "theta" ? { x, y, a, b, theta: turn } : { x, y, a, b, ux: turn, uy };
}

const lines = readFileSync(0, "utf8").split("\n").filter(Boolean);
const replies = lines.map((line) => {
  const numbers = line.split(" ").map(Number);
  const half = numbers.length / 2;
  return `${answers[kind](ellipse(numbers.slice(0, half)), ellipse(numbers.slice(half)))}\n`;
});
process.stdout.write(replies.join(""));
