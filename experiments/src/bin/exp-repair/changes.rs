//! The solvers between `ferrari-classic` and `ferrari`: five changes, each on or off.

use ellipse_lab::Pair;
use ellipse_lab::methods::classic::{Aligned, Recipe};
use ellipse_lab::methods::quartic::{Tolerances, View};
use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::roots::{Complex, Ferrari, RootFinder, Textbook};
use ellipse_lab::solver::{AnySolver, from_outcome_fn};
use ellipse_lab_experiments::shared::variants::classic_outcome;

/// One of the differences between the two methods.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Frame,
    Parameter,
    Pole,
    RootFinder,
    Acceptance,
}

impl Change {
    /// Every change, in the order of the computation.
    pub const ALL: [Self; 5] =
        [Self::Frame, Self::Parameter, Self::Pole, Self::RootFinder, Self::Acceptance];

    /// The words used in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Frame => "frame",
            Self::Parameter => "parameter",
            Self::Pole => "pole",
            Self::RootFinder => "root finder",
            Self::Acceptance => "acceptance",
        }
    }

    /// What it does.
    pub fn about(self) -> &'static str {
        match self {
            Self::Frame => {
                "The recipe looks for points on the first ellipse, in the input's own units. This \
                 change looks on the ellipse of smaller area, and first maps that ellipse to the \
                 unit circle. The next change, *parameter*, maps the other ellipse to the unit \
                 circle instead, as `ferrari` does, and that removes the units too. So where both \
                 are made, all that *frame* adds is the choice of ellipse and moving the origin to \
                 its centre."
            }
            Self::Parameter => {
                "The recipe's unknown is x, so two intersection points with the same x share a \
                 root. This change solves for tan(θ/2), where θ is the angle around the ellipse. \
                 Each point then has its own root."
            }
            Self::Pole => {
                "The value of tan(θ/2) is infinite at one point of the outline, called the pole. \
                 This change puts the pole far from the other ellipse. It has no effect without \
                 the *parameter* change or the *acceptance* change."
            }
            Self::RootFinder => {
                "This change replaces the textbook form of Ferrari's formula with a careful form. \
                 The careful form scales the quartic, refines the root of its resolvent cubic, and \
                 avoids dividing by a small square root."
            }
            Self::Acceptance => {
                "The recipe keeps the nearly real roots, and tests their points with a fixed \
                 tolerance. This change takes the real part of every root as a place on the \
                 outline. It checks whether the outline is inside the other ellipse at those \
                 places and between them, and refines each crossing by Newton's method."
            }
        }
    }
}

/// A set of changes to the classic recipe.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Repair(u8);

impl Repair {
    /// `ferrari-classic`.
    pub const NONE: Self = Self(0);
    /// `ferrari`, on axis-aligned pairs.
    pub const FULL: Self = Self((1 << Change::ALL.len()) - 1);

    /// Every set, each at the place that its bits spell.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::FULL.0).map(Self)
    }

    /// The same set with `change` switched over.
    pub fn toggled(self, change: Change) -> Self {
        Self(self.0 ^ 1 << change as u8)
    }

    /// Whether `change` is on.
    pub fn has(self, change: Change) -> bool {
        self.0 >> change as u8 & 1 == 1
    }

    /// How many changes are on.
    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    /// The changes that are on, or `none`.
    pub fn name(self) -> String {
        let names: Vec<_> =
            Change::ALL.into_iter().filter(|&change| self.has(change)).map(Change::name).collect();
        if names.is_empty() { "none".to_owned() } else { names.join(" + ") }
    }

    /// The recipe with these changes.
    pub fn solver(self) -> AnySolver {
        from_outcome_fn(&self.name(), move |pair: &Pair| match Aligned::pair(pair) {
            Some(ellipses) => self.solve(pair, &ellipses),
            None => Outcome::Unsupported,
        })
    }

    fn solve(self, pair: &Pair, ellipses: &[Aligned<f64>; 2]) -> Outcome<Answer> {
        let recipe = Recipe::PUBLISHED;
        let tolerances = Tolerances::default();
        let along_first = !self.has(Change::Frame) || View::<f64>::first_is_smaller(pair);
        let [parametrised, other] =
            if along_first { *ellipses } else { [ellipses[1], ellipses[0]] };
        let view = View::<f64>::along(pair, along_first);
        let view = if self.has(Change::Pole) { view.with_far_pole() } else { view };
        let framed = if self.has(Change::Frame) {
            [parametrised, other].map(|e| in_frame(&parametrised, &e))
        } else {
            *ellipses
        };

        let quartic =
            if self.has(Change::Parameter) { view.quartic() } else { Recipe::quartic(&framed) };
        let roots = if self.has(Change::RootFinder) {
            Ferrari.roots(quartic)
        } else {
            Textbook.roots(quartic)
        };

        if self.has(Change::Acceptance) {
            let roots = match roots {
                _ if view.is_flat(tolerances) => Some(Vec::new()),
                Some(roots) if !self.has(Change::Parameter) => Some(
                    roots
                        .iter()
                        .flat_map(|x| half_angles(&view, &parametrised, x.re / framed[0].a))
                        .collect(),
                ),
                roots => roots,
            };
            return Outcome::or_failed(
                roots.and_then(|roots| view.read(&roots, tolerances)).map(Answer::from),
                "a NaN",
            );
        }
        let [base, target] = framed;
        let accepted = roots.map(|roots| {
            let points = if self.has(Change::Parameter) {
                let offsets = recipe.real_parts(&roots).into_iter().map(|t| view.offset_at(t));
                let points = offsets.map(|[x, y]| {
                    [base.x + x * (base.a / parametrised.a), base.y + y * (base.b / parametrised.b)]
                });
                points.filter(|&point| target.holds(point, recipe.inside_slack)).collect()
            } else {
                recipe.accepted(&framed, &roots)
            };
            let to_plane = |[u, v]: [f64; 2]| {
                [parametrised.x + parametrised.a * u, parametrised.y + parametrised.b * v]
            };
            if self.has(Change::Frame) {
                points.into_iter().map(to_plane).collect()
            } else {
                points
            }
        });
        classic_outcome(ellipses, accepted)
    }
}

/// `ellipse` where `base` is the unit circle.
fn in_frame(base: &Aligned<f64>, ellipse: &Aligned<f64>) -> Aligned<f64> {
    let x = (ellipse.x - base.x) / base.a;
    let y = (ellipse.y - base.y) / base.b;
    Aligned { x, y, a: ellipse.a / base.a, b: ellipse.b / base.b }
}

/// The two places on the `parametrised` ellipse at this share of its half width, or at its
/// nearer end.
fn half_angles(view: &View<f64>, parametrised: &Aligned<f64>, share: f64) -> [Complex; 2] {
    let cos = share.clamp(-1.0, 1.0);
    let sin = ((1.0 - cos) * (1.0 + cos)).sqrt();
    [sin, -sin]
        .map(|sin| Complex::real(view.parameter_at([parametrised.a * cos, parametrised.b * sin])))
}
