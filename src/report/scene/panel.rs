//! One scene's panel.

use super::selection::Selection;
use super::{Outlined, View};
use crate::report::drawing::COLOURS;
use crate::report::frame::{Frame, length_in_words};
use crate::report::{Colour, Svg, words};
use crate::shape::Ellipse;

const SHARED_COLOUR: Colour = Colour(0xb0006e);
/// The room for the heading above the panel, and for the scale below it.
const HEADING: f64 = 20.0;
const FOOT: f64 = 16.0;
const LEAST_HEIGHT: f64 = 80.0;
/// Ids are written where each ellipse has this many square pixels to itself, on average.
const ROOM_FOR_AN_ID: f64 = 2500.0;

pub struct Panel<'a, S> {
    selection: &'a Selection<'a, S>,
    view: View,
    /// The selection's shapes, mirrored if y is to grow downwards.
    ellipses: Vec<Ellipse>,
    frame: Frame,
    width: f64,
}

fn mirrored(ellipse: Ellipse) -> Ellipse {
    let [x, y, a, b, ux, uy] = ellipse.numbers();
    Ellipse::from_numbers([x, -y, a, b, ux, -uy]).unwrap_or(ellipse)
}

/// The ellipse that fills a periodic box, and so brings all of it into the frame. Along an axis
/// that does not wrap, it stays within `any` ellipse of the scene.
fn filling(period: [f64; 2], any: Option<Ellipse>) -> Option<Ellipse> {
    let along = |axis: usize| match period[axis].is_finite() {
        true => Some([period[axis] / 2.0; 2]),
        false => any.map(|ellipse| [ellipse.numbers()[axis], ellipse.minor()]),
    };
    let [[x, a], [y, b]] = [along(0)?, along(1)?];
    Ellipse::new(x, y, a, b).ok()
}

impl<'a, S: Outlined> Panel<'a, S> {
    pub fn new(selection: &'a Selection<'a, S>, view: View, width: f64) -> Self {
        let shown = |ellipse| if view.y_down { mirrored(ellipse) } else { ellipse };
        let ellipses: Vec<Ellipse> =
            selection.shapes.iter().map(|shape| shown(shape.ellipse)).collect();
        let [drawn, all] = selection.ellipse_counts();
        let whole_box = view.period.filter(|_| drawn == all).and_then(|period| {
            let any = selection.shapes.first().map(|shape| shape.ellipse);
            filling(period, any).map(shown)
        });
        let frame = Frame::around(&[&ellipses, whole_box.as_slice()].concat(), width);
        Self { selection, view, ellipses, frame, width }
    }

    fn picture_height(&self) -> f64 {
        self.frame.used_height().max(LEAST_HEIGHT).ceil()
    }

    pub fn height(&self) -> f64 {
        HEADING + self.picture_height() + FOOT
    }

    /// Draws it with its top left corner at `[left, top]`. Its elements' names start with `name`.
    pub fn draw(&self, svg: &mut Svg, [left, top]: [f64; 2], name: &str) {
        let width = self.width;
        let height = self.picture_height();
        svg.text([left, top + 14.0], 12.0, &self.heading());
        let place = format!(
            r#"x="{left:.1}" y="{:.1}" width="{width:.1}" height="{height}""#,
            top + HEADING
        );
        // The frame is square, and only a band across its middle is shown.
        let band = format!("0 {:.1} {width:.1} {height}", (width - height) / 2.0);
        svg.markup(&format!(
            r##"<rect {place} fill="none" stroke="#bbb"/><svg {place} viewBox="{band}">"##
        ));
        self.draw_box(svg);
        self.draw_ellipses(svg, name);
        self.draw_pairs(svg, name);
        if self.ellipses.len() as f64 * ROOM_FOR_AN_ID <= width * height {
            self.write_ids(svg);
        }
        svg.markup("</svg>");
        svg.text([left, top + HEADING + height + 13.0], 11.0, &self.scale());
    }

