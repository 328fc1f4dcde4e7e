//! A binary tree of bounding boxes.

use std::hint::black_box;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::aligned_box::AlignedBox;
use super::placement::Placement;
use super::split::{Lie, split};
use super::turned_box::TurnedBox;
use crate::arithmetic::vector_f64::VectorF64;
use crate::scene::threads::Threads;
use crate::shape::Ellipse;

/// The most ellipses in a leaf.
pub const LEAF: usize = 16;
/// The work on a node with fewer ellipses than this stays on one thread.
pub const GRAIN: usize = 4096;
/// A node keeps its turned box if that has under this share of the area of its aligned box.
const USEFUL_SHARE: f64 = 0.5;

/// An ellipse's index and whether it is a needle, in one word.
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

/// One ellipse in the tree.
#[derive(Clone, Copy)]
pub struct Item {
    pub bounds: AlignedBox,
    pub tag: Tag,
}

pub struct Node {
    pub bounds: AlignedBox,
    /// Only a node of needles that lie the same way, or of ellipses among them, has one.
    pub turned: Option<Box<TurnedBox>>,
    /// Where its ellipses are among the tree's items.
    pub items: Range<usize>,
    /// A leaf has none.
    pub children: Option<Box<[Node; 2]>>,
}

impl Node {
    pub fn tightest_box(&self) -> TurnedBox {
        self.turned.as_deref().copied().unwrap_or_else(|| TurnedBox::of_aligned(&self.bounds))
    }
}

/// Ellipses, how their boxes are placed, and the threads that search them.
#[derive(Clone, Copy)]
pub struct Set<'a> {
    pub ellipses: &'a [Ellipse],
    pub placement: Placement,
    pub threads: Threads,
}

impl Set<'_> {
    #[inline(always)]
    pub fn turned_box(&self, tag: Tag) -> TurnedBox {
        self.placement.turned_box(&self.ellipses[tag.index()])
    }

    /// The turned boxes of some `items`. Their ellipses lie anywhere in memory, so it reads them all
    /// first, and the cache misses overlap.
    #[inline(always)]
    pub fn turned_boxes(&self, items: &[Item]) -> impl Iterator<Item = TurnedBox> + Clone {
        for item in items {
            let [first, .., last] = self.ellipses[item.tag.index()].numbers();
            black_box(first + last);
        }
        items.iter().map(|item| self.turned_box(item.tag))
    }

    /// The node over `items`, which it reorders. The first of them is the tree's item `start`.
    /// Each split leaves at least an eighth on either side, which bounds the depth.
    fn node(&self, items: &mut [Item], start: usize, lie: Lie) -> Node {
        let range = start..start + items.len();
        if items.len() <= LEAF {
            let bounds = items.iter().fold(AlignedBox::EMPTY, |all, item| all.union(&item.bounds));
            let needle = items.iter().find(|item| item.tag.is_needle());
            let axis = needle.map(|needle| self.turned_box(needle.tag).axis).or(lie);
            let turned = axis.and_then(|axis| {
                let boxes = self.turned_boxes(items);
                useful(&bounds, || TurnedBox::around(axis, boxes))
            });
            return Node { bounds, turned: turned.map(Box::new), items: range, children: None };
        }
        let (middle, lie) = split(self, items, lie);
        let (left, right) = items.split_at_mut(middle);
        let threads = self.threads.only_if(range.len() >= GRAIN);
        let children: [Node; 2] = threads
            .both(|| self.node(left, start, lie), || self.node(right, start + middle, lie))
            .into();
        let bounds = children[0].bounds.union(&children[1].bounds);
        let inner_axes = children.iter().filter_map(|child| Some(child.turned.as_ref()?.axis));
        let turned = (inner_axes.chain(lie))
            .filter_map(|axis| {
                let boxes = children.iter().map(Node::tightest_box);
                useful(&bounds, || TurnedBox::around(axis, boxes))
            })
            .min_by(|one, other| one.halves[1].total_cmp(&other.halves[1]));
        let children = Some(Box::new(children));
        Node { bounds, turned: turned.map(Box::new), items: range, children }
    }
}

/// The `turned` box of a node with these `bounds`, if it is sound and worth testing.
fn useful(bounds: &AlignedBox, turned: impl FnOnce() -> TurnedBox) -> Option<TurnedBox> {
    TurnedBox::is_in_range(bounds).then(turned).filter(|it| it.share_of(bounds) < USEFUL_SHARE)
}

pub struct Tree<'a> {
    pub set: Set<'a>,
    /// In the order of the leaves.
    pub items: Vec<Item>,
    pub root: Node,
}

impl<'a> Tree<'a> {
    /// The tree of the ellipses with these `indices`.
    pub fn new(set: Set<'a>, indices: Range<usize>) -> Self {
        let item = |(ellipse, index): (&Ellipse, usize)| {
            let (bounds, is_needle) = set.placement.aligned_box(ellipse);
            Item { bounds, tag: Tag(index << 1 | usize::from(is_needle)) }
        };
        let mut items: Vec<Item> =
            set.ellipses[indices.clone()].iter().zip(indices).map(item).collect();
        let root = set.node(&mut items, 0, None);
        Self { set, items, root }
    }

    #[inline(always)]
    pub fn items_of(&self, node: &Node) -> &[Item] {
        &self.items[node.items.clone()]
    }

    /// The items of a leaf that has a turned box, moved `by` a product of the period. Their boxes
    /// are in coordinates along and across `axis`.
    pub fn items_along(&self, leaf: &Node, axis: VectorF64, by: [f64; 2]) -> ArrayVec<Item, LEAF> {
        let items = self.items_of(leaf);
        let seen = |(item, turned): (&Item, TurnedBox)| Item {
            bounds: turned.moved(by.into()).seen_along(axis),
            ..*item
        };
        items.iter().zip(self.set.turned_boxes(items)).map(seen).collect()
    }
}
