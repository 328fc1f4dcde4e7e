//! The certified tests for the other shapes, timed beside plain f64.

use ellipse_lab::format::Table;
use ellipse_lab::query::Obstacle;
use ellipse_lab::report::{Page, words};
use ellipse_lab::{
    Location, Polygon, Position, ball_hits_ball, ellipse_hits_point, ellipse_hits_polygon,
    ellipse_hits_rectangle, ellipse_hits_segment, family, locate, segment_hits_polygon,
};
use ellipse_lab_experiments::shared::plain_f64::{self, Prepared};
use ellipse_lab_experiments::shared::timing::{
    Timing, generic_balls, on_balls, pass, rounds, sample, side_by_side,
};
use ellipse_lab_experiments::{Failure, Options, verdict};

/// The most that a certified test is meant to cost, in plain tests.
const TARGET: f64 = 3.0;

/// Adds a section that times each certified test for the other shapes beside a
/// correct one in plain f64.
pub fn speed_section(page: &mut Page, options: &Options) -> Result<(), Failure> {
    let rows = [obstacle_rows(options)?, polygon_rows(options)?].concat();
    let rows =
        [rows, vec![ball_row::<2>(options)?, ball_row::<3>(options)?, ball_row::<15>(options)?]]
            .concat();
    let mut data = Table::new([
        "function",
        "certified_ns",
        "certified_low_ns",
        "certified_high_ns",
        "plain_ns",
        "plain_low_ns",
        "plain_high_ns",
        "ratio",
    ]);
    let mut shown = Table::new(["function", "certified, ns", "plain f64, ns", "ratio"]);
    for row @ Row { name, certified, plain } in &rows {
        let times =
            [certified, plain].into_iter().flat_map(|time| [time.median, time.low, time.high]);
        data.push_cells(
            [name.clone()]
                .into_iter()
                .chain(times.chain([row.ratio()]).map(|value| format!("{value:.3}"))),
        );
        let cells = [certified.median, plain.median, row.ratio()].map(words::number);
        shown.push_cells([words::code(name)].into_iter().chain(cells));
    }
    let worst = rows
        .iter()
        .max_by(|one, other| one.ratio().total_cmp(&other.ratio()))
        .ok_or("nothing was timed")?;
    let number = format!(
        "the largest ratio is {}, for {}",
        words::number(worst.ratio()),
        words::code(&worst.name)
    );
    page.heading("The other shapes")
        .text(&format!(
            "Each certified test beside a correct method in plain f64, on the same shuffled \
             generic cases; {number}. The shapes are built beforehand, and the plain method has \
             its ellipse's divisions and roots done by then too."
        ))
        .table(&shown)
        .csv("shapes.csv", &data)
        .claim(
            &format!("The exact tests for other shapes cost at most {TARGET} times plain f64"),
            verdict(worst.ratio() <= TARGET),
            &number,
        );
    Ok(())
}

#[derive(Clone)]
struct Row {
    name: String,
    certified: Timing,
    plain: Timing,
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

    fn ratio(&self) -> f64 {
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
