//! A test in Rust, on this crate's types.

use super::wanted::{Places, Wanted};
use super::{Case, OF_OPTIONAL, Test, indented, tuples};

pub fn code(test: &Test) -> String {
    let (declarations, arguments) = match &test.case {
        Case::Pair { in_rust: [a, b], .. } => (format!("let a = {a};\nlet b = {b};\n"), "&a, &b"),
        Case::Quartic(_) => {
            let declare = |name: &str, numbers: &str| format!("let {name} = [{numbers}];");
            (test.declarations(" //", declare), "coefficients")
        }
    };
    let checks = checks(&test.wanted, &format!("{}({arguments})", test.function));
    let body = format!("// {}\n{declarations}{checks}", test.comment);
    format!("#[test]\nfn {}() {{\n{}}}\n", test.name(), indented(&body, "    "))
}

fn checks(wanted: &Wanted, call: &str) -> String {
    match wanted {
        Wanted::Verdict(true) => format!("assert!({call});"),
        Wanted::Verdict(false) => format!("assert!(!{call});"),
        Wanted::Relation(relation) => {
            format!("assert_eq!({call}, ellipse_lab::Relation::{relation:?});")
        }
        Wanted::Number { exact, slack } => {
            format!("assert!(({call} - {exact:?}).abs() <= {slack:.1e});")
        }
        Wanted::Normal { separation, least_separation } => {
            let parts = separation.normal();
            let [along, length] = separation.code(|x, y| format!("f64::hypot({x}, {y})"));
            format!(
                "let [{}]: [f64; {}] = normal(&a, &b);\n\
                 let separation = {along};\n\
                 assert!(separation / {length} >= {least_separation:?});",
                parts.join(", "),
                parts.len()
            )
        }
        Wanted::SameOutline => format!("assert_eq!({call}, ellipse_lab::Points::Infinite);"),
        Wanted::Points(places @ Places { most, .. }, slack) => {
            let own = format!(
                "let near = |p: &ellipse_lab::Point, &(x, y): &(f64, f64)| {{\n    \
                     (p.x - x).hypot(p.y - y) <= {slack:.1e}\n\
                 }};\n\
                 assert!(found.count().is_some_and(|count| count <= {most}));"
            );
            matching(places, call, &own, "found.listed()")
        }
        Wanted::Roots(places @ Places { most, .. }) => {
            let own = format!(
                "let near = |p: &f64, &(root, tolerance): &(f64, f64)| (p - root).abs() <= tolerance;\n\
                 assert!((0..={most}).contains(&found.len()));"
            );
            matching(places, call, &own, "found")
        }
    }
}

/// `own` defines `near` and checks the count. `found` is the code for the list of what was found.
fn matching(places: &Places, call: &str, own: &str, found: &str) -> String {
    let [crossings, touches] =
        [&places.crossings, &places.touches].map(|it| tuples(it, ['(', ')']));
    format!(
        "let crossings: &[(f64, f64)] = &[{crossings}];\n\
         let touches: &[(f64, f64)] = &[{touches}]; // {OF_OPTIONAL}\n\
         let found = {call};\n\
         {own}\n\
         assert!(crossings.iter().all(|q| {found}.iter().any(|p| near(p, q))));\n\
         let exact = [crossings, touches].concat();\n\
         assert!({found}.iter().all(|p| exact.iter().any(|q| near(p, q))));"
    )
}
