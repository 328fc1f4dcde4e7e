//! A test in JavaScript, for Node's own test runner.

use super::wanted::{Places, Wanted};
use super::{OF_OPTIONAL, Test, indented, tuples};

const IMPORTS: &str =
    "const assert = require(\"node:assert/strict\");\nconst { test } = require(\"node:test\");\n";

pub fn code(test: &Test) -> String {
    let call = format!("{}({})", test.function, test.argument_list());
    let checks = match &test.wanted {
        Wanted::Verdict(true) => format!("assert.ok({call});"),
        Wanted::Verdict(false) => format!("assert.ok(!{call});"),
        Wanted::Relation(relation) => format!("assert.equal({call}, \"{relation}\");"),
        Wanted::Number { exact, slack } => {
            format!("assert.ok(Math.abs({call} - {exact:?}) <= {slack:.1e});")
        }
        Wanted::Normal { separation, least_separation } => {
            let parts = separation.normal();
            let [along, length] = separation.code(|x, y| format!("Math.hypot({x}, {y})"));
            format!(
                "const [{}] = normal(first, second);\n\
                 const separation = {along};\n\
                 assert.ok(separation / {length} >= {least_separation:?});",
                parts.join(", ")
            )
        }
        Wanted::SameOutline => format!("assert.equal({call}, Infinity);"),
        Wanted::Points(places, slack) => {
            matching(places, &call, &format!("Math.hypot(p[0] - q[0], p[1] - q[1]) <= {slack:.1e}"))
        }
        Wanted::Roots(places) => matching(places, &call, "Math.abs(p - q[0]) <= q[1]"),
    };
    let declare = |name: &str, numbers: &str| format!("const {name} = [{numbers}];");
    let body = format!("// {}\n{}{checks}", test.comment, test.declarations(" //", declare));
    let name = test.name().replace('_', " ");
    format!("{IMPORTS}\ntest(\"{name}\", () => {{\n{}}});\n", indented(&body, "  "))
}

fn matching(Places { crossings, touches, most }: &Places, call: &str, near: &str) -> String {
    let [crossings, touches] = [crossings, touches].map(|it| tuples(it, ['[', ']']));
    format!(
        "const crossings = [{crossings}];\n\
         const touches = [{touches}]; // {OF_OPTIONAL}\n\
         const found = {call};\n\
         const near = (p, q) => {near};\n\
         assert.ok(found.length <= {most});\n\
         assert.ok(crossings.every((q) => found.some((p) => near(p, q))));\n\
         assert.ok(found.every((p) => [...crossings, ...touches].some((q) => near(p, q))));"
    )
}