    fn heading(&self) -> String {
        let Selection { rows, pairs, pair_count, .. } = self.selection;
        let [drawn, all] = self.selection.ellipse_counts().map(|count| count as u64);
        let share = |drawn: u64, all: u64, noun: &str| match drawn < all {
            true => format!("{} of {}", words::count(drawn), words::counted(all, noun)),
            false => words::counted(all, noun),
        };
        let noun = if S::IS_SOLID { "ellipsoid" } else { "ellipse" };
        let counts = [share(drawn, all, noun), share(pairs.len() as u64, *pair_count, "pair")];
        let counts = counts.join(", ");
        // What the counts leave of the line, at about seven pixels to a letter.
        let room =
            ((self.width / 7.0) as usize).saturating_sub(counts.len() + "Group : ".len()).max(8);
        match rows.name {
            "" => counts,
            name => format!("Group {}: {counts}", words::label(name, room)),
        }
    }

    fn scale(&self) -> String {
        let [x, y] = self.frame.centre();
        let y = if self.view.y_down { 0.0 - y } else { y };
        let width = length_in_words(self.frame.width());
        format!("{width} wide, around ({}, {})", words::number(x), words::number(y))
    }

    fn draw_box(&self, svg: &mut Svg) {
        const FAR_OUTSIDE: f64 = 1e4;
        let Some(period @ [width, height]) = self.view.period else { return };
        let far = [width, if self.view.y_down { -height } else { height }];
        let corners = [[0.0; 2], far].map(|corner| self.frame.place(corner, [0.0; 2]));
        let [[left, right], [one, other]] = [0, 1].map(|axis| match period[axis].is_finite() {
            true => corners.map(|corner| corner[axis].clamp(-FAR_OUTSIDE, FAR_OUTSIDE)),
            false => [-FAR_OUTSIDE, FAR_OUTSIDE],
        });
        svg.markup(&format!(
            r##"<path d="M{left:.2} {one:.2}H{right:.2}V{other:.2}H{left:.2}Z" fill="none" stroke="#555"/>"##
        ));
    }

    /// The paint is on a group around each ellipse, so that a copy of it can have another.
    fn draw_ellipses(&self, svg: &mut Svg, name: &str) {
        for (place, (shape, ellipse)) in
            self.selection.shapes.iter().zip(&self.ellipses).enumerate()
        {
            let colour = COLOURS[shape.file];
            let fill = match shape.is_marked {
                true => format!(r#"class="listed" fill="{colour}" fill-opacity="0.25""#),
                false => r#"fill="none""#.to_owned(),
            };
            let dashes = if shape.is_image { r#" stroke-dasharray="4 3""# } else { "" };
            svg.markup(&format!(r#"<g {fill} stroke="{colour}"{dashes}>"#));
            self.frame.draw(svg, ellipse, &format!(r#"id="{name}e{place}""#));
            svg.markup("</g>");
        }
    }

    fn draw_pairs(&self, svg: &mut Svg, name: &str) {
        let mut clipping = None;
        for (number, &[first, second]) in self.selection.pairs.iter().enumerate() {
            if !S::IS_SOLID {
                // The pairs of one first ellipse come together, and share its clip.
                let clip = match clipping {
                    Some((ellipse, clip)) if ellipse == first => clip,
                    _ => {
                        svg.markup(&format!(
                            r##"<clipPath id="{name}c{number}"><use href="#{name}e{first}"/></clipPath>"##
                        ));
                        number
                    }
                };
                clipping = Some((first, clip));
                svg.markup(&format!(
                    r##"<use class="shared" href="#{name}e{second}" clip-path="url(#{name}c{clip})" fill="{SHARED_COLOUR}" fill-opacity="0.4"/>"##
                ));
            }
            let [[x1, y1], [x2, y2]] = [first, second].map(|place| self.centre(place));
            svg.markup(&format!(
                r#"<path d="M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}" stroke="{SHARED_COLOUR}"/>"#
            ));
        }
    }

    /// Those of a second file go below their centres, since a match has the same centre.
    fn write_ids(&self, svg: &mut Svg) {
        svg.markup(r#"<g text-anchor="middle">"#);
        for (place, shape) in self.selection.shapes.iter().enumerate() {
            let [x, y] = self.centre(place);
            let baseline = if shape.file == 0 { y - 3.0 } else { y + 11.0 };
            svg.text([x, baseline], 11.0, &words::label(shape.id, 16));
        }
        svg.markup("</g>");
    }

    fn centre(&self, place: usize) -> [f64; 2] {
        let ellipse = &self.ellipses[place];
        self.frame.place([ellipse.x(), ellipse.y()], [0.0; 2])
    }
}
