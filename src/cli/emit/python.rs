//! A test in Python, for pytest.

use super::wanted::{Places, Wanted};
use super::{OF_OPTIONAL, Test, indented, tuples};

pub fn code(test: &Test) -> String {
    let call = format!("{}({})", test.function, test.argument_list());
    let checks = match &test.wanted {
        Wanted::Verdict(true) => format!("assert {call}"),
        Wanted::Verdict(false) => format!("assert not {call}"),
        Wanted::Relation(relation) => format!("assert {call} == \"{relation}\""),
        Wanted::Number { exact, slack } => format!("assert abs({call} - {exact:?}) <= {slack:.1e}"),
        Wanted::Normal { separation, least_separation } => {
            let parts = separation.normal();
            let [along, length] = separation.code(|x, y| format!("abs(complex({x}, {y}))"));
            format!(
                "{} = normal(first, second)\n\
                 separation = {along}\n\
                 assert separation / {length} >= {least_separation:?}",
                parts.join(", ")
            )
        }
        Wanted::SameOutline => format!("assert {call} == float(\"inf\")"),
        Wanted::Points(places, slack) => {
            matching(places, &call, &format!("abs(complex(*p) - complex(*q)) <= {slack:.1e}"))
        }
        Wanted::Roots(places) => matching(places, &call, "abs(p - q[0]) <= q[1]"),
    };
    let declarations = test.declarations("  #", |name, numbers| format!("{name} = ({numbers})"));
    let body = format!("# {}\n{declarations}{checks}", test.comment);
    format!("def test_{}():\n{}", test.name(), indented(&body, "    "))
}

fn matching(Places { crossings, touches, most }: &Places, call: &str, near: &str) -> String {
    let [crossings, touches] = [crossings, touches].map(|it| tuples(it, ['(', ')']));
    format!(
        "crossings = [{crossings}]\n\
         touches = [{touches}]  # {OF_OPTIONAL}\n\
         found = {call}\n\
         def near(p, q):\n    \
             return {near}\n\
         assert len(found) <= {most}\n\
         assert all(any(near(p, q) for p in found) for q in crossings)\n\
         assert all(any(near(p, q) for q in crossings + touches) for p in found)"
    )
}
