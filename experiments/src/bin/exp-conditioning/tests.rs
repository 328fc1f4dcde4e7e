//! The rewritings leave the truth as it was.

use ellipse_lab::solver;

use crate::invariance::Rewriting;

#[test]
fn a_rewriting_changes_the_pair_but_not_the_reference() {
    let reference = solver::named("reference").unwrap();
    for rewriting in Rewriting::all() {
        let pair = rewriting.family.case(1, 0).unwrap();
        assert_ne!((rewriting.apply)(&pair).unwrap(), pair);
        let changes = rewriting.changes(reference.as_ref(), 1, 300);
        assert!(changes.count == 0 && changes.out_of > 290, "{}", rewriting.name);
    }
}
