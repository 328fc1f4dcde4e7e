//! Walks two trees together, and finds the pairs of shapes whose boxes meet.

use super::aligned_box::AlignedBox;
use super::sieve::{Sieve, Tags};
use super::tree::{GRAIN, Item, LEAF, Node, Tag, Tree};
use crate::scene::body::Body;

/// The pairs go to the sieve when there are this many, so that it fetches their shapes from
/// memory side by side.
const ENOUGH: usize = 256;

/// The pairs of `firsts` and of `seconds` moved by some periods.
pub struct Join<'a, S, const N: usize> {
    pub firsts: &'a Tree<'a, S, N>,
    pub seconds: &'a Tree<'a, S, N>,
    /// A box round that move.
    pub moves: AlignedBox<N>,
    pub sieve: Sieve<'a, S, N>,
}

/// One thread's pairs on their way to the sieve.
struct Buffer {
    /// It has room for every pair of two more leaves.
    pairs: Vec<Tags>,
    count: usize,
}

impl Buffer {
    /// Counted, so that no branch depends on whether the boxes meet.
    #[inline(always)]
    fn add_if_they_meet<const N: usize>(&mut self, first: &Item<N>, seconds: &[Item<N>]) {
        let mut count = self.count;
        for second in seconds {
            self.pairs[count] = [first.tag, second.tag];
            count += usize::from(first.bounds.meets(&second.bounds));
        }
        self.count = count;
    }
}

impl<S: Body<N>, const N: usize> Join<'_, S, N> {
    /// Each pair of one from either tree.
    pub fn all_between(&self) {
        self.with_buffer(|buffer| self.between(&self.firsts.root, &self.seconds.root, buffer));
    }

    /// Each pair of two from one tree, in either order. There must be no move.
    pub fn all_within(&self) {
        self.with_buffer(|buffer| self.within(&self.firsts.root, buffer));
    }

    fn with_buffer(&self, work: impl FnOnce(&mut Buffer)) {
        let mut buffer = Buffer { pairs: vec![Tags::default(); ENOUGH + LEAF * LEAF], count: 0 };
        work(&mut buffer);
        self.sieve.sift(&buffer.pairs[..buffer.count]);
    }

    /// Does `work` on each half, on two threads if the work is on this many shapes.
    #[inline(always)]
    fn on_halves(
        &self,
        shapes: usize,
        [left, right]: &[Node<N>; 2],
        buffer: &mut Buffer,
        work: impl Fn(&Node<N>, &mut Buffer) + Sync,
    ) {
        if shapes < GRAIN {
            work(left, buffer);
            work(right, buffer);
        } else {
            self.firsts
                .set
                .threads
                .both(|| work(left, buffer), || self.with_buffer(|own| work(right, own)));
        }
    }

    fn within(&self, node: &Node<N>, buffer: &mut Buffer) {
        if self.sieve.is_over_budget() {
            return;
        }
        if let Some(children) = &node.children {
            let work = |child: &Node<N>, buffer: &mut Buffer| self.within(child, buffer);
            self.on_halves(node.items.len(), children, buffer, work);
            self.between(&children[0], &children[1], buffer);
        } else {
            let items = match &node.turned {
                Some(turned) => &self.firsts.items_along(node, &turned.frame, [0.0; N])[..],
                None => self.firsts.items_of(node),
            };
            for (place, first) in items.iter().enumerate() {
                buffer.add_if_they_meet(first, &items[place + 1..]);
            }
            self.hand_on_if_enough(buffer);
        }
    }

    #[inline(always)]
    fn between(&self, first: &Node<N>, second: &Node<N>, buffer: &mut Buffer) {
        if first.bounds.meets(&second.bounds.moved(&self.moves)) {
            self.descend(first, second, buffer);
        }
    }

    /// Goes on with two nodes whose aligned boxes meet, by dividing the one with more shapes.
    fn descend(&self, first: &Node<N>, second: &Node<N>, buffer: &mut Buffer) {
        let has_turned = first.turned.is_some() || second.turned.is_some();
        let are_apart =
            has_turned && self.sieve.are_apart(first.tightest_box(), second.tightest_box());
        if are_apart || self.sieve.is_over_budget() {
            return;
        }
        // Only a leaf has no more than `LEAF`, so the larger node is a leaf only if both are.
        let [first_count, second_count] = [first.items.len(), second.items.len()];
        let fewer = first_count.min(second_count);
        match (&first.children, &second.children) {
            (Some(children), _) if first_count >= second_count => {
                let work =
                    |child: &Node<N>, buffer: &mut Buffer| self.between(child, second, buffer);
                self.on_halves(fewer, children, buffer, work);
            }
            (_, Some(children)) => {
                let work =
                    |child: &Node<N>, buffer: &mut Buffer| self.between(first, child, buffer);
                self.on_halves(fewer, children, buffer, work);
            }
            _ => self.between_leaves(first, second, buffer),
        }
    }

    /// Only the shapes that reach into the other leaf's box are paired.
    #[inline(never)]
    fn between_leaves(&self, first: &Node<N>, second: &Node<N>, buffer: &mut Buffer) {
        if let (Some(turned), Some(_)) = (&first.turned, &second.turned) {
            let seconds = self.seconds.items_along(second, &turned.frame, self.sieve.moved_by());
            for item in &self.firsts.items_along(first, &turned.frame, [0.0; N]) {
                buffer.add_if_they_meet(item, &seconds);
            }
            return self.hand_on_if_enough(buffer);
        }
        let mut reaching = [Item { bounds: AlignedBox::EMPTY, tag: Tag::default() }; LEAF];
        let mut count = 0;
        let mut reach = AlignedBox::EMPTY;
        for item in self.seconds.items_of(second) {
            let bounds = item.bounds.moved(&self.moves);
            reaching[count] = Item { bounds, ..*item };
            count += usize::from(bounds.meets(&first.bounds));
        }
        let reaching = &reaching[..count];
        reaching.iter().for_each(|item| reach = reach.union(&item.bounds));

        let items = self.firsts.items_of(first);
        let mut reached = 0_u32;
        for (place, item) in items.iter().enumerate() {
            reached |= u32::from(item.bounds.meets(&reach)) << place;
        }
        while reached != 0 {
            buffer.add_if_they_meet(&items[reached.trailing_zeros() as usize], reaching);
            reached &= reached - 1;
        }
        self.hand_on_if_enough(buffer);
    }

    #[inline(always)]
    fn hand_on_if_enough(&self, buffer: &mut Buffer) {
        if buffer.count >= ENOUGH {
            self.sieve.sift(&buffer.pairs[..buffer.count]);
            buffer.count = 0;
        }
    }
}
