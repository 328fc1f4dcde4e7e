/**
 * A closed, filled ellipse with centre (x, y) and semi-axes a and b. Give the direction of `a` in
 * one of three ways. Only an object with no field but x, y, a and b, or a circle, may leave it out.
 */
export type Ellipse = { x: number; y: number; a: number; b: number } & (
  | {
      /** The angle of `a`, in radians from +x towards +y. */
      theta?: number;
      degrees?: never;
      ux?: never;
      uy?: never;
    }
  | {
      /** The same angle in degrees. Multiples of 45 are exact. */
      degrees: number;
      theta?: never;
      ux?: never;
      uy?: never;
    }
  | {
      /** `a` lies along the vector (ux, uy), which may have any length but 0. */
      ux: number;
      uy: number;
      theta?: never;
      degrees?: never;
    }
);

/**
 * What each row of a `Float64Array` of ellipses holds: `x, y, a, b, theta` for "theta",
 * `x, y, a, b, degrees` for "degrees", and `x, y, a, b, ux, uy` for "direction".
 */
export type Form = "theta" | "degrees" | "direction";

/** A point or a vector. */
export interface Point {
  x: number;
  y: number;
}

/** A line segment. Its two ends may be the same point. */
export interface Segment {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** A filled rectangle with its sides along x and y. Each minimum must be less than its maximum. */
export interface Rectangle {
  xmin: number;
  ymin: number;
  xmax: number;
  ymax: number;
}

/** Many shapes: a `Float64Array` with each one's numbers in turn, or an array of objects. */
export type Many<Shape> = Float64Array | readonly Shape[];

/** An argument of a batch: one shape for each row, or a single shape that goes with every row. */
export type Rows<Shape> = Many<Shape> | Shape;

/**
 * The 3 to 4,096 vertices of a filled polygon, which may be concave but must not cross or touch
 * itself. Do not repeat the first vertex at the end.
 */
export type Polygon = Many<Point>;

/** A disc, a solid sphere, or a ball of any other dimension. */
export interface Ball {
  centre: ArrayLike<number>;
  radius: number;
}

/** The ways in which the first shape can lie to the second, each at the place of its code. */
export const RELATIONS = Object.freeze([
  "separate",
  "touching",
  "crossing",
  "contains",
  "contains-touching",
  "inside",
  "inside-touching",
  "coincident",
] as const);

/** How the first shape lies to the second. All but "separate" collide. */
export type Relation = (typeof RELATIONS)[number];

/** The places of a point to a polygon, each at the place of its code. */
export const LOCATIONS = Object.freeze(["outside", "on", "inside"] as const);

/** Where a point lies to a polygon. */
export type Location = (typeof LOCATIONS)[number];

/** A point that two outlines share. */
export interface CommonPoint extends Point {
  /** 1 at a plain crossing, 2 at a tangency, and 3 or 4 if the curvatures agree too. */
  multiplicity: number;
}

/** The points that an outline has in common with another, or with a segment. */
export interface Intersections {
  /** Whether two outlines are the same. They then share all their points, and none is listed. */
  coincident: boolean;
  /** Up to four distinct points, sorted by x and then y. */
  points: CommonPoint[];
}

/** Where two shapes come nearest, or overlap most. */
export interface Contact<Vector = Point> {
  /** The clearance if they are apart, and otherwise minus the shortest move that parts them. */
  distance: number;
  /** The unit normal from the first to the second. */
  normal: Vector;
  /** A point of each outline or surface. Moving the second by `-distance * normal` joins them. */
  points: [Vector, Vector];
}

/** The point of an outline that is nearest to a given point. */
export interface NearestPoint {
  point: Point;
  /** The given point's distance from it, which is negative inside the ellipse. */
  distance: number;
  /** The outward unit normal at the point. */
  normal: Point;
}

/** The common points of each row of a batch. */
export interface IntersectionsMany {
  /** For each row, the number of points, or -1 if the outlines coincide. */
  counts: Int8Array;
  /** For each row, x and y of four points, padded with NaN. */
  points: Float64Array;
  /** For each row, four multiplicities, padded with 0. */
  multiplicities: Uint8Array;
}

/** The contact of each row of a batch. */
export interface ContactMany {
  distances: Float64Array;
  /** For each row, the coordinates of the normal. */
  normals: Float64Array;
  /** For each row, those of the first shape's point, and then of the second one's. */
  points: Float64Array;
}

/** The nearest point of each row of a batch. */
export interface NearestPointMany {
  /** For each row, x and y of the point. */
  points: Float64Array;
  distances: Float64Array;
  /** For each row, x and y of the normal. */
  normals: Float64Array;
}

/** How a scene is searched. */
export interface SceneOptions<RowForm = Form, Box = { width: number; height: number }> {
  /** What the rows hold. It is needed if the shapes are in a `Float64Array`. */
  form?: RowForm;
  /**
   * A box whose opposite edges are joined. Each image that collides is then a pair of its own.
   * A side of `Infinity` leaves that axis open.
   */
  periodic?: Box;
  /**
   * The pairs that are apart by at most this distance are listed too, as `"separate"`. None is left
   * out. A pair that is farther by under 4e-13 of the margin plus its largest semi-axis may be
   * listed as well. For ellipsoids that is 4e-12.
   */
  margin?: number;
  /** The search throws a `RangeError` if it finds more pairs. The default is one million. */
  maxPairs?: number;
}

/** Two shapes of a scene that collide. */
export interface Overlap<Vector = Point> {
  /** The index of the earlier shape, or of the one from the first of two sets. */
  first: number;
  /** The index of the other one. In a periodic box a shape can meet itself. */
  second: number;
  relation: Relation;
  /** By how many sides of a periodic box the second is moved, along each axis. */
  image: Vector;
}
