// The steps of the tour. tests/tour.test.js checks what each text says of its pair.

export interface Step {
  title: string;
  /** It must stay true while the visitor plays with the pair. Backticks mark names of methods. */
  text: string;
  /** The state with which the step starts, as an address spells it. */
  address: string;
}

export const TOUR: Step[] = [
  {
    title: "Long ellipses",
    text:
      "`radius-sum`, the usual shortcut, looks only along the line between the centres, so it " +
      "misses long ellipses that meet elsewhere. Drag the orange ellipse: wherever its centre is " +
      "in a red area, the method is wrong.",
    address: "pair=0,0,3,0.5,1,0,2,1.4,2.2,0.4,1,4&method=radius-sum",
  },
  {
    title: "A shared x",
    text:
      "`ferrari-classic`, from a tutorial, finds the common points by the textbook formula for a " +
      "quartic, an equation of degree four. It can lose them when the centres have the same x or " +
      "y: drag the orange ellipse off the red line, and back on.",
    address: "pair=0,0,2,1,1,0,0,1.6,1,1.5,1,0&method=ferrari-classic",
  },
  {
    title: "Tangent",
    text:
      "`ferrari` solves the quartic with care, and here errs only within rounding of a contact. " +
      "Drag across the contact to see two roots meet in the plot of its roots; then press “Snap " +
      "to contact” and “Last bit” to find the thin line of errors.",
    address:
      "pair=4.7,5.3,2.1,1.4,1,0,6.830262799336188,6.743929517523838,0.9,0.65,1,0&method=ferrari",
  },
  {
    title: "Nested",
    text:
      "One ellipse inside another always collides, so the hard question is whether the outlines " +
      "meet. This step starts where they just fail to, yet `ferrari` reports a point; press " +
      "“Last bit” to see where else its points are wrong.",
    address:
      "pair=4.7,5.3,2.1,1.4,1,0,5.71981086580823,5.937381791130141,0.65,0.5,1,0&method=ferrari",
  },
  {
    title: "Coincident",
    text:
      "This step starts with ellipses that differ only in their last bits, and cross at four " +
      "points. The quartic of such a pair is all rounding noise, so `companion`, which solves it " +
      "by eigenvalues, does no better than `ferrari`.",
    address:
      "pair=4.7,5.3,2.1,1.4,1,0,4.7,5.3,2.1000000000000005,1.3999999999999997,1,0&method=companion",
  },
  {
    title: "The certified test",
    text:
      "`certified` bounds its own rounding error, and takes more digits only where it must. This " +
      "step starts at an exact contact, with a cell for each 64-bit float (f64): cross it with " +
      "the arrow keys or a tap, and zoom out to see how soon plain f64 is enough.",
    address: "pair=0,1,5,2.5,1,0,6,5,5,2.5,1,0&method=certified&zoom=ulp",
  },
];
