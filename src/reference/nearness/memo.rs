//! Remembers a function's values. Several solvers often go wrong at the same few points.

use std::cell::RefCell;

/// Beyond this many, looking a value up would take longer than computing it.
const MOST: usize = 64;

/// The values of a function of two numbers, by the bits of those numbers.
pub struct Memo<T>(RefCell<Vec<([u64; 2], T)>>);

impl<T: Copy> Memo<T> {
    pub fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub fn get_or(&self, arguments: [f64; 2], compute: impl FnOnce() -> T) -> T {
        let key = arguments.map(f64::to_bits);
        if let Some(&(_, value)) = self.0.borrow().iter().find(|(known, _)| *known == key) {
            return value;
        }
        let value = compute();
        let mut known = self.0.borrow_mut();
        if known.len() < MOST {
            known.push((key, value));
        }
        value
    }
}
