//! The certified tests for the other shapes, timed beside plain f64.

use ellipse_lab::query::Obstacle;
use ellipse_lab::{
    Location, Polygon, Position, ball_hits_ball, ellipse_hits_point, ellipse_hits_polygon,
    ellipse_hits_rectangle, ellipse_hits_segment, family, locate, segment_hits_polygon,
};
use ellipse_lab_experiments::shared::plain_f64::{self, Prepared};
use ellipse_lab_experiments::shared::timing::{
    Timing, generic_balls, on_balls, pass, rounds, sample, side_by_side,
};
use ellipse_lab_experiments::{Failure, Options};

pub fn time_all(options: &Options) -> Result<Vec<Row>, Failure> {
    let mut rows = obstacle_rows(options)?;
    rows.extend(polygon_rows(options)?);
    rows.extend([ball_row::<2>(options)?, ball_row::<3>(options)?, ball_row::<15>(options)?]);
    Ok(rows)
}

/// One certified function, and the plain one beside it.
pub struct Row {
    pub name: String,
    pub certified: Timing,
    pub plain: Timing,
}

impl Row {
    /// Times two tests, each on its own form of the same cases, once they are seen to agree.
    fn timed<A, B>(
        name: &str,
        options: &Options,
        (cases, certified): (&[A], impl Fn(&A) -> bool),
        (prepared, plain): (&[B], impl Fn(&B) -> bool),
    ) -> Result<Self, Failure> {
        if !cases.iter().map(&certified).eq(prepared.iter().map(&plain)) {
            return Err(format!("{name} and its plain test disagree on a generic case").into());
        }
        let timings = side_by_side(
            &mut [pass(cases, certified), pass(prepared, plain)],
            cases.len(),
            rounds(options),
        );
        Ok(Self { name: name.to_owned(), certified: timings[0], plain: timings[1] })
    }

    pub fn ratio(&self) -> f64 {
        self.certified.median / self.plain.median
    }
}

fn obstacle_rows(options: &Options) -> Result<Vec<Row>, Failure> {
    macro_rules! row {
        ($family:literal, $kind:ident, $certified:ident, $plain:expr) => {{
            let cases =
                sample([family::rectangles(), family::obstacles()].concat(), $family, options)?
                    .into_iter();
            let of_kind = |(ellipse, obstacle)| {
                if let Obstacle::$kind(shape) = obstacle { Some((ellipse, shape)) } else { None }
            };
            // Both lists are fresh copies, so that their polygons lie in memory alike.
            let cases: Vec<_> = cases.filter_map(of_kind).collect::<Vec<_>>().to_vec();
            let prepared: Vec<_> = cases
                .iter()
                .map(|(ellipse, shape)| (Prepared::new(ellipse), shape.to_owned()))
                .collect();
            Row::timed(
                stringify!($certified),
                options,
                (&cases, |(ellipse, shape)| $certified(ellipse, shape)),
                (&prepared, |(ellipse, shape)| $plain(ellipse, shape)),
            )?
        }};
    }
    Ok(vec![
        row!("point", Point, ellipse_hits_point, |it: &Prepared, point: &Position| it
            .hits_point(point.coordinates())),
        row!("segment", Segment, ellipse_hits_segment, Prepared::hits_segment),
        row!("generic", Rectangle, ellipse_hits_rectangle, Prepared::hits_rectangle),
        row!("polygon", Polygon, ellipse_hits_polygon, Prepared::hits_polygon),
    ])
}

fn polygon_rows(options: &Options) -> Result<Vec<Row>, Failure> {
    let points = sample(family::locations(), "generic", options)?;
    let moves = sample(family::moves(), "step-1", options)?;
    let is_inside = |(point, polygon): &(Position, Polygon)| {
        plain_f64::locate(point.coordinates(), polygon, plain_f64::cross) == Some(Location::Inside)
    };
    Ok(vec![
        Row::timed(
            "locate",
            options,
            (&points, |(point, polygon)| locate(point, polygon) == Location::Inside),
            (&points, is_inside),
        )?,
        Row::timed(
            "segment_hits_polygon",
            options,
            (&moves, |(segment, polygon)| segment_hits_polygon(segment, polygon)),
            (&moves, |(segment, polygon)| plain_f64::move_hits(segment, polygon) == Some(true)),
        )?,
    ])
}

fn ball_row<const N: usize>(options: &Options) -> Result<Row, Failure> {
    let cases = generic_balls::<N>(options)?;
    Row::timed(
        &format!("ball_hits_ball::<{N}>"),
        options,
        (&cases, |[first, second]| ball_hits_ball(first, second)),
        (&cases, on_balls(plain_f64::balls_meet)),
    )
}
