//! `ellipse-lab vectors`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::Args;

use super::console::{Done, refuse, say};
use super::flags::{Answers, Confinement, Form, Threads, not_negative, pair_count};
use super::shape::Shapes;
use super::stream::write_cases;
use crate::family::{Choice, Family, SPECIAL};
use crate::format::Field;
use crate::format::commands::QUARTIC_COLUMNS;
use crate::query::{Answer, Leeway, Pairs, Query, line_of};
use crate::report::words::{count, counted};
use crate::study::vectors::{firm_answer, firm_roots};
use crate::study::{Allowance, DEFAULT_SEED, DEFAULT_TOLERANCE};

const DEFAULT_CASES: u64 = 200;
/// Most real bugs are in a branch for some special case, and show on few pairs of even this family.
const DEFAULT_SPECIAL_CASES: u64 = 2000;

/// Print test cases with their exact answers, so that your own tests can run without ellipse-lab
///
/// Each row is a test vector: a case, its answer and a tolerance. A case is left out if rounding
/// could change its answer. docs/runners/ has test runners in C, JavaScript and Python.
#[derive(Args)]
#[command(
    about = "Print test cases with their exact answers, so that your own tests can run without \
        ellipse-lab"
)]
#[command(
    after_help = "Example:\n  ellipse-lab vectors --size 1..1000 --max-aspect 20 --answers points > \
                  vectors.csv"
)]
pub struct Vectors {
    /// How each case is written [default: theta]
    #[arg(long)]
    form: Option<Form>,
    /// Which answer is given for each case [default: collide]
    #[arg(long)]
    answers: Option<Answers>,
    /// For code in f32: round the numbers to f32, and allow for its rounding
    #[arg(long = "f32")]
    single: bool,
    /// The smallest relative tolerance to give a number, a root or a point [default: 1e-6]
    #[arg(long, value_name = "T", value_parser = not_negative, allow_negative_numbers = true)]
    tolerance: Option<f64>,
    /// Also leave room for errors up to this size, measured as for `verify --allow-gap` [default:
    /// 1e-9, or 1e-5 with --f32]
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    /// The random seed for generating cases
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, allow_negative_numbers = true)]
    seed: u64,
    /// How many cases to generate from each family, before any are left out [default: 200, and 2000
    /// from `special`]
    #[arg(long, value_name = "N", value_parser = pair_count, allow_negative_numbers = true)]
    pairs: Option<u64>,
    #[command(flatten)]
    confinement: Confinement,
    #[command(flatten)]
    threads: Threads,
}

/// A case's numbers, its answer and its tolerance.
type Vector = (Vec<f64>, String, f64);

impl Vectors {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        let named = self.confinement.choice()?;
        match Form::for_families(self.form, &named)?.unwrap_or(Form::Theta) {
            Form::Quaternion | Form::RawQuaternion => refuse(
                "vectors are for ellipses and quartics; for ellipsoids with their exact answers, \
                 use generate --shape ellipsoid --truth",
            ),
            Form::Quartic => self.of_quartics(named.with_some_quartics()),
            form => self.of_pairs(form, named.or_default_pairs()),
        }
    }

    fn cases_of(&self, family: &str) -> u64 {
        self.pairs.unwrap_or(if family == SPECIAL { DEFAULT_SPECIAL_CASES } else { DEFAULT_CASES })
    }

    fn leeway(&self) -> Leeway {
        Leeway::of(self.tolerance.unwrap_or(DEFAULT_TOLERANCE), self.single)
    }

    fn of_pairs(&self, form: Form, families: Choice) -> Done {
        let (families, _) = self.confinement.confined(&families.pairs)?;
        let answers = self.answers.unwrap_or(Answers::Collide);
        let allowed_gap = self.allow_gap.unwrap_or(Allowance::default_gap(self.single));
        let form = Pairs::line_form(form);
        let columns =
            ["1", "2"].map(|side| form.names().iter().map(move |it| format!("{it}{side}")));
        self.write(columns.into_iter().flatten().collect(), &answers.name(), &families, |pair| {
            let pair = form.fit(&pair, self.single)?;
            let numbers = form.numbers(&pair)?;
            let firm = firm_answer(&pair, answers.aspect(), &self.leeway(), allowed_gap).ok()??;
            Some((numbers, answer_cell(&firm.answer), firm.tolerance))
        })
    }

    fn of_quartics(&self, families: Choice) -> Done {
        if let Some(family) = families.pairs.first() {
            let name = family.name();
            return refuse(format!(
                "--family: {name} generates pairs of ellipses, but these vectors are for bare \
                 quartics; name a quartic-family from `list`"
            ));
        }
        if self.answers.is_some() || self.single || self.allow_gap.is_some() {
            return refuse(
                "with --form quartic the answer is always the roots, in f64; drop --answers, --f32 \
                 and --allow-gap",
            );
        }
        self.confinement.confined::<Pairs>(&[])?;
        self.write(
            QUARTIC_COLUMNS.map(str::to_owned).into(),
            "roots",
            &families.quartics,
            |quartic| {
                let firm = firm_roots(&quartic, &self.leeway()).ok()??;
                Some((quartic.into(), line_of(firm.answer), firm.tolerance))
            },
        )
    }

    /// `vector` gives `None` for a case that is left out.
    fn write<Q: Query>(
        &self,
        columns: Vec<String>,
        answer: &str,
        families: &[Family<Q>],
        vector: impl Fn(Q::Input) -> Option<Vector> + Sync,
    ) -> Done {
        let header = ["id"].into_iter().chain(columns.iter().map(String::as_str));
        let header: Vec<&str> = header.chain([answer, "tolerance"]).collect();
        let written = AtomicU64::new(0);
        write_cases(
            &header,
            families,
            self.seed,
            |it| self.cases_of(it),
            |id, _, input| {
                let (numbers, answer, tolerance) = vector(input)?;
                written.fetch_add(1, Relaxed);
                let numbers = numbers.iter().map(Field::cell);
                Some([id].into_iter().chain(numbers).chain([answer, tolerance.cell()]).collect())
            },
        )?;
        let written = written.into_inner();
        let left_out =
            count(families.iter().map(|it| self.cases_of(it.name())).sum::<u64>() - written);
        let why = "since rounding could change their answers, or --form cannot express them";
        if written == 0 {
            return refuse(format!(
                "all {left_out} cases were left out, {why}; try another --family, --seed or --form"
            ));
        }
        say(format!("wrote {}; {left_out} cases were left out, {why}", counted(written, "vector")));
        Ok(())
    }
}

/// A relation's name, or else numbers with spaces between them: each point's x and y, the one
/// number, or 1 or 0 for the verdict.
fn answer_cell(answer: &Answer) -> String {
    let number = answer.gap.or(answer.area).or(answer.iou).or(answer.distance);
    match (answer.relation, &answer.points, number) {
        (Some(relation), ..) => relation.name().to_owned(),
        (_, Some(points), _) => line_of(points.listed().iter().flat_map(|it| [it.x, it.y])),
        (.., Some(number)) => number.cell(),
        _ => answer.collide.map(u8::from).cell(),
    }
}
