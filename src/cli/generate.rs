//! `ellipse-lab generate`.

use clap::Args;

use super::console::{Done, refuse};
use super::flags::{Sampling, Threads};
use super::shape::{Shape, ShapeFlag, Shapes};
use super::stream::write_cases;
use crate::family::{Choice, Family, SPECIAL};
use crate::format::commands::{QUARTIC_COLUMNS, angle_cells, case_columns, root_cells};
use crate::format::{Field, pair_cells};
use crate::query::{Ellipsoids, Outcome, Pairs, Quartics};
use crate::reference::real_roots;

/// Print generated test cases as CSV: pairs of ellipses or of ellipsoids, or quartic polynomials
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ellipse-lab generate --family tangent,nested --pairs 100 --truth > \
                  pairs.csv\n  ellipse-lab generate --family clustered --truth > quartics.csv"
)]
pub struct Generate {
    #[command(flatten)]
    shape: ShapeFlag,
    #[command(flatten)]
    sampling: Sampling,
    /// Add the exact answers, in columns that start with want_
    #[arg(long)]
    truth: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Generate {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        match self.shape.or_default() {
            Shape::Ellipse => self.execute_on::<Pairs>(),
            Shape::Ellipsoid => self.execute_on::<Ellipsoids>(),
        }
    }

    fn execute_on<Q: Shapes>(self) -> Done {
        let Choice { pairs, quartics, .. } =
            self.sampling.confinement.choice::<Q>()?.or_default_pairs();
        if !pairs.is_empty() && !quartics.is_empty() {
            return refuse(
                "--family: one file cannot hold both pairs and bare quartics; name families of \
                 only one kind",
            );
        }
        let (pairs, _) = self.sampling.confinement.confined(&pairs)?;
        if quartics.is_empty() { self.write_pairs(&pairs) } else { self.write_quartics(&quartics) }
    }

    fn write_pairs<Q: Shapes>(&self, families: &[Family<Q>]) -> Done {
        let [numbers, angles] = case_columns(&Q::KIND);
        let has_angles = !angles.is_empty() && families.iter().any(|it| it.name() == SPECIAL);
        let reference = Q::reference(Q::TRUTH_COLUMNS.contains(&"want_distance"));
        let header = [
            &["id", "family"][..],
            numbers,
            if self.truth { Q::TRUTH_COLUMNS } else { &[] },
            if has_angles { angles } else { &[] },
        ];
        let Sampling { seed, pairs, .. } = self.sampling;
        write_cases(
            &header.concat(),
            families,
            seed,
            |_| pairs,
            |id, family, pair| {
                let mut cells = pair_cells(&id, family, &pair);
                if self.truth {
                    cells.extend(Q::truth_cells(&reference.solve(&pair)));
                }
                if has_angles {
                    cells.extend(angle_cells(Q::given_angles(&pair)));
                }
                Some(cells)
            },
        )
    }

    fn write_quartics(&self, families: &[Family<Quartics>]) -> Done {
        let of_truth: &[&str] = if self.truth { &["want_count", "want_roots"] } else { &[] };
        let header = [&["id", "family"][..], &QUARTIC_COLUMNS, of_truth].concat();
        let Sampling { seed, pairs, .. } = self.sampling;
        write_cases(
            &header,
            families,
            seed,
            |_| pairs,
            |id, family, quartic| {
                let mut cells = vec![id, family.to_owned()];
                cells.extend(quartic.iter().map(Field::cell));
                if self.truth {
                    cells.extend(root_cells(&Outcome::or_failed(real_roots(quartic).ok(), "")));
                }
                Some(cells)
            },
        )
    }
}
