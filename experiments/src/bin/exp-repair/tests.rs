//! The sets of changes are what they claim to be.

use ellipse_lab::family;
use ellipse_lab::internals::View;
use ellipse_lab_experiments::shared::testing::{assert_nearly_right, assert_same_as};

use crate::changes::Repair;

#[test]
fn no_repair_is_the_classic_recipe() {
    assert_same_as("ferrari-classic", &Repair::NONE.solver());
}

#[test]
fn every_repair_is_ferrari() {
    assert_same_as("ferrari", &Repair::FULL.solver());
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
