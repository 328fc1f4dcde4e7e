//! A binary tree of bounding boxes.

use std::hint::black_box;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::aligned_box::{AlignedBox, is_smaller};
use super::placement::Placement;
use super::split::{Lie, split};
use super::turned_box::{Frame, TurnedBox};
use crate::arithmetic::space::times;
use crate::scene::body::Body;
use crate::scene::threads::Threads;

/// The most shapes in a leaf.
pub const LEAF: usize = 16;
/// The work on a node with fewer shapes than this stays on one thread.
pub const GRAIN: usize = 4096;
/// A node keeps its turned box if that has under half the area or the volume of its aligned box.
const USEFUL_RATIO: f64 = 2.0;

/// A shape's index and whether it is a needle, in one word.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tag(usize);

impl Tag {
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 >> 1
    }

    #[inline(always)]
    pub fn is_needle(self) -> bool {
        self.0 & 1 != 0
    }
}

/// One shape in the tree.
#[derive(Clone, Copy)]
pub struct Item<const N: usize> {
    pub bounds: AlignedBox<N>,
    pub tag: Tag,
}

pub struct Node<const N: usize> {
    pub bounds: AlignedBox<N>,
    /// Only a node of needles that lie the same way, or of shapes among them, has one.
    pub turned: Option<Box<TurnedBox<N>>>,
    /// Where its shapes are among the tree's items.
    pub items: Range<usize>,
    /// A leaf has none.
    pub children: Option<Box<[Node<N>; 2]>>,
}

impl<const N: usize> Node<N> {
    pub fn tightest_box(&self) -> TurnedBox<N> {
        self.turned.as_deref().copied().unwrap_or_else(|| TurnedBox::of_aligned(&self.bounds))
    }
}

/// Shapes, how their boxes are placed, and the threads that search them.
#[derive(Clone, Copy)]
pub struct Set<'a, S, const N: usize> {
    pub shapes: &'a [S],
    pub placement: Placement<N>,
    pub threads: Threads,
}

impl<S: Body<N>, const N: usize> Set<'_, S, N> {
    #[inline(always)]
    pub fn turned_box(&self, tag: Tag) -> TurnedBox<N> {
        self.placement.turned_box(&self.shapes[tag.index()])
    }

    /// The turned boxes of some `items`. Their shapes lie anywhere in memory, so it reads them all
    /// first, and the cache misses overlap.
    #[inline(always)]
    pub fn turned_boxes(&self, items: &[Item<N>]) -> impl Iterator<Item = TurnedBox<N>> + Clone {
        for item in items {
            black_box(self.shapes[item.tag.index()].fetch());
        }
        items.iter().map(|item| self.turned_box(item.tag))
    }

    /// The node over `items`, which it reorders. The first of them is the tree's item `start`.
    /// Each split leaves at least an eighth on either side, which bounds the depth.
    fn node(&self, items: &mut [Item<N>], start: usize, lie: Lie<N>) -> Node<N> {
        let range = start..start + items.len();
        if items.len() <= LEAF {
            let bounds = items.iter().fold(AlignedBox::EMPTY, |all, item| all.union(&item.bounds));
            let needle = items.iter().find(|item| item.tag.is_needle());
            let frame = needle.map(|needle| self.turned_box(needle.tag).frame).or(lie);
            let turned = frame.and_then(|frame| {
                let boxes = self.turned_boxes(items);
                useful(&bounds, || TurnedBox::around(frame, boxes))
            });
            return Node { bounds, turned: turned.map(Box::new), items: range, children: None };
        }
        let (middle, lie) = split(self, items, lie);
        let (left, right) = items.split_at_mut(middle);
        let threads = self.threads.only_if(range.len() >= GRAIN);
        let children: [Node<N>; 2] = threads
            .both(|| self.node(left, start, lie), || self.node(right, start + middle, lie))
            .into();
        let bounds = children[0].bounds.union(&children[1].bounds);
        let inner_frames = children.iter().filter_map(|child| Some(child.turned.as_ref()?.frame));
        let turned = (inner_frames.chain(lie))
            .filter_map(|frame| {
                let boxes = children.iter().map(Node::tightest_box);
                useful(&bounds, || TurnedBox::around(frame, boxes))
            })
            .min_by(|one, other| girth(one).total_cmp(&girth(other)));
        let children = Some(Box::new(children));
        Node { bounds, turned: turned.map(Box::new), items: range, children }
    }
}

/// The `turned` box of a node with these `bounds`, if it is sound and worth testing.
fn useful<const N: usize>(
    bounds: &AlignedBox<N>,
    turned: impl FnOnce() -> TurnedBox<N>,
) -> Option<TurnedBox<N>> {
    let is_tighter =
        |it: &TurnedBox<N>| is_smaller(times(it.halves, 2.0), bounds.sides(), USEFUL_RATIO);
    TurnedBox::is_in_range(bounds).then(turned).filter(is_tighter)
}

/// How large a box is across its length.
fn girth<const N: usize>(turned: &TurnedBox<N>) -> f64 {
    turned.halves[1..].iter().product()
}

pub struct Tree<'a, S, const N: usize> {
    pub set: Set<'a, S, N>,
    /// In the order of the leaves.
    pub items: Vec<Item<N>>,
    pub root: Node<N>,
}

impl<'a, S: Body<N>, const N: usize> Tree<'a, S, N> {
    /// The tree of the shapes with these `indices`.
    pub fn new(set: Set<'a, S, N>, indices: Range<usize>) -> Self {
        let item = |(shape, index): (&S, usize)| {
            let (bounds, is_needle) = set.placement.aligned_box(shape);
            Item { bounds, tag: Tag(index << 1 | usize::from(is_needle)) }
        };
        let mut items: Vec<Item<N>> =
            set.shapes[indices.clone()].iter().zip(indices).map(item).collect();
        let root = set.node(&mut items, 0, None);
        Self { set, items, root }
    }

    #[inline(always)]
    pub fn items_of(&self, node: &Node<N>) -> &[Item<N>] {
        &self.items[node.items.clone()]
    }

    /// The items of a leaf that has a turned box, moved `by` a product of the period. Their boxes
    /// are in coordinates along `frame`.
    pub fn items_along(
        &self,
        leaf: &Node<N>,
        frame: &Frame<N>,
        by: [f64; N],
    ) -> ArrayVec<Item<N>, LEAF> {
        let items = self.items_of(leaf);
        let seen = |(item, turned): (&Item<N>, TurnedBox<N>)| Item {
            bounds: turned.moved(by).seen_along(frame),
            ..*item
        };
        items.iter().zip(self.set.turned_boxes(items)).map(seen).collect()
    }
}
