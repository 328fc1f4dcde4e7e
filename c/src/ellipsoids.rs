//! Ellipsoids: their types, the functions of a pair and of arrays, and scenes.

use std::mem::MaybeUninit;
use std::ptr;

use ellipse_lab_core::scene::SceneOptions;
use ellipse_lab_core::{Ellipsoid, ShapeError, ellipsoid};

use crate::answers::{computed, el_relation_kind};
use crate::batches::{PAIRS, of_each};
use crate::boundary::{Answer, Checked, Place, Shape, answer, guarded, not_null};
use crate::pairs::of_pair;
use crate::scene::{free_pairs, list_pairs, read_set};
use crate::status::el_status;

/// A solid ellipsoid with centre (x, y, z). Its semi-axes a, b and c lie along x, y and z before
/// the quaternion turns them, by the right-hand rule.
///
/// The quaternion's scalar part qw comes FIRST. Many engines store it last, so copy it by name.
///
/// It is valid if all ten numbers are finite, a, b and c are greater than 0, and the quaternion is
/// not 0. That may have any length: (1, 0, 0, 0) means not rotated, and (1, 0, 0, 1) is exactly a
/// quarter turn about z.
#[repr(C)]
pub struct el_ellipsoid {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub a: f64,
    pub b: f64,
    pub c: f64,
    pub qw: f64,
    pub qx: f64,
    pub qy: f64,
    pub qz: f64,
}

/// A point or a vector in space.
#[repr(C)]
pub struct el_point3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// Where two ellipsoids come nearest, or overlap most.
#[repr(C)]
pub struct el_ellipsoid_contact_result {
    /// The clearance if it is positive. If it is negative, minus the shortest move that parts them.
    pub distance: f64,
    /// The unit normal from the first to the second. Moving the second by -distance times this
    /// makes them touch from outside.
    pub normal: el_point3,
    /// The point of the first surface and that of the second, which that move brings together.
    pub points: [el_point3; 2],
}

/// How a scene of ellipsoids is searched. It is as `el_scene_options`, with one more side.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct el_ellipsoid_scene_options {
    /// The side of a periodic box along x. If all three sides are 0, there is no box. A side of
    /// `INFINITY` leaves that axis open.
    pub width: f64,
    /// Its side along y.
    pub height: f64,
    /// Its side along z.
    pub depth: f64,
    /// The search stops with `EL_TOO_MANY` if it finds more pairs. 0 stands for 10 million.
    pub max_pairs: usize,
    /// The pairs that are apart by at most this distance are listed too, as `EL_SEPARATE`. None is
    /// left out. A pair that is farther by under 4e-12 of the margin plus its largest semi-axis may
    /// be listed as well.
    pub margin: f64,
}

/// Two ellipsoids of a scene that collide, or that are within the margin.
#[repr(C)]
pub struct el_ellipsoid_overlap {
    /// The index of the earlier ellipsoid, or of the one from the first of two sets.
    pub first: usize,
    /// The index of the other one. In a periodic box an ellipsoid can meet itself.
    pub second: usize,
    /// By how many sides of a periodic box the second is moved, along x, y and z.
    pub image: [i64; 3],
    /// How the first lies to the second.
    pub relation: el_relation_kind,
}

/// The pairs that a search found, ordered by their indices. Free it with
/// `el_ellipsoid_overlap_list_free`.
#[repr(C)]
pub struct el_ellipsoid_overlap_list {
    /// An array of `count` pairs.
    pub pairs: *const el_ellipsoid_overlap,
    /// How many pairs there are.
    pub count: usize,
}

const EMPTY: el_ellipsoid_overlap_list = el_ellipsoid_overlap_list { pairs: ptr::null(), count: 0 };

impl Shape for el_ellipsoid {
    type Valid = Ellipsoid;
    const NOUN: &'static str = "an ellipsoid";

    #[inline(always)]
    fn validated(&self) -> Result<Ellipsoid, ShapeError> {
        let Self { x, y, z, a, b, c, qw, qx, qy, qz } = *self;
        Ellipsoid::from_numbers([x, y, z, a, b, c, qw, qx, qy, qz])
    }
}

impl Answer for Ellipsoid {
    type InC = el_ellipsoid;

    fn in_c(self) -> Checked<el_ellipsoid> {
        let [x, y, z, a, b, c, qw, qx, qy, qz] = self.numbers();
        Ok(el_ellipsoid { x, y, z, a, b, c, qw, qx, qy, qz })
    }
}

impl Answer for ellipsoid::Contact {
    type InC = el_ellipsoid_contact_result;

    fn in_c(self) -> Checked<el_ellipsoid_contact_result> {
        let point = |[x, y, z]: [f64; 3]| el_point3 { x, y, z };
        Ok(el_ellipsoid_contact_result {
            distance: computed(self.distance)?,
            normal: point(self.normal),
            points: self.points.map(point),
        })
    }
}

/// Makes the sphere about (x, y, z).
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipsoid_sphere(
    x: f64,
    y: f64,
    z: f64,
    radius: f64,
    result: Option<&mut MaybeUninit<el_ellipsoid>>,
) -> el_status {
    let refuse = |error| Place("this", None).is_not("a sphere", error);
    answer(result, || Ellipsoid::sphere([x, y, z], radius).map_err(refuse))
}

