//! Measures the judge: `verify` and `check` must fail each bug of a catalogue, and pass sound code.

mod measures;
mod shapes;
mod verdicts;

use ellipse_lab::family;
use ellipse_lab::study::Verify;

use self::shapes::Bug;

#[test]
fn scratch_measure() {
    for bug in verdicts::all().into_iter().chain(measures::all()) {
        let run = |families: Vec<family::Family>, seed| {
            let record = Verify::new(bug.solver()).families(families).seed(seed).record("").unwrap();
            let defects = record.results().try_pooled(bug.name).unwrap().total().counts[ellipse_lab::study::Count::Defects];
            (!record.complaints().is_empty(), defects)
        };
        let mut old = family::all();
        let special = old.pop().unwrap();
        let old = std::env::var("OLD").is_ok().then(|| run(old, 1));
        println!("{:52} old {:?} special {:?}", bug.name, old, [1,2,3].map(|seed| run(vec![special.clone()], seed).1));
    }
    let _: Option<Bug> = None;
}
