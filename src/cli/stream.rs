//! Turns rows into rows, in parallel and in order, in constant memory.

use std::borrow::BorrowMut;
use std::io::Write;

use clap::Args;
use rayon::prelude::*;

use super::console::{Done, Stop, refuse, results, say, warn};
use crate::family::Family;
use crate::format::commands::csv_lines;
use crate::format::{InputError, Row, Rows};
use crate::query::Query;

/// Rows worked on at once.
const CHUNK: usize = 2048;
/// Rows that a thread turns into text at once.
const SHARE: usize = 64;

#[derive(Args, Default)]
pub struct KeepGoing {
    /// Report each bad row and go on; the exit status is still 2
    #[arg(long)]
    keep_going: bool,
}

/// Counts the bad rows that `--keep-going` passes over.
pub struct BadRows {
    keep_going: bool,
    count: u64,
}

impl KeepGoing {
    pub fn bad_rows(&self) -> BadRows {
        BadRows { keep_going: self.keep_going, count: 0 }
    }
}

impl BadRows {
    /// The same rows, less the bad ones that are passed over.
    pub fn filter<T>(
        &mut self,
        rows: impl Iterator<Item = Result<T, InputError>>,
    ) -> impl Iterator<Item = Result<T, InputError>> {
        rows.filter(|row| match row {
            Err(error) if self.keep_going && !error.is_fatal => {
                say(format!("error: {error}"));
                self.count += 1;
                false
            }
            _ => true,
        })
    }

    pub fn finish(&self) -> Done {
        match self.count {
            0 => Ok(()),
            1 => refuse("1 bad row was left out"),
            count => refuse(format!("{count} bad rows were left out")),
        }
    }
}

/// The same rows. After the last, it prints their warnings.
pub fn with_warnings<T: 'static>(
    mut rows: impl BorrowMut<Rows<T>>,
) -> impl Iterator<Item = Result<Row<T>, InputError>> {
    std::iter::from_fn(move || {
        let row = rows.borrow_mut().next();
        if row.is_none() {
            rows.borrow_mut().take_warnings().into_iter().for_each(warn);
        }
        row
    })
}

/// Writes `header`, then `cells` of each item, to stdout.
/// An error stops it after the rows before it.
pub fn write_rows<T: Send>(
    header: &[&str],
    items: impl Iterator<Item = Done<T>>,
    cells: impl Fn(T) -> Option<Vec<String>> + Sync,
) -> Done {
    // Each row's cells are freed as soon as they are text. Kept for a whole chunk, they cost
    // the allocator a quarter of the time of a scene in many groups.
    let text = |share: Vec<T>| csv_lines(share.into_iter().filter_map(&cells));
    write_chunks(header, items, |chunk| {
        let shares: Vec<Vec<u8>> = chunk.into_par_iter().chunks(SHARE).map(text).collect();
        Ok(shares.concat())
    })
}

/// Writes `header`, then `cells` of each family's first cases, as many as `count` gives for its
/// name. They are given the case's id and its family's name too.
pub fn write_cases<Q: Query>(
    header: &[&str],
    families: &[Family<Q>],
    seed: u64,
    count: impl Fn(&str) -> u64,
    cells: impl Fn(String, &str, Q::Input) -> Option<Vec<String>> + Sync,
) -> Done {
    let cases = families
        .iter()
        .flat_map(|family| (0..count(family.name())).map(move |index| Ok((family, index))));
    write_rows(header, cases, |(family, index)| {
        cells(format!("{}-{index}", family.name()), family.name(), family.case(seed, index)?)
    })
}

fn write_chunks<T>(
    header: &[&str],
    mut items: impl Iterator<Item = Done<T>>,
    mut lines: impl FnMut(Vec<T>) -> Done<Vec<u8>>,
) -> Done {
    let mut out = results();
    out.write_all(&csv_lines([header].into_iter()))?;
    // Each turn uses up a chunk of the items.
    loop {
        let mut chunk = Vec::with_capacity(CHUNK);
        let read =
            items.by_ref().take(CHUNK).try_for_each(|item| item.map(|item| chunk.push(item)));
        let is_last = chunk.len() < CHUNK;
        out.write_all(&lines(chunk)?)?;
        if is_last {
            return read;
        }
    }
}

/// Writes each good row's id and the `cells` of its value.
pub fn answer_rows<T: Sync>(
    header: &[&str],
    rows: impl Iterator<Item = Result<Row<T>, InputError>>,
    keep_going: &KeepGoing,
    cells: impl Fn(&T) -> Vec<String> + Sync,
) -> Done {
    answer_in_chunks(header, rows, keep_going, |chunk| {
        Ok(chunk.par_iter().map(|row| cells(&row.value)).collect())
    })
}

/// The same, where `cells` is given many rows at once.
pub fn answer_in_chunks<T>(
    header: &[&str],
    rows: impl Iterator<Item = Result<Row<T>, InputError>>,
    keep_going: &KeepGoing,
    mut cells: impl FnMut(&[Row<T>]) -> Done<Vec<Vec<String>>>,
) -> Done {
    let mut bad_rows = keep_going.bad_rows();
    let good = bad_rows.filter(rows).map(|row| row.map_err(Stop::from));
    write_chunks(header, good, |chunk| {
        let all_cells = cells(&chunk)?;
        let with_id = |(row, cells): (Row<T>, Vec<String>)| [vec![row.id], cells].concat();
        Ok(csv_lines(chunk.into_iter().zip(all_cells).map(with_id)))
    })?;
    bad_rows.finish()
}