/// Whether two ellipsoids share a point. Touching and containment count. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipsoid_collide(
    first: Option<&el_ellipsoid>,
    second: Option<&el_ellipsoid>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    of_pair([first, second], result, ellipsoid::collide)
}

/// How the first ellipsoid lies to the second. The answer is exact. It may be slow if one nearly
/// touches the other from inside.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipsoid_relation(
    first: Option<&el_ellipsoid>,
    second: Option<&el_ellipsoid>,
    result: Option<&mut MaybeUninit<el_relation_kind>>,
) -> el_status {
    of_pair([first, second], result, ellipsoid::relation)
}

/// `el_gap` for two ellipsoids. Its sign is exact, and its relative error is under 1e-13.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipsoid_gap(
    first: Option<&el_ellipsoid>,
    second: Option<&el_ellipsoid>,
    result: Option<&mut MaybeUninit<f64>>,
) -> el_status {
    of_pair([first, second], result, ellipsoid::gap)
}

/// The signed distance of two ellipsoids, with its normal and a point on each surface.
///
/// The sign of the distance is exact. Its error is at most 1e-12 times the sum of the largest
/// semi-axis and its own size. Each point is that near to its surface, plus 2 ulps of its largest
/// coordinate. Where several normals are equally right, you get one of them.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipsoid_contact(
    first: Option<&el_ellipsoid>,
    second: Option<&el_ellipsoid>,
    result: Option<&mut MaybeUninit<el_ellipsoid_contact_result>>,
) -> el_status {
    of_pair([first, second], result, ellipsoid::contact)
}

/// `el_ellipsoid_collide` for each of `count` pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipsoid_collide_many(
    firsts: *const el_ellipsoid,
    seconds: *const el_ellipsoid,
    count: usize,
    results: *mut bool,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each(PAIRS, (firsts, seconds), count, results, ellipsoid::collide) }
}

/// `el_ellipsoid_relation` for each of `count` pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipsoid_relation_many(
    firsts: *const el_ellipsoid,
    seconds: *const el_ellipsoid,
    count: usize,
    results: *mut el_relation_kind,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each(PAIRS, (firsts, seconds), count, results, ellipsoid::relation) }
}

/// `el_ellipsoid_gap` for each of `count` pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipsoid_gap_many(
    firsts: *const el_ellipsoid,
    seconds: *const el_ellipsoid,
    count: usize,
    results: *mut f64,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each(PAIRS, (firsts, seconds), count, results, ellipsoid::gap) }
}

/// `el_ellipsoid_contact` for each of `count` pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipsoid_contact_many(
    firsts: *const el_ellipsoid,
    seconds: *const el_ellipsoid,
    count: usize,
    results: *mut el_ellipsoid_contact_result,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each(PAIRS, (firsts, seconds), count, results, ellipsoid::contact) }
}

fn search(
    firsts: &[Ellipsoid],
    seconds: Option<&[Ellipsoid]>,
    options: Option<&el_ellipsoid_scene_options>,
) -> Checked<el_ellipsoid_overlap_list> {
    let el_ellipsoid_scene_options { width, height, depth, max_pairs, margin } =
        options.copied().unwrap_or_default();
    let open = SceneOptions::default().margin(margin);
    let has_box = [width, height, depth] != [0.0; 3];
    let options = if has_box { open.periodic_in_space(width, height, depth) } else { open };
    let (pairs, count) =
        list_pairs(firsts, seconds, options, max_pairs, |found, relation| el_ellipsoid_overlap {
            first: found.first,
            second: found.second,
            image: found.image,
            relation,
        })?;
    Ok(el_ellipsoid_overlap_list { pairs, count })
}

/// Lists every colliding pair among `count` ellipsoids. The list is exact.
///
/// `options` may be null. After an error the list is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipsoid_overlaps(
    ellipsoids: *const el_ellipsoid,
    count: usize,
    options: Option<&el_ellipsoid_scene_options>,
    result: Option<&mut MaybeUninit<el_ellipsoid_overlap_list>>,
) -> el_status {
    guarded(|| {
        let result = not_null("result", result)?.write(EMPTY);
        // SAFETY: the header asks for that many ellipsoids.
        let ellipsoids = unsafe { read_set("ellipsoids", ellipsoids, count) }?;
        *result = search(&ellipsoids, None, options)?;
        Ok(())
    })
}

/// The same for the pairs of one of `firsts` and one of `seconds`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipsoid_overlaps_between(
    firsts: *const el_ellipsoid,
    first_count: usize,
    seconds: *const el_ellipsoid,
    second_count: usize,
    options: Option<&el_ellipsoid_scene_options>,
    result: Option<&mut MaybeUninit<el_ellipsoid_overlap_list>>,
) -> el_status {
    guarded(|| {
        let result = not_null("result", result)?.write(EMPTY);
        // SAFETY: the header asks for that many ellipsoids in each set.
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
pub unsafe extern "C" fn el_ellipsoid_overlap_list_free(
    list: Option<&mut el_ellipsoid_overlap_list>,
) {
    let Some(list) = list else { return };
    // SAFETY: the header asks for a list that is as a search wrote it, or empty.
    unsafe { free_pairs(&mut list.pairs, &mut list.count) }
}
