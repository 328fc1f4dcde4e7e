//! Which names of columns, and which cells, stand for a frame, an image, a file or a time.

use super::Kind;
use crate::format::text::{is_in, words};

/// The words for what tells scenes apart. Those in one string mean the same.
const WORDS: [&str; 5] = [
    "image img im picture photo file fname path video ext",
    "frame iframe nframe fr frm step timestep iter iteration snapshot",
    "time t seconds date datetime",
    "slice",
    "scene group",
];
/// What may be joined to such a word, as in `filename` or `frames`.
const ENDINGS: &str = "s id no nr num number index idx name names file path stamp point step";
/// With one of these, a column measures something in or of the scene.
const MEASURES: &str = "x y w h width height size area rate score quality";
/// A column with such a cell names images, whatever it is called.
const IMAGE_FILES: &str = "png jpg jpeg tif tiff bmp fits";

/// The kind of a column with this name, if it names a frame, an image, a file or a time.
pub fn scene_kind(name: &str) -> Option<Kind> {
    let words = words(name);
    // SExtractor's names for lengths in pixels end so.
    if words.iter().any(|word| is_in(MEASURES, word)) && !name.starts_with("time")
        || name.ends_with("_IMAGE")
    {
        return None;
    }
    // After another word these mean something else, as in `blood_group`.
    let may_follow = |own: &str| !is_in("t fr im ext group", own);
    let is_named = |own: &str| {
        let mut counted = words.iter().take(if may_follow(own) { usize::MAX } else { 1 });
        counted.any(|word| {
            word.strip_prefix(own).is_some_and(|it| it.is_empty() || is_in(ENDINGS, it))
        })
    };
    WORDS.into_iter().find(|list| list.split(' ').any(is_named)).map(Kind::Scene)
}

/// Whether the name says nothing else, as `frame_id` does and `image_angle` or a bare `t` does not.
pub fn names_only_a_scene(name: &str) -> bool {
    let is_plain =
        |word: &String| word != "t" && scene_kind(word).is_some() || is_in(ENDINGS, word);
    scene_kind(name).is_some() && words(name).iter().all(is_plain)
}

pub fn is_image_file(cell: &str) -> bool {
    cell.rsplit_once('.').is_some_and(|(_, ending)| is_in(IMAGE_FILES, &ending.to_lowercase()))
}

/// ImageJ names a region after its place, as in `cells.tif:0120-0245`. Any slice comes before that,
/// and a short count after it if two have one place.
pub fn without_region(label: &str) -> String {
    let shortened = label.split(':').enumerate().flat_map(|(place, part)| {
        let is_numbers =
            place > 0 && part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        match part.split('-').filter(|number| number.len() >= 4).collect::<Vec<_>>()[..] {
            [_, _] if is_numbers => None,
            [slice, _, _] if is_numbers => Some(slice),
            _ => Some(part),
        }
    });
    shortened.collect::<Vec<_>>().join(":")
}
