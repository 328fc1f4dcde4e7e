//! Small scenes that are made of a pair, with the mutations of any pair.

use ellipse_lab::internals::ContactPromise;
use ellipse_lab::scene::{Scene, SceneOptions};
use ellipse_lab::{Ellipse, Pair, Relation, collide};
use ellipse_lab_core::exits;
use proptest::prelude::*;

use crate::ledger::{Judged, Ledger, agree};
use crate::pairs::{self, pair_of};
use crate::target;

/// Two rows of this many are more than a leaf of the tree holds.
const COPIES: u32 = 9;

pub struct Target;

impl target::Target for Target {
    const LAYOUT: &str = pairs::Target::LAYOUT;
    type Structural = pairs::Structural;
    type Answers = Relation;

    fn starts() -> BoxedStrategy<Vec<f64>> {
        pairs::Target::starts()
    }

    fn structural() -> BoxedStrategy<Self::Structural> {
        pairs::Target::structural()
    }

    fn apply(change: &Self::Structural, numbers: &mut [f64]) -> Option<()> {
        pairs::Target::apply(change, numbers)
    }

    fn answers(numbers: &[f64]) -> Option<Self::Answers> {
        pairs::Target::answers(numbers)
    }

    fn judge(numbers: &[f64], ledger: &mut Ledger) -> Judged {
        let pair = pair_of(numbers).unwrap();
        judge_margins(&pair, ledger)?;
        judge_rows(&pair)?;
        judge_images(&pair)
    }
}

/// Margins on either side of the true distance, from an ulp away to far away.
fn judge_margins(pair @ Pair { first, second }: &Pair, ledger: &mut Ledger) -> Judged {
    let distance = ContactPromise::of(pair).unwrap().distance;
    let near = [distance.next_down().next_down(), distance.next_up().next_up()];
    let shares = [1e-12, 1e-6, 0.5].map(|share| [1.0 - share, 1.0 + share].map(|it| it * distance));
    let margins = near.iter().chain(shares.as_flattened()).copied();
    for margin in margins.filter(|&it| it > 0.0 && it < f64::INFINITY && it != distance) {
        let is_within = distance < margin;
        ledger.judge("boxes", exits::boxes(first, second, margin), is_within)?;
        ledger.judge("margin", exits::margin(first, second, margin), is_within)?;
    }
    Ok(())
}

/// A row of copies of each ellipse, side by side and nearly touching, against testing every pair.
fn judge_rows(pair: &Pair) -> Judged {
    let row = |ellipse: Ellipse| {
        let [cos, sin] = ellipse.unit_direction();
        let across = if ellipse.a() < ellipse.b() { [cos, sin] } else { [-sin, cos] };
        (0..COPIES).filter_map(move |copy| {
            let [x, y] = across.map(|part| part * ellipse.minor() * f64::from(2 * copy));
            ellipse.with_centre(ellipse.x() + x, ellipse.y() + y).ok()
        })
    };
    let ellipses: Vec<Ellipse> = row(pair.first).chain(row(pair.second)).collect();
    let every_pair = (0..ellipses.len()).flat_map(|i| (i + 1..ellipses.len()).map(move |j| (i, j)));
    let truth = every_pair.filter(|&(i, j)| collide(&ellipses[i], &ellipses[j]));
    let found = ellipse_lab::scene::overlaps(&ellipses).into_iter().map(|it| (it.first, it.second));
    agree("scene::overlaps", Vec::from_iter(found), truth.collect())
}

/// The pair in a box whose period along one axis puts an image of the second where it nearly was.
fn judge_images(Pair { first, second }: &Pair) -> Judged {
    let side = 3.0 * first.major().max(second.major());
    for axis in 0..2 {
        let mut centre = [second.x(), second.y()];
        centre[axis] -= side;
        let mut sides = [f64::INFINITY; 2];
        sides[axis] = side;
        let options = SceneOptions::default().periodic(sides[0], sides[1]);
        let Ok(moved) = second.with_centre(centre[0], centre[1]) else { continue };
        let sets = [[*first], [moved]];
        let Ok(scene) = Scene::between(&sets[0], &sets[1], options) else { continue };

        let nearest = (first.numbers()[axis] / side - centre[axis] / side).round() as i64;
        let truth = (nearest - 1..=nearest + 1).filter_map(|step| {
            let mut image = [0; 2];
            image[axis] = step;
            let relation = exits::relation_to_image(first, &moved, image, options.period());
            relation.collides().then_some((image, relation))
        });
        let found = scene.overlaps().map(Result::unwrap).map(|it| (it.image, it.relation));
        agree("a periodic `Scene`", Vec::from_iter(found), truth.collect())?;
    }
    Ok(())
}
