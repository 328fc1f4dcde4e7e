// The steps of the tour. tests/tour.test.js checks what each text says of its pair.

export interface Step {
  title: string;
  /** Backticks mark the names of methods. */
  text: string;
  /** The state with which the step starts, as an address spells it. */
  address: string;
}

export const TOUR: Step[] = [
  {
    title: "Long ellipses",
    text:
      "`radius-sum` looks only along the line between the centres, so it misses this collision. " +
      "Drag the orange ellipse: wherever its centre is in a red area, the method is wrong.",
    address: "pair=0,0,3,0.5,1,0,2,1.4,2.2,0.4,1,4&method=radius-sum",
  },
  {
    title: "A shared x",
    text:
      "A popular tutorial solves a quartic by the textbook formula, which can lose the real " +
      "roots when both centres have the same x, as here. Drag the orange ellipse a little to one " +
      "side, and `ferrari-classic` is right again.",
    address: "pair=0,0,2,1,1,0,0,1.6,1,1.5,1,0&method=ferrari-classic",
  },
  {
    title: "Tangent",
    text:
      "These two are apart by a hair, but `ferrari` says that they touch. Drag across the " +
      "contact to see two roots meet and leave the real axis; then press “Snap to contact” and " +
      "“Last bit” to see that the errors are a thin line of rounding.",
    address:
      "pair=4.7,5.3,2.1,1.4,1,0,6.830262799336188,6.743929517523838,0.9,0.65,1,0&method=ferrari",
  },
  {
    title: "Nested",
    text:
      "One ellipse inside another always collides, so the hard question is whether the outlines " +
      "meet. These just fail to, but rounding makes `ferrari` report a common point.",
    address:
      "pair=4.7,5.3,2.1,1.4,1,0,5.71981086580823,5.937381791130141,0.65,0.5,1,0&method=ferrari",
  },
  {
    title: "Coincident",
    text:
      "These two differ only in the last bits of their semi-axes, so they cross at four points. " +
      "Their quartic is all rounding noise, and `companion` takes them for the same ellipse.",
    address:
      "pair=4.7,5.3,2.1,1.4,1,0,4.7,5.3,2.1000000000000005,1.3999999999999997,1,0&method=companion",
  },
  {
    title: "The certified test",
    text:
      "`certified` bounds its own rounding error, and takes more digits only where the bound " +
      "cannot prove the answer. Each cell here is one f64: step across this exact contact with " +
      "the arrow keys or a tap, and zoom out to see how soon plain f64 is enough.",
    address: "pair=0,1,5,2.5,1,0,6,5,5,2.5,1,0&method=certified&zoom=ulp",
  },
];
