//! A world as an animated panel of a figure. A viewer that cannot animate shows the last frame.

use ellipse_lab::report::{Colour, Svg};

/// An axis-aligned ellipse in one frame. With semi-axes of 0 it is not there.
#[derive(Debug, Clone, Copy)]
pub struct Sprite {
    /// Its centre.
    pub centre: [f64; 2],
    /// Its semi-axes, along x and y.
    pub axes: [f64; 2],
    /// Its fill.
    pub colour: Colour,
}

/// Frames that each list the same sprites in the same order. Later ones may add to the list.
pub type Film = Vec<Vec<Sprite>>;

/// A panel `width` pixels wide for a figure. It shows `frames` of a world of `size`, and loops
/// every `seconds`. One frame makes a still.
pub fn animate(frames: &[Vec<Sprite>], size: [f64; 2], width: f64, seconds: f64) -> Svg {
    let scale = (width - 1.0) / size[0].max(size[1]);
    let [across, down] = size.map(|length| (scale * length).round());
    let mut svg = Svg::new(width, down + 1.0);
    svg.rectangle([0.5; 2], [across, down], r##"fill="none" stroke="#888""##);
    // A nested image clips what is drawn in it.
    svg.markup(&format!(
        r#"<svg width="{across}" height="{down}" viewBox="0 0 {} {}" fill-opacity="0.75">"#,
        size[0], size[1]
    ));
    for (index, last) in frames.last().into_iter().flatten().enumerate() {
        let absent = Sprite { axes: [0.0; 2], ..*last };
        let track: Vec<Sprite> =
            frames.iter().map(|frame| frame.get(index).copied().unwrap_or(absent)).collect();
        svg.markup(&element(&track, last.colour, seconds));
    }
    svg.markup("</svg>");
    svg
}

fn element(track: &[Sprite], colour: Colour, seconds: f64) -> String {
    let mut attributes = String::new();
    let mut changes = String::new();
    let (tag, names) = if track.iter().all(|sprite| sprite.axes[0] == sprite.axes[1]) {
        ("circle", &["cx", "cy", "r"][..])
    } else {
        ("ellipse", &["cx", "cy", "rx", "ry"][..])
    };
    for (place, name) in names.iter().enumerate() {
        let number = |sprite: &Sprite| [sprite.centre, sprite.axes].as_flattened()[place];
        // Integer coordinates keep the file small. A NaN is drawn at 0.
        let values: Vec<String> =
            track.iter().map(|sprite| (number(sprite).round() as i32).to_string()).collect();
        attributes += &format!(r#" {name}="{}""#, values.last().map_or("0", String::as_str));
        if values.windows(2).any(|two| two[0] != two[1]) {
            let timing = format!(r#"dur="{seconds}s" repeatCount="indefinite""#);
            changes += &format!(
                r#"<animate attributeName="{name}" {timing} values="{}"/>"#,
                values.join(";")
            );
        }
    }
    format!(r#"<{tag}{attributes} fill="{colour}">{changes}</{tag}>"#)
}

/// Whether `frame`, counted from 1, is one of about `wanted` spread evenly over a run.
/// The last always is.
pub fn is_sampled(frame: u32, frames: u32, wanted: u32) -> bool {
    (frames - frame).is_multiple_of(frames.div_ceil(wanted))
}
