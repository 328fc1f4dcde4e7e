//! The flags that choose which pairs are generated.

use std::f64::consts::PI;

use clap::Args;

use super::{not_negative, number_where, positive, word_pair};
use crate::cli::console::{Done, refuse, say};
use crate::cli::shape::Shapes;
use crate::family::{Choice, Domain, Family};
use crate::format::Field;
use crate::study::{DEFAULT_PAIRS, DEFAULT_SEED};

/// Far beyond any run, and low enough that no count can overflow.
const MAX_PAIRS: u64 = 1_000_000_000_000_000;

/// The flags of a domain, for messages.
pub const LIMITS: &str = "--size, --max-aspect, --max-offset or --max-angle";

pub fn pair_count(text: &str) -> Result<u64, String> {
    let count = text
        .replace('_', "")
        .parse::<f64>()
        .ok()
        .filter(|count| count.fract() == 0.0 && (1.0..=MAX_PAIRS as f64).contains(count));
    count.map(|count| count as u64).ok_or_else(|| "give a whole number from 1 to 1e15".to_owned())
}

fn size_range(text: &str) -> Result<[f64; 2], String> {
    let ends = text
        .split_once("..")
        .and_then(|(low, high)| Some([positive(low).ok()?, positive(high).ok()?]));
    ends.filter(|[low, high]| low <= high)
        .ok_or_else(|| "give two positive numbers, the smaller first, as in 1..1000".to_owned())
}

fn aspect(text: &str) -> Result<f64, String> {
    number_where(text, "of at least 1", |ratio| ratio >= 1.0)
}

fn angle(text: &str) -> Result<f64, String> {
    let text = text.trim();
    let radians = match (text.strip_suffix("deg"), text.strip_suffix("pi")) {
        (Some(degrees), _) => positive(degrees).map(f64::to_radians),
        (_, Some("")) => Ok(PI),
        (_, Some(times)) => positive(times).map(|times| times * PI),
        _ => positive(text.trim_end_matches("rad")),
    };
    // A larger limit would narrow nothing, and is far more likely to be meant in degrees.
    radians.ok().filter(|&radians| radians <= 4.0 * PI + 0.5).ok_or_else(|| {
        "give an angle above 0 and up to 4pi: in radians, as in 1.5, or as in 90deg or 2pi".into()
    })
}

#[derive(Args, Default)]
pub struct Confinement {
    /// The families (kinds of test case) to generate; `list` describes them. `all` means every
    /// family of pairs, and `quartics` every family of bare quartics, which are polynomials
    /// that test a root finder directly [default: the default set in `list`]
    #[arg(long, value_name = "F,..", value_delimiter = ',')]
    pub family: Vec<String>,
    /// Generate only shapes whose semi-axes are in this range
    #[arg(long, value_name = "LO..HI", value_parser = size_range, allow_hyphen_values = true)]
    size: Option<[f64; 2]>,
    /// Generate only shapes whose longest axis is at most R times their shortest
    #[arg(long, value_name = "R", value_parser = aspect, allow_negative_numbers = true)]
    max_aspect: Option<f64>,
    /// Generate only centres whose coordinates are between -D and D
    #[arg(long, value_name = "D", value_parser = not_negative, allow_negative_numbers = true)]
    max_offset: Option<f64>,
    /// Generate only angles of rotation between -A and A. Give A in radians, or as in 90deg or pi
    /// [default: -2 pi to 4 pi in the family `special`, and -pi to pi in the others]
    #[arg(long, value_name = "A", value_parser = angle, allow_negative_numbers = true)]
    max_angle: Option<f64>,
}

impl Confinement {
    pub fn domain(&self) -> Domain {
        let Self { size, max_aspect, max_offset, max_angle, .. } = *self;
        Domain { size, max_aspect, max_offset, max_angle }
    }

    /// Takes from `domain` each limit that was not given.
    pub fn default_to(&mut self, domain: Domain) {
        self.size = self.size.or(domain.size);
        self.max_aspect = self.max_aspect.or(domain.max_aspect);
        self.max_offset = self.max_offset.or(domain.max_offset);
        self.max_angle = self.max_angle.or(domain.max_angle);
    }

    /// The families that `--family` names; none if it is not given.
    pub fn choice<Q: Shapes>(&self) -> Done<Choice<Q>> {
        Q::families_named(&self.family).or_else(|error| {
            let hint = match Choice::of_ellipsoids(&self.family) {
                Ok(_) => ", or give --shape ellipsoid",
                Err(_) => "",
            };
            refuse(format!("--family: {error}{hint}"))
        })
    }

    /// The families of pairs within the domain, and the names of those that do not fit it.
    pub fn confined<Q: Shapes>(
        &self,
        families: &[Family<Q>],
    ) -> Done<(Vec<Family<Q>>, Vec<String>)> {
        if families.is_empty() && self.domain() != Domain::default() {
            return refuse(format!(
                "{LIMITS} applies only to pairs of ellipses, and only bare quartics were chosen; \
                 remove the flag"
            ));
        }
        let (fitting, unfit) = Q::confine(&self.domain(), families);
        if fitting.is_empty() && !unfit.is_empty() {
            return refuse(format!(
                "none of the families {} fits the limits; widen {LIMITS}",
                unfit.join(", ")
            ));
        }
        if !unfit.is_empty() {
            say(format!(
                "these families were skipped, since they do not fit the limits: {}",
                unfit.join(", ")
            ));
        }
        Ok((fitting, unfit))
    }

    /// The flags as they would be typed.
    pub fn words(&self) -> Vec<String> {
        [
            word_pair("family", (!self.family.is_empty()).then(|| self.family.join(","))),
            word_pair("size", self.size.map(|[low, high]| format!("{low:?}..{high:?}"))),
            word_pair("max-aspect", self.max_aspect.map(|ratio| ratio.cell())),
            word_pair("max-offset", self.max_offset.map(|offset| offset.cell())),
            word_pair("max-angle", self.max_angle.map(|angle| angle.cell())),
        ]
        .concat()
    }
}

#[derive(Args)]
pub struct Sampling {
    /// The random seed for generating cases
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, allow_negative_numbers = true)]
    pub seed: u64,
    /// How many cases to generate from each family
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PAIRS)]
    #[arg(value_parser = pair_count, allow_negative_numbers = true)]
    pub pairs: u64,
    #[command(flatten)]
    pub confinement: Confinement,
}

impl Sampling {
    /// The flags as they would be typed.
    pub fn words(&self) -> Vec<String> {
        [
            word_pair("seed", Some(self.seed)),
            word_pair("pairs", Some(self.pairs)),
            self.confinement.words(),
        ]
        .concat()
    }
}
