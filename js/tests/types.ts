// This file is only type-checked.

import { collide, collideMany, firstContact, intersections, overlaps, relation } from "ellipse-lab";
import type { Ellipse, Relation } from "ellipse-lab";
import { load } from "ellipse-lab/manual";

const turned: Ellipse = { x: 0, y: 0, a: 2, b: 1, theta: 1 };
const directed = { x: 0, y: 0, a: 2, b: 1, ux: 3, uy: 4, name: "ship" };

export const hit: boolean = collide(turned, directed);
export const kind: Relation = relation(turned, { x: 0, y: 0, a: 1, b: 1, degrees: 90 });
export const xs: number[] = intersections(turned, directed).points.map((point) => point.x);
export const hits: Uint8Array = collideMany(turned, new Float64Array(10), "theta");
export const first: number = overlaps([turned], { periodic: { width: 9, height: 9 } })[0].first;
load(new Uint8Array());

// @ts-expect-error A semi-axis is missing.
collide(turned, { x: 0, y: 0, a: 1, theta: 0 });
// @ts-expect-error It has two directions.
collide(turned, { ...directed, theta: 0 });
// @ts-expect-error A direction has two parts.
collide(turned, { x: 0, y: 0, a: 2, b: 1, ux: 1 });
// @ts-expect-error There is no such form.
collideMany(turned, new Float64Array(10), "radians");
// @ts-expect-error A move may miss.
export const time: number = firstContact(turned, directed, { x: 1, y: 0 });
