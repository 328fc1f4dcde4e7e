//! The overlaps among many ellipses, and the search that ellipsoids share.

use std::mem::MaybeUninit;
use std::{mem, ptr};

use ellipse_lab_core::Ellipse;
use ellipse_lab_core::scene::{Collision, Scene, SceneError, SceneOptions, SceneShape};

use crate::answers::el_relation_kind;
use crate::boundary::{Answer, Checked, Place, Shape, array, guarded, not_null};
use crate::shapes::el_ellipse;
use crate::status::el_status;

const DEFAULT_MAX_PAIRS: usize = 10_000_000;

/// How a scene is searched. A struct of zeros gives the defaults, and so does a null pointer.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct el_scene_options {
    /// The width of a periodic box, whose opposite edges are joined. In such a box, each image of
    /// an ellipse that collides is a pair of its own. If both sides are 0, there is no box.
    /// A side of `INFINITY` leaves that axis open, so that only the other one wraps.
    pub width: f64,
    /// The height of that box.
    pub height: f64,
    /// The search stops with `EL_TOO_MANY` if it finds more pairs. 0 stands for 10 million.
    pub max_pairs: usize,
    /// The pairs that are apart by at most this distance are listed too, as `EL_SEPARATE`. None is
    /// left out. A pair that is farther by under 4e-13 of the margin plus its largest semi-axis may
    /// be listed as well.
    pub margin: f64,
}

/// Two ellipses of a scene that collide, or that are within the margin.
#[repr(C)]
pub struct el_overlap {
    /// The index of the earlier ellipse, or of the one from the first of two sets.
    pub first: usize,
    /// The index of the other one. In a periodic box an ellipse can meet itself.
    pub second: usize,
    /// By how many widths and heights of a periodic box the second is moved.
    pub image: [i64; 2],
    /// How the first lies to the second.
    pub relation: el_relation_kind,
}

/// The pairs that a search found, ordered by their indices. Free it with `el_overlap_list_free`.
#[repr(C)]
pub struct el_overlap_list {
    /// An array of `count` pairs.
    pub pairs: *const el_overlap,
    /// How many pairs there are.
    pub count: usize,
}

const EMPTY: el_overlap_list = el_overlap_list { pairs: ptr::null(), count: 0 };

fn out_of_memory(what: &str) -> el_status {
    el_status::EL_TOO_MANY.because(format_args!("the {what} do not fit in memory"))
}

/// The set of shapes in the parameter `name`.
///
/// # Safety
///
/// `start` must be null, or point to `count` shapes.
pub unsafe fn read_set<S: Shape>(
    name: &'static str,
    start: *const S,
    count: usize,
) -> Checked<Vec<S::Valid>> {
    // SAFETY: the caller vouches for it.
    let given = unsafe { array(name, start, count) }?;
    let mut shapes = Vec::new();
    shapes.try_reserve_exact(count).map_err(|_| out_of_memory("shapes"))?;
    for (index, shape) in given.iter().enumerate() {
        shapes.push(shape.at(Place(name, Some(index)))?);
    }
    Ok(shapes)
}

/// What `pair` makes of each pair that is found, as an array and its length. [`free_pairs`] frees
/// it.
pub fn list_pairs<S: SceneShape<N>, const N: usize, P>(
    firsts: &[S],
    seconds: Option<&[S]>,
    options: SceneOptions,
    max_pairs: usize,
    pair: impl Fn(&Collision<N>, el_relation_kind) -> P,
) -> Checked<(*const P, usize)> {
    let limit = if max_pairs == 0 { DEFAULT_MAX_PAIRS } else { max_pairs };
    let scene = match seconds {
        Some(seconds) => Scene::between(firsts, seconds, options),
        None => Scene::new(firsts, options),
    };
    // With no measures asked for, only the options can be at fault.
    let refuse = |error: SceneError| el_status::EL_BAD_BOX.because(format_args!("{error}"));

    let mut pairs = Vec::new();
    for found in scene.map_err(refuse)?.overlaps() {
        let found = found.map_err(refuse)?;
        if pairs.len() == limit {
            let message = format_args!("there are more than {limit} pairs; raise max_pairs");
            return Err(el_status::EL_TOO_MANY.because(message));
        }
        pairs.try_reserve(1).map_err(|_| out_of_memory("pairs"))?;
        pairs.push(pair(&found, found.relation.in_c()?));
    }
    Ok(match pairs.len() {
        0 => (ptr::null(), 0),
        count => (Box::into_raw(pairs.into_boxed_slice()).cast(), count),
    })
}

/// Frees a list's pairs, and leaves it empty.
///
/// # Safety
///
/// `pairs` must be null, or the two must be as [`list_pairs`] gave them and not yet freed.
pub unsafe fn free_pairs<P>(pairs: &mut *const P, count: &mut usize) {
    if pairs.is_null() {
        return;
    }
    let start = mem::replace(pairs, ptr::null()).cast_mut();
    // SAFETY: `list_pairs` made the pointer from a boxed slice of this length, and it is freed
    // once.
    drop(unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(start, mem::take(count))) });
}

fn search(
    firsts: &[Ellipse],
    seconds: Option<&[Ellipse]>,
    options: Option<&el_scene_options>,
) -> Checked<el_overlap_list> {
    let el_scene_options { width, height, max_pairs, margin } =
        options.copied().unwrap_or_default();
    let plane = SceneOptions::default().margin(margin);
    let options = if [width, height] == [0.0; 2] { plane } else { plane.periodic(width, height) };
    let (pairs, count) = list_pairs(firsts, seconds, options, max_pairs, |found, relation| {
        el_overlap { first: found.first, second: found.second, image: found.image, relation }
    })?;
    Ok(el_overlap_list { pairs, count })
}

/// Lists every colliding pair among `count` ellipses. The list is exact. A tree of bounding boxes
/// skips the pairs that are far apart.
///
/// `options` may be null. After an error the list is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_overlaps(
    ellipses: *const el_ellipse,
    count: usize,
    options: Option<&el_scene_options>,
    result: Option<&mut MaybeUninit<el_overlap_list>>,
) -> el_status {
    guarded(|| {
        let result = not_null("result", result)?.write(EMPTY);
        // SAFETY: the header asks for that many ellipses.
        let ellipses = unsafe { read_set("ellipses", ellipses, count) }?;
        *result = search(&ellipses, None, options)?;
        Ok(())
    })
}

/// The same for the pairs of one of `firsts` and one of `seconds`, such as bullets and targets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_overlaps_between(
    firsts: *const el_ellipse,
    first_count: usize,
    seconds: *const el_ellipse,
    second_count: usize,
    options: Option<&el_scene_options>,
    result: Option<&mut MaybeUninit<el_overlap_list>>,
) -> el_status {
    guarded(|| {
        let result = not_null("result", result)?.write(EMPTY);
        // SAFETY: the header asks for that many ellipses in each set.
        let (firsts, seconds) = unsafe {
            (read_set("firsts", firsts, first_count)?, read_set("seconds", seconds, second_count)?)
        };
        *result = search(&firsts, Some(&seconds), options)?;
        Ok(())
    })
}

/// Frees the pairs of a list, and leaves it empty. The list must be as a search wrote it, or empty.
/// It does nothing if `list` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_overlap_list_free(list: Option<&mut el_overlap_list>) {
    let Some(list) = list else { return };
    // SAFETY: the header asks for a list that is as a search wrote it, or empty.
    unsafe { free_pairs(&mut list.pairs, &mut list.count) }
}
