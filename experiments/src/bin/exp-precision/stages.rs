//! Both Ferrari solvers with some stages in f64 and the rest all but exact,
//! to see which stage loses what.

use ellipse_lab::Pair;
use ellipse_lab::internals::Mpfr;
use ellipse_lab::methods::classic::{Aligned, Recipe};
use ellipse_lab::methods::quartic::{Tolerances, View};
use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::roots::{Complex, Ferrari, Real, RootFinder, Textbook};
use ellipse_lab::solver::{AnySolver, from_outcome_fn};
use ellipse_lab_experiments::shared::variants::classic_outcome;

/// The precision of the stages that are not in f64.
pub const LONG_BITS: u32 = 512;
type Long = Mpfr<LONG_BITS>;

/// The one stage that runs in f64.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// No stage does.
    None,
    /// The coefficients are computed long, and then rounded to f64.
    Rounding,
    /// The coefficients are computed in f64.
    Coefficients,
    /// The solver's own root finder runs in f64, on the rounded long coefficients.
    Roots,
    /// The rounded long roots are turned into points and a verdict in f64.
    BackSubstitution,
}

impl Stage {
    /// Every choice, in the order of the computation.
    pub const ALL: [Self; 5] =
        [Self::None, Self::Rounding, Self::Coefficients, Self::Roots, Self::BackSubstitution];

    /// The name in the CSV file.
    fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rounding => "storing the coefficients",
            Self::Coefficients => "coefficients",
            Self::Roots => "roots",
            Self::BackSubstitution => "back-substitution",
        }
    }

    /// The words on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::None => "no stage",
            Self::Rounding => "storing the coefficients",
            Self::Coefficients => "computing the coefficients",
            Self::Roots => "finding the roots",
            Self::BackSubstitution => "turning the roots into points",
        }
    }

    /// The name in a study of `method` with this stage in f64.
    pub fn of(self, method: &str) -> String {
        format!("{method}: {}", self.name())
    }

    /// `ferrari-classic` and `ferrari` with this stage in f64.
    pub fn solvers(self) -> [AnySolver; 2] {
        [
            from_outcome_fn(&self.of("ferrari-classic"), move |pair: &Pair| self.classic(pair)),
            from_outcome_fn(&self.of("ferrari"), move |pair: &Pair| {
                Outcome::or_failed(self.careful(pair), "a NaN")
            }),
        ]
    }

    /// Long roots are always the careful formula's, because the textbook's has
    /// faults at any precision.
    fn roots(
        self,
        short: [f64; 5],
        long: [Long; 5],
        finder: impl RootFinder,
    ) -> Option<Vec<Complex<Long>>> {
        match self {
            Self::Roots => Some(converted(&finder.roots(long.map(Real::to_f64))?)),
            Self::Rounding => Ferrari.roots(long.map(|c| Long::of(c.to_f64()))),
            Self::Coefficients => Ferrari.roots(short.map(Long::of)),
            Self::None | Self::BackSubstitution => Ferrari.roots(long),
        }
    }

    fn classic(self, pair: &Pair) -> Outcome<Answer> {
        let Some((short, long)) = Aligned::<f64>::pair(pair).zip(Aligned::<Long>::pair(pair))
        else {
            return Outcome::Unsupported;
        };
        let roots = self.roots(Recipe::quartic(&short), Recipe::quartic(&long), Textbook);
        if self == Self::BackSubstitution {
            classic_outcome(
                &short,
                roots.map(|roots| Recipe::PUBLISHED.accepted(&short, &converted(&roots))),
            )
        } else {
            classic_outcome(&long, roots.map(|roots| Recipe::PUBLISHED.accepted(&long, &roots)))
        }
    }

    fn careful(self, pair: &Pair) -> Option<Answer> {
        let long = View::<Long>::of(pair);
        let usual = Tolerances::default();
        // The band that counts as contact stays as wide as in f64, as the recipe's tolerances do.
        let tolerances = Tolerances {
            contact: usual.contact * f64::EPSILON / Long::epsilon().to_f64(),
            ..usual
        };
        let short = long.converted(Real::to_f64);
        let roots = if long.is_flat(tolerances) {
            Vec::new()
        } else {
            self.roots(short.quartic(), long.quartic(), Ferrari)?
        };
        if self == Self::BackSubstitution {
            short.read(&converted(&roots), usual).map(Answer::from)
        } else {
            long.read(&roots, tolerances).map(Answer::from)
        }
    }
}

fn converted<R: Real, S: Real>(roots: &[Complex<R>]) -> Vec<Complex<S>> {
    roots
        .iter()
        .map(|root| Complex::new(S::of(root.re.to_f64()), S::of(root.im.to_f64())))
        .collect()
}
