//! What was right and wrong in one answer.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use strum::VariantArray;

use super::Grade;
use crate::shape::Point;

/// How reported points compare with the true ones.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct PointScore {
    /// Whether the number of points is wrong.
    pub wrong_count: bool,
    /// How many true points there are.
    pub true_points: u32,
    /// How many were reported.
    pub reported: u32,
    /// True points with no reported one near them.
    pub missed: u32,
    /// Reported points with no true one near them.
    pub false_points: u32,
    /// Each true point's relative distance to the nearest reported one. Empty if none was reported.
    pub errors: ArrayVec<f64, 4>,
}

/// One thing that an answer can say. They are in order of how grave it is to have them wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
#[non_exhaustive]
pub enum Aspect {
    /// The yes or no.
    Verdict,
    /// The common points, or the roots, as a whole.
    Points,
    /// The relation, or where a point lies.
    Relation,
    /// The gap.
    Gap,
    /// The shared area.
    Area,
    /// The shared area over the area of the union.
    Iou,
    /// The signed distance.
    Distance,
    /// The normal along which the distance is measured.
    Normal,
    /// The time of first contact.
    Time,
}

impl Aspect {
    /// Every aspect, the gravest first.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The word used in baselines and messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Verdict => "verdict",
            Self::Points => "points",
            Self::Relation => "relation",
            Self::Gap => "gap",
            Self::Area => "area",
            Self::Iou => "iou",
            Self::Distance => "distance",
            Self::Normal => "normal",
            Self::Time => "time",
        }
    }

    /// Whether it is a number that is held to a tolerance.
    pub fn is_number(self) -> bool {
        self >= Self::Gap
    }
}

/// The judgement of one [`Aspect`] of an answer.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Part {
    /// The answer does not say.
    #[default]
    Unanswered,
    /// It is right, or within the tolerance.
    Right,
    /// It is wrong, and the grade says how wrong.
    Wrong(Grade),
}

impl Part {
    /// Wrong if there is a `grade`, and otherwise right.
    pub fn answered(grade: Option<Grade>) -> Self {
        grade.map_or(Self::Right, Self::Wrong)
    }

    /// How wrong it is, if it is wrong.
    pub fn grade(self) -> Option<Grade> {
        if let Self::Wrong(grade) = self { Some(grade) } else { None }
    }
}

/// The judgement of an answer: a [`Part`] for each [`Aspect`], as in `judgement[Aspect::Gap]`.
/// By default every part is unanswered.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    parts: [Part; Aspect::ALL.len()],
    /// How the points compare, if the answer has points.
    pub points: Option<PointScore>,
    /// The true points that were missed. A root is a point on the x axis.
    pub missed_points: Vec<(Point, Grade)>,
    /// The reported points that are false.
    pub false_points: Vec<(Point, Grade)>,
}

impl Judgement {
    /// The same judgement, with this part.
    pub fn with(mut self, aspect: Aspect, part: Part) -> Self {
        self[aspect] = part;
        self
    }

    /// The aspects that were answered, rightly or not.
    pub fn answered(&self) -> impl Iterator<Item = Aspect> {
        Aspect::ALL.iter().copied().filter(|&aspect| self[aspect] != Part::Unanswered)
    }

    /// The aspects that were answered wrongly, the gravest first, each with its grade.
    pub fn faults(&self) -> impl Iterator<Item = (Aspect, Grade)> + Clone {
        let parts = Aspect::ALL.iter().zip(&self.parts);
        parts.filter_map(|(&aspect, part)| Some((aspect, part.grade()?)))
    }

    /// Whether any part is wrong.
    #[inline]
    pub(crate) fn has_fault(&self) -> bool {
        self.parts.iter().any(|part| part.grade().is_some())
    }

    /// The judgement of points that have one `grade` as a whole, or none if they are right.
    pub(super) fn of_points(score: PointScore, grade: Option<Grade>) -> Self {
        Self { points: Some(score), ..Self::default() }.with(Aspect::Points, Part::answered(grade))
    }

    /// The judgement of points of which these are missed and these are false.
    pub(super) fn of_wrong_points(
        score: PointScore,
        missed_points: Vec<(Point, Grade)>,
        false_points: Vec<(Point, Grade)>,
    ) -> Self {
        let all = missed_points.iter().chain(&false_points);
        // The score may count points that a better matching finds partners for.
        let at_least = (score.missed + score.false_points > 0).then(|| Grade::new(0.0, 0.0));
        let grade = all.map(|&(_, grade)| grade).chain(at_least).reduce(Grade::with);
        Self { missed_points, false_points, ..Self::of_points(score, grade) }
    }
}

impl Index<Aspect> for Judgement {
    type Output = Part;

    fn index(&self, aspect: Aspect) -> &Part {
        &self.parts[aspect as usize]
    }
}

impl IndexMut<Aspect> for Judgement {
    fn index_mut(&mut self, aspect: Aspect) -> &mut Part {
        &mut self.parts[aspect as usize]
    }
}
