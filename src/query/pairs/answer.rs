//! What a solver says of two ellipses, or of two ellipsoids.

use crate::query::{Aspect, first_few, line_of};
use crate::reference::{Analysis, ReferenceError};
use crate::shape::{Components, Contact, Points, Relation};
use ellipse_lab_methods::Solution;

/// What a solver says of a pair of ellipses. It may leave out any part.
///
/// ```
/// # use ellipse_lab::{Point, Points, query::Answer};
/// let answer = Answer::from(true).with_points(Points::sorted([Point::new(2.0, 0.0)]));
/// assert_eq!(answer.relation, None);
/// ```
pub type Answer = AnswerOf<[f64; 2]>;

/// What a solver says of a pair of ellipsoids. No points and no area are asked of it.
pub type EllipsoidAnswer = AnswerOf<[f64; 3]>;

/// An [`Answer`] or an [`EllipsoidAnswer`], whose normal is a `V`.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct AnswerOf<V> {
    /// Whether they collide.
    pub collide: Option<bool>,
    /// How the first lies to the second.
    pub relation: Option<Relation>,
    /// The outlines' common points.
    pub points: Option<Points>,
    /// The gap.
    pub gap: Option<f64>,
    /// The shared area.
    pub area: Option<f64>,
    /// The shared area over the area of the union.
    pub iou: Option<f64>,
    /// The signed distance: the clearance, or minus the least move that parts them.
    pub distance: Option<f64>,
    /// A normal from the first to the second that attains that distance. It may have any length.
    pub normal: Option<V>,
}

impl Answer {
    /// The true relation, points and gap.
    /// The area is left out, since it costs several times the rest.
    pub(crate) fn exact(analysis: &Analysis) -> Result<Self, ReferenceError> {
        Ok(Self::from(analysis.relation())
            .with_points(analysis.points()?)
            .with_gap(analysis.gap()?))
    }
}

impl<V: Components> AnswerOf<V> {
    /// The same answer, with points.
    pub fn with_points(self, points: Points) -> Self {
        Self { points: Some(points), ..self }
    }

    /// The same answer, with a gap. Its sign is the verdict, if there was none.
    pub fn with_gap(self, gap: f64) -> Self {
        Self { gap: Some(gap), collide: self.collide.or(Some(gap <= 0.0)), ..self }
    }

    /// The same answer, with an area.
    pub fn with_area(self, area: f64) -> Self {
        Self { area: Some(area), ..self }
    }

    /// The same answer, with an intersection over union.
    pub fn with_iou(self, iou: f64) -> Self {
        Self { iou: Some(iou), ..self }
    }

    /// The same answer, with a signed distance. Its sign is the verdict, if there was none.
    pub fn with_distance(self, distance: f64) -> Self {
        Self { distance: Some(distance), collide: self.collide.or(Some(distance <= 0.0)), ..self }
    }

    /// The same answer, with a normal.
    pub fn with_normal(self, normal: V) -> Self {
        Self { normal: Some(normal), ..self }
    }

    /// As much of it as a program says under `--answers`, if it has that. A relation, a gap and a
    /// distance bring their verdict along.
    pub(crate) fn only(&self, aspect: Aspect) -> Option<Self> {
        let Self { collide, relation, gap, area, iou, distance, normal, .. } = *self;
        let nothing = Self::default();
        let part = match aspect {
            Aspect::Verdict => Self { collide, ..nothing },
            Aspect::Relation => Self { collide: relation.and(collide), relation, ..nothing },
            Aspect::Points => Self { points: self.points.clone(), ..nothing },
            Aspect::Gap => Self { collide: gap.and(collide), gap, ..nothing },
            Aspect::Area | Aspect::Iou => Self { area, iou, ..nothing },
            // A solver that knows no depths says only that they overlap.
            Aspect::Distance if *self == Self::from(true) => self.clone(),
            Aspect::Distance | Aspect::Normal => {
                Self { collide: distance.and(collide), distance, normal, ..nothing }
            }
            Aspect::Time => nothing,
        };
        (part != Self::default()).then_some(part)
    }

    /// Some answer with the parts that a program says under `--answers`, to stand for its kind.
    pub(crate) fn with_only(aspect: Aspect) -> Self {
        let every_part = Self::from(Relation::Separate)
            .with_points(Points::Infinite)
            .with_gap(0.0)
            .with_area(0.0)
            .with_iou(0.0)
            .with_distance(0.0);
        let mut answer = every_part.only(aspect).unwrap_or_default();
        answer.area = answer.area.filter(|_| aspect != Aspect::Iou);
        answer
    }

    /// Whether `swapped`, an answer about the pair in the other order, is sure to be right if this
    /// is. Only the verdict and the relation are exact, so only they are sure to agree.
    pub(in crate::query) fn says_the_same_as(&self, swapped: &Self) -> bool {
        let &Self { collide, relation, .. } = self;
        let exact_parts = Self { collide, relation, ..Self::default() };
        *self == exact_parts
            && *swapped == Self { relation: relation.map(Relation::swapped), ..exact_parts }
    }

    /// Each part by name, as in `collide true; points 2 (0.0 1.0) (0.0 -1.0)`.
    pub(in crate::query) fn words(&self) -> String {
        let points = |points: &Points| {
            let count = points.count().map_or("inf".to_owned(), |count| count.to_string());
            let listed =
                first_few(points.listed(), |point| format!("({:?} {:?})", point.x, point.y));
            format!("points {count}{listed}")
        };
        let parts = [
            self.collide.map(|collide| format!("collide {collide}")),
            self.relation.map(|relation| format!("relation {relation}")),
            self.points.as_ref().map(points),
            self.gap.map(|gap| format!("gap {gap:?}")),
            self.area.map(|area| format!("area {area:?}")),
            self.iou.map(|iou| format!("iou {iou:?}")),
            self.distance.map(|distance| format!("distance {distance:?}")),
            self.normal.map(|it| format!("normal ({})", line_of(it.as_ref().iter().copied()))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}

impl<V: Components> From<bool> for AnswerOf<V> {
    fn from(collide: bool) -> Self {
        Self { collide: Some(collide), ..Self::default() }
    }
}

impl<V: Components> From<Relation> for AnswerOf<V> {
    fn from(relation: Relation) -> Self {
        Self { relation: Some(relation), ..relation.collides().into() }
    }
}

impl<const N: usize> From<Contact<N>> for AnswerOf<[f64; N]>
where
    [f64; N]: Components,
{
    fn from(contact: Contact<N>) -> Self {
        Self::default().with_distance(contact.distance).with_normal(contact.normal)
    }
}

impl From<Solution> for Answer {
    fn from(Solution { collide, relation, points, .. }: Solution) -> Self {
        Self { relation, ..Self::from(collide).with_points(points) }
    }
}
