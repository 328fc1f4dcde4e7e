import { collide, contact, intersections, overlapArea } from "ellipse-lab";

const wide = { x: 0, y: 0, a: 2, b: 1, theta: 0 }; // the centre, the semi-axes and the angle
const turned = { x: 2.5, y: 0.5, a: 1, b: 0.25, degrees: 50 };

console.log(`They ${collide(wide, turned) ? "collide" : "are apart"}.`);
console.log(`They share an area of ${overlapArea(wide, turned).toFixed(6)}.`);
for (const { x, y } of intersections(wide, turned).points) {
  console.log(`The outlines meet at (${x.toFixed(6)}, ${y.toFixed(6)}).`);
}
console.log(`A push of ${-contact(wide, turned).distance.toFixed(6)} parts them.`);
