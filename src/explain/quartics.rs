//! The quartic solvers' steps beside the true ones, so that the step that loses a point shows.

use crate::format::{Field, Table};
use crate::reference::real_roots;
use crate::roots::Textbook;
use crate::roots::mpfr::Mpfr;
use crate::roots::{Companion, Complex, Ferrari, Real, RootFinder};
use crate::shape::{EllipsoidPair, Pair, Relation};
use ellipse_lab_core::relation;
use ellipse_lab_methods::classic::{Aligned, Recipe};
use ellipse_lab_methods::ellipsoid::characteristic_quartic;
use ellipse_lab_methods::quartic::View;

/// Enough that even a fourfold root is right to 250 bits.
type Long = Mpfr<1024>;

pub fn describe(pair: &Pair) -> String {
    if relation(&pair.first, &pair.second) == Relation::Coincident {
        return "The true quartics are 0 everywhere, so any roots that a solver finds are rounding \
                noise.\n".to_owned();
    }
    let mut sections = Vec::new();
    if let (Some(plain), Some(long)) = (Aligned::<f64>::pair(pair), Aligned::<Long>::pair(pair)) {
        let title = "The quartic of ferrari-classic, in x from the first centre. Each real root \
                     within the first\nellipse's width is tried; a root counts as real if its \
                     imaginary part is under 1e-8.";
        sections.push(section(
            title,
            Recipe::quartic(&plain),
            Recipe::quartic(&long),
            &[("ferrari-classic", &Textbook)],
        ));
    }
    let curve_is_first = View::<f64>::first_is_smaller(pair);
    let view = View::<f64>::along(pair, curve_is_first);
    let long = View::<Long>::along(pair, curve_is_first).with_pole(view.far_pole());
    let title = format!(
        "The quartic of ferrari and companion, in the half-angle parameter of the {} ellipse.\n\
         Each real root is a common point.",
        if curve_is_first { "first" } else { "second" }
    );
    sections.push(section(
        &title,
        view.with_far_pole().quartic(),
        long.quartic(),
        &[("ferrari", &Ferrari), ("companion", &Companion)],
    ));
    sections.join("\n")
}

pub fn of_ellipsoids(pair: &EllipsoidPair) -> String {
    let rounded = characteristic_quartic(&pair.first, &pair.second);
    let title = "The characteristic quartic of ferrari and companion. The ellipsoids are\n\
                 separate if it has two distinct positive roots.";
    let mut coefficients = Table::new(["  power", "f64 coefficients"]);
    for (power, rounded) in (0..5).rev().zip(rounded) {
        coefficients.push(&[&format!("  {power}"), &(rounded + 0.0)]);
    }
    let mut roots = Table::new(["  roots", ""]);
    add_roots_of(&mut roots, rounded, &[("ferrari", &Ferrari), ("companion", &Companion)]);
    format!("{title}\n{}{}", coefficients.to_columns(), roots.to_columns())
}

fn section(
    title: &str,
    rounded: [f64; 5],
    exact: [Long; 5],
    finders: &[(&str, &dyn RootFinder)],
) -> String {
    // What is left of an exact zero at this precision.
    let noise = largest(exact).scaled(-800);
    let exact = exact.map(|c| if c.abs() < noise { Long::of(0.0) } else { c });
    let mut coefficients = Table::new(["  power", "f64 coefficients", "exact coefficients"]);
    for ((power, rounded), exact) in (0..5).rev().zip(rounded).zip(exact) {
        coefficients.push(&[&format!("  {power}"), &(rounded + 0.0), &exact.to_f64()]);
    }

    let mut roots = Table::new(["  roots", ""]);
    add_roots(&mut roots, "true, at 1,024 bits", listed(true_roots(exact)));
    add_roots_of(&mut roots, rounded, finders);
    format!("{title}\n{}{}", coefficients.to_columns(), roots.to_columns())
}

/// Adds the exact real roots of the `rounded` coefficients, and what each finder makes of them.
fn add_roots_of(roots: &mut Table, rounded: [f64; 5], finders: &[(&str, &dyn RootFinder)]) {
    let of_rounded = match real_roots(rounded) {
        Ok(real) => real.iter().map(Field::cell).collect(),
        Err(error) => vec![error.to_string()],
    };
    add_roots(roots, "of the f64 coefficients, exact and real", of_rounded);
    for (name, finder) in finders {
        add_roots(roots, &format!("found by {name}"), listed(finder.roots(rounded)));
    }
}

fn largest(values: impl IntoIterator<Item = Long>) -> Long {
    values.into_iter().fold(Long::of(0.0), |largest, value| largest.larger(value.abs()))
}

/// The roots of the exact quartic, with each part that is mere noise set to 0.
fn true_roots(exact: [Long; 5]) -> Option<Vec<Complex>> {
    let roots = Ferrari.roots(exact)?;
    let noise = largest(roots.iter().flat_map(|root| [root.re, root.im])).scaled(-200);
    let rounded = |part: Long| if part.abs() < noise { 0.0 } else { part.to_f64() };
    Some(roots.iter().map(|root| Complex::new(rounded(root.re), rounded(root.im))).collect())
}

/// Adds a row for each root, with `source` beside the first.
fn add_roots(table: &mut Table, source: &str, roots: Vec<String>) {
    let mut roots = roots.into_iter();
    table.push_cells([format!("  {source}"), roots.next().unwrap_or("none".to_owned())]);
    for root in roots {
        table.push_cells([String::new(), root]);
    }
}

/// The roots in order, with each conjugate pair on one line.
fn listed(roots: Option<Vec<Complex>>) -> Vec<String> {
    let Some(mut roots) = roots else { return vec!["failed".to_owned()] };
    roots.sort_by(|left, right| left.re.total_cmp(&right.re).then(left.im.total_cmp(&right.im)));
    let has_conjugate = |root: &Complex| roots.contains(&Complex::new(root.re, -root.im));
    let line = |root: &Complex| match root.im {
        0.0 => Some((root.re + 0.0).cell()),
        im if has_conjugate(root) => (im > 0.0).then(|| format!("{:?} ± {im:?} i", root.re + 0.0)),
        im => Some(format!(
            "{:?} {} {:?} i",
            root.re + 0.0,
            if im < 0.0 { '-' } else { '+' },
            im.abs()
        )),
    };
    roots.iter().filter_map(line).collect()
}
