//! Small scenes that are made of a pair, with the mutations of any pair.

use ellipse_lab::internals::ContactPromise;
use ellipse_lab::scene::{Scene, SceneOptions, SceneShape};
use ellipse_lab::{Ellipse, Relation};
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
        let shapes = [pair.first, pair.second];
        let distance = ContactPromise::of(&pair).unwrap().distance;
        judge_margins(&shapes, distance, ["boxes", "margin"], ledger)?;
        let across = shapes.map(|ellipse| {
            let [cos, sin] = ellipse.unit_direction();
            let across = if ellipse.a() < ellipse.b() { [cos, sin] } else { [-sin, cos] };
            across.map(|part| part * ellipse.minor())
        });
        let moved = |ellipse: &Ellipse, [x, y]: [f64; 2]| ellipse.with_centre(x, y).ok();
        let placed = Placed { shapes, centres: shapes.map(|it| [it.x(), it.y()]), moved };
        placed.judge_rows(across)?;
        placed.judge_images(3.0 * pair.first.major().max(pair.second.major()))
    }
}

/// Margins on either side of the true `distance`, from an ulp away to far away.
pub fn judge_margins<S: SceneShape<N>, const N: usize>(
    [first, second]: &[S; 2],
    distance: f64,
    [of_boxes, of_margin]: [&'static str; 2],
    ledger: &mut Ledger,
) -> Judged {
    let near = [distance.next_down().next_down(), distance.next_up().next_up()];
    let shares = [1e-12, 1e-6, 0.5].map(|share| [1.0 - share, 1.0 + share].map(|it| it * distance));
    let margins = near.iter().chain(shares.as_flattened()).copied();
    for margin in margins.filter(|&it| it > 0.0 && it < f64::INFINITY && it != distance) {
        let is_within = distance < margin;
        ledger.judge(of_boxes, exits::boxes(first, second, margin), is_within)?;
        ledger.judge(of_margin, exits::margin(first, second, margin), is_within)?;
    }
    Ok(())
}

/// A pair, and how to move either of its shapes to another centre.
pub struct Placed<S, const N: usize> {
    pub shapes: [S; 2],
    pub centres: [[f64; N]; 2],
    pub moved: fn(&S, [f64; N]) -> Option<S>,
}

impl<S: SceneShape<N>, const N: usize> Placed<S, N> {
    /// A row of copies of each shape, side by side and nearly touching, against testing every pair.
    /// `across` is each one's shortest semi-axis, as a vector.
    pub fn judge_rows(&self, across: [[f64; N]; 2]) -> Judged {
        let copy = |side: usize, copy: u32| {
            let along =
                |axis: usize| self.centres[side][axis] + across[side][axis] * f64::from(2 * copy);
            (self.moved)(&self.shapes[side], std::array::from_fn(along))
        };
        let row = |side| (0..COPIES).filter_map(move |it| copy(side, it));
        let shapes: Vec<S> = row(0).chain(row(1)).collect();
        let every_pair = (0..shapes.len()).flat_map(|i| (i + 1..shapes.len()).map(move |j| (i, j)));
        let truth = every_pair.filter(|&(i, j)| S::collide(&shapes[i], &shapes[j]));
        let found =
            ellipse_lab::scene::overlaps(&shapes).into_iter().map(|it| (it.first, it.second));
        agree("scene::overlaps", Vec::from_iter(found), truth.collect())
    }

    /// The pair in a box whose `side` along one axis puts an image of the second where it nearly
    /// was.
    pub fn judge_images(&self, side: f64) -> Judged {
        let [first, second] = &self.shapes;
        for axis in 0..N {
            let mut centre = self.centres[1];
            centre[axis] -= side;
            let mut sides = [f64::INFINITY; 3];
            sides[axis] = side;
            let options = SceneOptions::default().periodic_in_space(sides[0], sides[1], sides[2]);
            let Some(moved) = (self.moved)(second, centre) else { continue };
            let sets = [[*first], [moved]];
            let Ok(scene) = Scene::between(&sets[0], &sets[1], options) else { continue };

            let nearest = (self.centres[0][axis] / side - centre[axis] / side).round() as i64;
            let truth = (nearest - 1..=nearest + 1).filter_map(|step| {
                let mut image = [0; N];
                image[axis] = step;
                let relation = exits::relation_to_image(first, &moved, image, options.period_in());
                relation.collides().then_some((image, relation))
            });
            let found = scene.overlaps().map(Result::unwrap).map(|it| (it.image, it.relation));
            agree("a periodic `Scene`", Vec::from_iter(found), truth.collect())?;
        }
        Ok(())
    }
}
