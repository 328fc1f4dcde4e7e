//! The verdicts of `exp-contact`.

use ellipse_lab::report::Claim;
use ellipse_lab::report::words::{count, counts, number, share_of};
use ellipse_lab::study::Rate;

use crate::measure::{CONCENTRIC, Contest, Errors, Measured, VISIBLE_DECADE};

pub fn is_it_right(contest: &Contest, method: &str, question: &str) -> Claim {
    let [ordinary, hard] = [contest.ordinary, contest.hard].map(|set| contest.on(method, set));
    let verdict = match (ordinary.above(VISIBLE_DECADE).count, ordinary.defects) {
        (0, 0) => "yes, on ordinary cases",
        (0, _) => "on ordinary cases, its errors are too small to see",
        (visible, _) if 100 * visible < ordinary.cases => {
            "on ordinary cases, it rarely errs visibly"
        }
        _ => "no",
    };
    let in_words = |errors: Errors, cases: &str| {
        let visible = errors.above(VISIBLE_DECADE);
        let mut text = format!("`{method}` is visibly wrong on {}", share_of(visible, cases));
        if errors.failed > 0 {
            text += &format!(", and in {} of those it gave no answer at all", count(errors.failed));
        }
        if 2 * errors.visible_when_concentric > visible.count {
            text += &format!(
                ". In {} of those cases the two centres nearly coincide: their distance is at most \
                 {} times the largest semi-axis",
                count(errors.visible_when_concentric),
                number(CONCENTRIC)
            );
        }
        if errors.worst > 0.0 {
            text += &format!(
                ". The largest error of `{method}` on {cases} is {} times {}",
                number(errors.worst),
                contest.unit
            );
        }
        text
    };
    Claim::new(question, verdict, &in_words(ordinary, "ordinary cases"))
        .on_hard_inputs(&in_words(hard, "hard cases"))
}

pub fn is_the_end_enough(moves: &Contest) -> Claim {
    let missed = moves.on("end-only", moves.ordinary).missed;
    let verdict = if missed.count == 0 { "yes, on ordinary cases" } else { "no" };
    let evidence =
        format!("on ordinary moves, `end-only` misses {}", share_of(missed, "collisions"));
    let hard = format!(
        "where a small ellipse moves past a very thin one (the family `tunnel`), it misses {}",
        share_of(moves.on("end-only", &["tunnel"]).missed, "collisions")
    );
    Claim::new("Is it enough to test where a move ends?", verdict, &evidence).on_hard_inputs(&hard)
}

/// The defects of the certified functions, on every case of the three questions.
pub fn certified_defects(Measured { distance, nearest, moves, .. }: &Measured) -> Rate {
    let all = [distance, nearest, moves].into_iter().flat_map(|contest| {
        [contest.ordinary, contest.hard].map(|set| contest.on("certified", set))
    });
    all.map(|errors| errors.rate(errors.defects)).sum()
}

pub fn is_certified_right(measured: &Measured) -> Claim {
    let defects = certified_defects(measured);
    let claim = "`contact`, `nearest_point`, `collide_moving` and `first_contact` have no defect";
    let verdict = if defects.count == 0 { "no counterexample" } else { "false" };
    let evidence =
        format!("these functions have a defect on {} cases, ordinary and hard", counts(defects));
    Claim::new(claim, verdict, &evidence)
}
