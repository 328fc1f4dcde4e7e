// This file is only type-checked.

import { collide, collideMany, firstContact, intersections, overlaps, relation } from "ellipse-lab";
import type { Ellipse, Relation } from "ellipse-lab";
import * as ellipsoid from "ellipse-lab/ellipsoid";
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

const sphere = { x: 0, y: 0, z: 0, radius: 1 };
const egg: ellipsoid.Ellipsoid = { x: 0, y: 0, z: 0, a: 3, b: 2, c: 2, qw: 1, qx: 0, qy: 0, qz: 1 };
const periodic = { width: 9, height: 9, depth: 9 };

export const up: number = ellipsoid.contact(egg, sphere).normal.z;
export const steps: number = ellipsoid.overlaps([egg, sphere], { periodic })[0].image.z;
export const gaps: Float64Array = ellipsoid.gapMany(egg, new Float64Array(8), "sphere");

// @ts-expect-error A quaternion has four parts.
ellipsoid.collide(sphere, { x: 0, y: 0, z: 0, a: 3, b: 2, c: 2, qx: 0, qy: 0, qz: 1 });
// @ts-expect-error It has two sizes.
ellipsoid.collide(egg, { ...sphere, a: 1, b: 1, c: 1 });
// @ts-expect-error A box in space has a depth.
ellipsoid.overlaps([egg], { periodic: { width: 9, height: 9 } });
