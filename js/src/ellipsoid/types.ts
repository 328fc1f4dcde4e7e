import type * as shared from "../types.js";

export { RELATIONS } from "../types.js";
export type { ContactMany, Many, Relation, Rows } from "../types.js";

/** A point or a vector in space. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A quaternion of any length but 0, which turns by the right-hand rule. */
interface Turned {
  /** The scalar part, which three.js calls `w`. */
  qw: number;
  qx: number;
  qy: number;
  qz: number;
}

type Without<Fields> = { [Name in keyof Fields]?: never };

interface SemiAxes {
  a: number;
  b: number;
  c: number;
}

/**
 * A solid ellipsoid with centre (x, y, z). Its semi-axes a, b and c lie along x, y and z before the
 * quaternion turns them. Only an object with no field but those six, or one whose semi-axes are
 * equal, may leave the quaternion out. A sphere may have a `radius` in place of semi-axes.
 */
export type Ellipsoid = Point &
  (
    | (SemiAxes & { radius?: never } & (Turned | Without<Turned>))
    | ({ radius: number } & Without<SemiAxes>)
  );

/**
 * What each row of a `Float64Array` holds: `x, y, z, a, b, c, qw, qx, qy, qz` for "wxyz", and
 * `x, y, z, radius` for "sphere".
 */
export type Form = "wxyz" | "sphere";

/** Where two ellipsoids come nearest, or overlap most. */
export type Contact = shared.Contact<Point>;

/** Two ellipsoids of a scene that collide. */
export type Overlap = shared.Overlap<Point>;

/** How a scene is searched. A periodic box has its sides along x, y and z. */
export type SceneOptions = shared.SceneOptions<
  Form,
  { width: number; height: number; depth: number }
>;
