//! A test in C99. Its comment gives the signature that it expects of the user's function.

use super::wanted::{Places, Wanted};
use super::{Case, OF_OPTIONAL, Test, indented, tuples};

/// An `assert` would check nothing under NDEBUG.
const INCLUDES: &str =
    "#undef NDEBUG\n#include <assert.h>\n#include <math.h>\n#include <string.h>\n";

pub fn code(test: &Test) -> String {
    let (function, arguments) = (&test.function, test.argument_list());
    let call = format!("{function}({arguments})");
    let filling = format!("{function}({arguments}, found)");
    let shape = if let Case::Pair { shape, .. } = test.case { shape } else { "" };
    let of_pair = |result: &str| format!("{result} {function}({shape}, {shape})");
    let of_points = "int points(Ellipse, Ellipse, double found[4][2]), which gives the count, or -1 \
                     for one outline";
    let (signature, checks) = match &test.wanted {
        Wanted::Verdict(true) => (of_pair("int"), format!("assert({call});")),
        Wanted::Verdict(false) => (of_pair("int"), format!("assert(!{call});")),
        Wanted::Relation(relation) => (
            of_pair("const char *").replace("* ", "*"),
            format!("assert(strcmp({call}, \"{relation}\") == 0);"),
        ),
        Wanted::Number { exact, slack } => {
            (of_pair("double"), format!("assert(fabs({call} - {exact:?}) <= {slack:.1e});"))
        }
        Wanted::Normal { separation, least_separation } => {
            let parts = separation.normal();
            let [along, length] = separation.code(|x, y| format!("hypot({x}, {y})"));
            (
                format!("void normal({shape}, {shape}, double *{})", parts.join(", double *")),
                format!(
                    "double {};\n\
                     normal(first, second, &{});\n\
                     double separation = {along};\n\
                     assert(separation / {length} >= {least_separation:?});",
                    parts.join(", "),
                    parts.join(", &")
                ),
            )
        }
        Wanted::SameOutline => {
            (of_points.to_owned(), format!("double found[4][2];\nassert({filling} == -1);"))
        }
        Wanted::Points(places, slack) => {
            let near = format!(
                "hypot(found[p][0] - exact[q][0], found[p][1] - exact[q][1]) <= {slack:.1e}"
            );
            (of_points.to_owned(), matching(places, "double found[4][2];", &filling, &near))
        }
        Wanted::Roots(places) => (
            "int roots(const double coefficients[5], double found[4]), which gives the count"
                .to_owned(),
            matching(
                places,
                "double found[4];",
                &filling,
                "fabs(found[p] - exact[q][0]) <= exact[q][1]",
            ),
        ),
    };
    let declare = |name: &str, numbers: &str| match test.case {
        Case::Pair { .. } => format!("{shape} {name} = {{{numbers}}};"),
        Case::Quartic(_) => format!("const double {name}[5] = {{{numbers}}};"),
    };
    let body = format!("// {}\n{}{checks}", test.comment, test.declarations(" //", declare));
    let fields = test.arguments().into_iter().find_map(|it| it.meaning);
    let struct_wanted = (fields.filter(|_| matches!(test.case, Case::Pair { .. })))
        .map(|it| {
            format!("// Declare that first, and `typedef struct {{ double {it}; }} {shape};`.\n")
        })
        .unwrap_or_default();
    let (name, body) = (test.name(), indented(&body, "    "));
    format!(
        "{INCLUDES}\n// It calls {signature}.\n{struct_wanted}void test_{name}(void) {{\n{body}}}\n"
    )
}

fn matching(
    Places { crossings, touches, most }: &Places,
    found: &str,
    call: &str,
    near: &str,
) -> String {
    // C has no empty array.
    if *most == 0 {
        return format!("{found}\nassert({call} == 0);");
    }
    let exact = [&crossings[..], touches].concat();
    let (all, needed) = (exact.len(), crossings.len());
    format!(
        "// The first {needed} must be found. Any others are optional: {OF_OPTIONAL}.\n\
         const double exact[{all}][2] = {{{}}};\n\
         {found}\n\
         int count = {call}, is_found[{all}] = {{0}};\n\
         assert(0 <= count && count <= {most});\n\
         for (int p = 0; p < count; p++) {{\n    \
             int is_true = 0;\n    \
             for (int q = 0; q < {all}; q++) {{\n        \
                 if ({near}) is_true = is_found[q] = 1;\n    \
             }}\n    \
             assert(is_true);\n\
         }}\n\
         for (int q = 0; q < {needed}; q++) assert(is_found[q]);",
        tuples(&exact, ['{', '}'])
    )
}
