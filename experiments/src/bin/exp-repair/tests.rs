//! The findings of a quick run, and the committed report. The sets of changes must also be
//! what they claim to be.

use ellipse_lab::internals::Classic;
use ellipse_lab::methods::quartic::View;
use ellipse_lab::study::{Count, Rate};
use ellipse_lab::{family, solver};
use ellipse_lab_experiments::shared::names::families;
use ellipse_lab_experiments::shared::recipe::{Totals, aligned_study};
use ellipse_lab_experiments::shared::score::Score;
use ellipse_lab_experiments::testing::{
    Report, Row, assert_nearly_right, assert_same_as, assert_writes_committed_report, quick_report,
    row, verdicts,
};

use crate::EXPERIMENT;
use crate::changes::Repair;
use crate::finders::{self, EIGENVALUES, PUBLISHED};

#[test]
fn the_root_finder_mends_pixels_but_hard_pairs_need_more() {
    let report = quick_report(&EXPERIMENT, &[]);
    let faults = |changes: &str| {
        row(&report, "repair.csv", &[("changes", changes), ("family", "all")])("faults")
    };
    assert!(faults("root finder") > faults("none") / 2.0);
    assert!(faults("frame + parameter + pole + acceptance") < faults("none") / 20.0);
    assert_eq!(faults("frame + parameter + pole + root finder + acceptance"), 0.0);
    let of_finder = |roots: &str, set: &str| {
        let key = [("roots", roots), ("pairs_of", set), ("family", "all")];
        row(&report, "finders.csv", &key)("faults")
    };
    let [published, eigenvalues] =
        ["textbook formula, nearly real roots", "eigenvalues, every real part"];
    assert!(of_finder(eigenvalues, "pixels") < of_finder(published, "pixels") / 100.0);
    assert!(of_finder(eigenvalues, "families") > of_finder(published, "families") / 2.0);
    let verdicts = verdicts(&report);
    assert_eq!(verdicts[0], "only in part: the rule that discards complex roots matters more");
    assert_eq!(verdicts[1], "only on game-sized pairs");
    assert_eq!(of_finder(eigenvalues, "pixels"), 0.0);
    assert!(of_finder(eigenvalues, "families") > of_finder(published, "families"));
    let size =
        |row: &Row| (row["family"] == "all" && row["faults"] == "0").then(|| row["size"].clone());
    let fewest = report.rows("repair.csv").iter().filter_map(size).min().unwrap();
    assert_eq!(verdicts[2], format!("{fewest} of the 5"));
}

#[test]
fn the_points_of_a_pair_with_no_answer_are_lost() {
    let solvers = [Repair::NONE, Repair::FULL].map(Repair::solver).to_vec();
    // The recipe overflows on many of these pairs.
    let results = aligned_study(solvers, families(&["scaled"]).unwrap(), 1, 100).run().unwrap();
    let all = Totals::of(&results).unwrap().points;
    let recipe = Score::pooled(&results, &Repair::NONE.name());
    let answered = recipe.rate(Count::MissedPoints);
    assert!(answered.out_of < all && recipe.true_points().is_none());
    let lost = Rate { count: answered.count + all - answered.out_of, out_of: all };
    assert_eq!(recipe.lost_points(all), lost);
}

#[test]
fn no_repair_is_the_classic_recipe() {
    assert_same_as(&Classic::<f64>::listing_points(""), &Repair::NONE.solver());
}

#[test]
fn every_repair_is_ferrari() {
    assert_same_as(&*solver::named("ferrari").unwrap(), &Repair::FULL.solver());
}

#[test]
fn a_parameter_leads_back_to_its_point() {
    for pair in family::named("generic").unwrap().cases(1, 50) {
        let view = View::<f64>::of(&pair);
        for t in [-30.0, -1.0, 0.0, 0.4, 7.0] {
            assert!((view.parameter_at(view.offset_at(t)) - t).abs() < 1e-10, "{t} on {pair:?}");
        }
    }
}

#[test]
fn each_set_of_repairs_is_right_on_nearly_all_ordinary_pairs() {
    for repair in Repair::all() {
        assert_nearly_right(&repair.solver());
    }
}

#[test]
fn the_first_and_last_root_finders_are_the_built_in_recipes() {
    let finders = finders::solvers();
    for (built_in, name) in [("ferrari-classic", PUBLISHED), ("companion-classic", EIGENVALUES)] {
        let finder = finders.iter().find(|finder| finder.name() == name).unwrap();
        assert_same_as(&*solver::named(built_in).unwrap(), finder);
    }
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}

#[test]
fn every_variant_in_the_committed_table_has_the_same_true_points() {
    let mut rows = Report::committed("repair").rows("repair.csv");
    rows.retain(|row| row["family"] == "all");
    assert!(rows.iter().any(|row| row["failed"] != "0"));
    assert!(rows.iter().all(|row| row["true_points"] == rows[0]["true_points"]));
}
