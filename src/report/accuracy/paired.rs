//! Two solvers' defects on the same cases.

use super::Sections;
use crate::format::Table;
use crate::report::Page;
use crate::report::words::{code, count, number};
use crate::study::Paired;

/// A smaller p-value is shown only as being under this.
const LEAST_SHOWN: f64 = 1e-9;

impl Sections<'_> {
    /// Adds the paired test of each two `solvers`, with a row for each family.
    pub fn add_paired_tests(&self, page: &mut Page, solvers: &[[&str; 2]]) {
        let accuracy = self.accuracy;
        let mut data = Table::new([
            "solver",
            "rival",
            "family",
            "solver_defects",
            "rival_defects",
            "only_solver",
            "only_rival",
            "p_value",
            "ahead",
        ]);
        for (place, &two @ [solver, rival]) in solvers.iter().enumerate() {
            let [one, other] = two.map(code);
            let mut table = Table::new([
                "family".to_owned(),
                format!("{one} defects"),
                format!("{other} defects"),
                format!("only {one}"),
                format!("only {other}"),
                "p-value".to_owned(),
                "fewer defects".to_owned(),
            ]);
            for family in accuracy.families() {
                let Some(test) = accuracy.paired(two, family) else { continue };
                let Paired { defects: [own, others], only, p_value, ahead } = test;
                data.push(&[
                    &solver,
                    &rival,
                    &family,
                    &own.count,
                    &others.count,
                    &only[0],
                    &only[1],
                    &p_value,
                    &ahead,
                ]);
                table.push_cells(row(family, test));
            }
            page.heading(&format!("The {}s of {one} against {other}", self.words.thing));
            if place == 0 {
                page.text(&self.method());
            }
            page.table(&table);
        }
        if !solvers.is_empty() {
            let name = self.stem("paired.csv");
            page.csv(&name, &data).data_in(&name);
        }
    }

    fn method(&self) -> String {
        format!(
            "Both solvers were given the same {}, so the test counts those on which only one of \
             them has a defect by backward error (McNemar's exact test). The *p-value* is the \
             probability that chance alone would give so uneven a split. We call a difference \
             clear if that is under {}, which is 5% divided by the number of rows.",
            self.words.cases,
            number(self.accuracy.level())
        )
    }
}

fn row(
    family: &str,
    Paired { defects, only, p_value, ahead }: Paired,
) -> impl Iterator<Item = String> {
    let p_value =
        if p_value < LEAST_SHOWN { format!("under {LEAST_SHOWN:e}") } else { number(p_value) };
    let counts = defects.map(|rate| rate.count).into_iter().chain(only).map(count);
    let ahead = ahead.map_or("neither clearly".to_owned(), code);
    [code(family)].into_iter().chain(counts).chain([p_value, ahead])
}
