//! Drawings of the cases on which methods are most wrong.

use ellipse_lab::Ellipse;
use ellipse_lab::report::{Figure, Svg, words};
use ellipse_lab::study::{Example, Fault, Results};

/// Two panels fit side by side on a phone.
const SIDE: f64 = 170.0;

/// One panel: a method's wrong verdict with the largest |gap| on one family.
pub struct Pick {
    /// The method, whose name is the panel's title.
    pub solver: &'static str,
    /// The family.
    pub family: &'static str,
    /// A sentence that says what such a case looks like.
    pub scene: &'static str,
}

impl Pick {
    fn worst<'a>(&self, results: &'a Results) -> Option<&'a Example> {
        let examples = results.tally(self.solver, self.family)?.examples();
        let wrong = examples.iter().filter(|example| example.fault.is_verdict());
        wrong.max_by(|one, other| one.gap().abs().total_cmp(&other.gap().abs()))
    }
}

/// A figure with a panel for each of `picks`. A case's first `shape_len` numbers are a point (2)
/// or an ellipse (6), and the rest an outline.
pub fn sketch_worst(
    [title, explanation]: [&str; 2],
    results: &Results,
    picks: &[Pick],
    shape_len: usize,
) -> Figure {
    let panel = |pick: &Pick| {
        let mut svg = Svg::new(SIDE, SIDE);
        svg.rectangle([0.5; 2], [SIDE - 1.0; 2], r##"fill="none" stroke="#bbb""##);
        let Some(worst) = pick.worst(results) else {
            return svg.titled(pick.solver).captioned("No wrong verdict.");
        };
        draw(&mut svg, &worst.numbers(), shape_len);
        let fault = match (shape_len, worst.fault == Fault::Missed) {
            (2, true) => "The point is wrongly called outside.",
            (2, false) => "The point is wrongly called inside.",
            (_, true) => "",
            (_, false) => "The method invents a collision.",
        };
        svg.titled(pick.solver).captioned(&format!("{} {fault}", pick.scene))
    };
    Figure::new(title, explanation, picks.iter().map(panel))
}

/// Sentences that say which cases [`sketch_worst`] draws.
pub fn cases_drawn(results: &Results, picks: &[Pick]) -> String {
    let name = |worst: &Example| format!("{} (gap {})", worst.id, words::number(worst.gap()));
    format!(
        "Each panel of the opening picture shows a method's wrong verdict with the largest gap in \
         one family. In [failures.csv](failures.csv) those cases are named {}.",
        words::list(picks.iter().filter_map(|pick| pick.worst(results)).map(name))
    )
}

fn draw(svg: &mut Svg, numbers: &[f64], shape_len: usize) {
    let centre = [numbers[0], numbers[1]];
    let outline = numbers[shape_len..].as_chunks::<2>().0;
    let ellipse = numbers[..shape_len]
        .try_into()
        .ok()
        .and_then(|numbers| Ellipse::from_numbers(numbers).ok());
    let half_extents = ellipse.map_or([0.0; 2], |ellipse| ellipse.half_extents());
    let [(x_low, x_high), (y_low, y_high)] = [0, 1].map(|i| {
        let ends = (centre[i] - half_extents[i], centre[i] + half_extents[i]);
        outline.iter().fold(ends, |(low, high), vertex| (low.min(vertex[i]), high.max(vertex[i])))
    });
    let scale = 0.88 * SIDE / (x_high - x_low).max(y_high - y_low);
    let place = |[x, y]: [f64; 2]| {
        [
            SIDE / 2.0 + scale * (x - x_low.midpoint(x_high)),
            SIDE / 2.0 - scale * (y - y_low.midpoint(y_high)),
        ]
    };
    let paint = |colour: &str| {
        format!(r#"fill="{colour}" fill-opacity="0.2" stroke="{colour}" stroke-width="1.5""#)
    };
    let corners: Vec<String> = outline
        .iter()
        .map(|&vertex| place(vertex))
        .map(|[x, y]| format!("{x:.1},{y:.1}"))
        .collect();
    svg.markup(&format!(r#"<polygon points="{}" {}/>"#, corners.join(" "), paint("#d55e00")));
    let [x, y] = place(centre);
    if let Some(ellipse) = ellipse {
        svg.ellipse(
            [x, y],
            [scale * ellipse.a(), scale * ellipse.b()],
            ellipse.unit_direction(),
            &paint("#0072b2"),
        );
    }
    svg.markup(&format!(r##"<circle cx="{x:.1}" cy="{y:.1}" r="3" fill="#0072b2"/>"##));
}
