//! What a solver says of two ellipses.

use crate::query::{Aspect, first_few};
use crate::reference::{Analysis, ReferenceError};
use crate::shape::{Contact, Points, Relation};
use ellipse_lab_methods::Solution;

/// What a solver says of a pair. It may leave out any part.
///
/// ```
/// # use ellipse_lab::{Point, Points, query::Answer};
/// let answer = Answer::from(true).with_points(Points::sorted([Point::new(2.0, 0.0)]));
/// assert_eq!(answer.relation, None);
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Answer {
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
    pub normal: Option<[f64; 2]>,
}

impl Answer {
    /// The true relation, points and gap.
    /// The area is left out, since it costs several times the rest.
    pub(crate) fn exact(analysis: &Analysis) -> Result<Self, ReferenceError> {
        Ok(Self::from(analysis.relation())
            .with_points(analysis.points()?)
            .with_gap(analysis.gap()?))
    }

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
    pub fn with_normal(self, normal: [f64; 2]) -> Self {
        Self { normal: Some(normal), ..self }
    }

    /// The same answer, with the true distance and normal.
    pub(crate) fn with_exact_contact(self, analysis: &Analysis) -> Result<Self, ReferenceError> {
        let depth = analysis.depth()?;
        Ok(self.with_distance(depth.distance).with_normal(depth.normal))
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

    /// Each part by name, as in `collide true; points 2 (0.0 1.0) (0.0 -1.0)`.
    pub(super) fn words(&self) -> String {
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
            self.normal.map(|[x, y]| format!("normal ({x:?} {y:?})")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }
}

impl From<bool> for Answer {
    fn from(collide: bool) -> Self {
        Self { collide: Some(collide), ..Self::default() }
    }
}

impl From<Relation> for Answer {
    fn from(relation: Relation) -> Self {
        Self { relation: Some(relation), ..relation.collides().into() }
    }
}

impl From<Contact> for Answer {
    fn from(contact: Contact) -> Self {
        Self::default().with_distance(contact.distance).with_normal(contact.normal)
    }
}

impl From<Solution> for Answer {
    fn from(Solution { collide, relation, points, .. }: Solution) -> Self {
        Self { relation, ..Self::from(collide).with_points(points) }
    }
}
