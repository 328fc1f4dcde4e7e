//! The area within two outlines that cross: the polygon of the crossings, and on each of its sides
//! the segment of whichever ellipse is inside the other there. No term is negative.

use core::cmp::Ordering::Greater;

use super::circular_segment::doubled_segment;
use crate::arithmetic::vector::Vector;
use crate::arithmetic::{Enclosure, Number, Uncertain};
use crate::points::circle_frame::CircleFrame;
use crate::points::line::{Chord, Line};

/// A side of the polygon, going counter-clockwise, in the circle's frame.
struct Side<R> {
    /// Any point of its line.
    through: Vector<R>,
    /// From its start to its end.
    span: Vector<R>,
}

/// One end of one of two chords.
#[derive(Clone, Copy)]
struct Corner {
    chord: usize,
    /// Whether it is `middle` + `half`, where the chord's line turns negative.
    is_falling: bool,
}

impl<R: Enclosure> Chord<R> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn end(&self, is_falling: bool) -> Vector<R> {
        self.middle.plus(&self.half.negated_if(!is_falling))
    }

    /// The chord as a side from the given end. However short, it keeps its relative error.
    #[inline(always)]
    fn side_from(&self, is_falling: bool) -> Side<R> {
        Side { through: self.middle.clone(), span: self.half.doubled().negated_if(is_falling) }
    }
}

/// Twice the area, where the outlines cross at the ends of one chord.
/// The `other` line keeps one sign within the circle.
#[inline(always)]
pub fn lens<R: Enclosure>(
    frame: &CircleFrame<R>,
    chord: &Chord<R>,
    other: &Line<R>,
) -> Result<R::Coarse, Uncertain> {
    // The circle is within the larger ellipse where the two lines' signs differ.
    let enters_falling = other.at(&chord.middle).sign()? == Greater;
    let smaller = segment_of_smaller(frame, &chord.side_from(enters_falling))?;
    let larger = segment_of_larger(frame, &chord.side_from(!enters_falling))?;
    Ok(total_area(frame, &smaller, &larger))
}

/// Twice the area, where the outlines cross at the ends of two chords.
#[inline(always)]
pub fn quadrilateral<R: Enclosure>(
    frame: &CircleFrame<R>,
    chords: &[Chord<R>; 2],
) -> Result<R::Coarse, Uncertain> {
    let ends =
        [[chords[0].end(false), chords[0].end(true)], [chords[1].end(false), chords[1].end(true)]];
    let corners = from_an_entry(chords, &ends[0])?;
    let place = |index: usize| &ends[corners[index].chord][usize::from(corners[index].is_falling)];
    let mut smaller = place(2).minus(place(0)).cross(&place(3).minus(place(1))).coarse();
    let mut larger = R::Coarse::exactly(0.0);
    for (index, corner) in corners.iter().enumerate() {
        let next = (index + 1) % 4;
        let side = if corner.chord == corners[next].chord {
            chords[corner.chord].side_from(corner.is_falling)
        } else {
            Side { through: place(index).clone(), span: place(next).minus(place(index)) }
        };
        if index % 2 == 0 {
            smaller = smaller.plus(&segment_of_smaller(frame, &side)?);
        } else {
            larger = larger.plus(&segment_of_larger(frame, &side)?);
        }
    }
    Ok(total_area(frame, &smaller, &larger))
}

/// The four corners counter-clockwise, from one at which the circle enters the larger ellipse.
/// `ends` are the first chord's: where its line rises, and where it falls.
#[inline(always)]
fn from_an_entry<R: Enclosure>(
    [one, other]: &[Chord<R>; 2],
    ends: &[Vector<R>; 2],
) -> Result<[Corner; 4], Uncertain> {
    let positive_at_rise = other.line.at(&ends[0]).sign()? == Greater;
    let positive_at_fall = other.line.at(&ends[1]).sign()? == Greater;
    let fall = Corner { chord: 0, is_falling: true };
    let rise = Corner { chord: 0, is_falling: false };
    // Where the other line is positive at `fall`, its next end is the one at which it falls.
    let next = Corner { chord: 1, is_falling: positive_at_fall };
    let last = Corner { chord: 1, is_falling: !positive_at_fall };
    let corners @ [first, second, third, fourth] = if positive_at_rise != positive_at_fall {
        [fall, next, rise, last]
    } else if one.line.at(&other.middle).sign()? == Greater {
        [fall, rise, next, last]
    } else {
        [fall, next, last, rise]
    };
    Ok(if positive_at_fall { corners } else { [second, third, fourth, first] })
}

/// Twice the smaller ellipse's segment beyond a side, over a1 b1.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn segment_of_smaller<R: Enclosure>(
    frame: &CircleFrame<R>,
    side: &Side<R>,
) -> Result<R::Coarse, Uncertain> {
    let span = side.span.coarse();
    doubled_segment(&span.dot(&span), &side.through.coarse().cross(&span), frame.precision)
}

/// Twice the larger ellipse's segment beyond a side, over a2 b2.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn segment_of_larger<R: Enclosure>(
    frame: &CircleFrame<R>,
    side: &Side<R>,
) -> Result<R::Coarse, Uncertain> {
    let [a2, b2, ..] = frame.pair.scaled.outlines[1];
    // The side in the frame where the larger ellipse is a circle of radius a2 b2 √norm.
    let rounded =
        |vector: Vector<R>| Vector { x: vector.x.coarse().by(b2), y: vector.y.coarse().by(a2) };
    let through = rounded(frame.point_to_larger(&side.through));
    let span = rounded(frame.vector_to_larger(&side.span));
    let squared_radius = R::Coarse::product(a2, b2).squared().times(&frame.norm.coarse());
    let inverse = squared_radius.reciprocal(frame.precision)?;
    let sine = through.cross(&span).times(&inverse);
    doubled_segment(&span.dot(&span).times(&inverse), &sine, frame.precision)
}

/// The sum of two areas, each measured in the frame where its ellipse is the unit circle.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn total_area<R: Enclosure>(
    frame: &CircleFrame<R>,
    smaller: &R::Coarse,
    larger: &R::Coarse,
) -> R::Coarse {
    let [[a1, b1, ..], [a2, b2, ..]] = frame.pair.scaled.outlines;
    smaller.by(a1).by(b1).plus(&larger.by(a2).by(b2))
}
