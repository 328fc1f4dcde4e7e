//! The libraries on the leaderboard.

use ellipse_lab::outside::Form;

use crate::entry::{Adapter, Effort, Entry, Language, Library, Question, Runner};

pub static LIBRARIES: [Library; 11] =
    [EUNOIA, OPENCASCADE, CGAL, KLD, SHAPELY, SCIPY, PARRY, NUMPY, GSL, BOOST, OURS];

const EUNOIA: Library = Library {
    name: "eunoia",
    about: "A Rust crate for area-proportional Euler and Venn diagrams. It promises no accuracy \
            for its ellipse functions, and most hard families are far from any diagram. Its \
            `intersects` asks only whether the outlines cross, so the verdict here also tests \
            each centre against the other ellipse. It has no answer for coincident outlines, so \
            their points are not scored.",
    entries: &[
        eunoia(
            Question::Verdict,
            "let p = Ellipse::new(Point::new({x1}, {y1}), {a1}, {b1}, {theta1});\n\
             let q = Ellipse::new(Point::new({x2}, {y2}), {a2}, {b2}, {theta2});\n\
             p.contains_point(&q.center()) || q.contains_point(&p.center()) || p.intersects(&q)",
        ),
        eunoia(
            Question::Points,
            "let p = Ellipse::new(Point::new({x1}, {y1}), {a1}, {b1}, {theta1});\n\
             let q = Ellipse::new(Point::new({x2}, {y2}), {a2}, {b2}, {theta2});\n\
             p.intersection_points(&q)",
        ),
        eunoia(
            Question::Area,
            "let p = Ellipse::new(Point::new({x1}, {y1}), {a1}, {b1}, {theta1});\n\
             let q = Ellipse::new(Point::new({x2}, {y2}), {a2}, {b2}, {theta2});\n\
             p.intersection_area(&q)",
        ),
    ],
};

const fn eunoia(question: Question, call: &'static str) -> Entry {
    Entry { name: "eunoia", question, runner: Runner::Eunoia, effort: Effort::Light, call }
}

const OPENCASCADE: Library = Library {
    name: "opencascade",
    about: "A CAD kernel, here through the Python bindings `cadquery-ocp-novtk`, whose version is \
            the one given. Its `IntAna2d_AnaIntersection` intersects an ellipse with a conic \
            analytically. It has no tolerance to set: its documentation says that the tolerance \
            is the machine's precision, and gives no bound on the error.",
    entries: &[Entry {
        name: "opencascade",
        question: Question::Points,
        runner: Runner::Adapter(OPENCASCADE_ADAPTER, &[]),
        effort: Effort::Medium,
        call: "p = gp_Elips2d(gp_Ax2d(gp_Pnt2d({x1}, {y1}), gp_Dir2d({major_x1}, {major_y1})), \
               {major1}, {minor1})\n\
               q = gp_Elips2d(gp_Ax2d(gp_Pnt2d({x2}, {y2}), gp_Dir2d({major_x2}, {major_y2})), \
               {major2}, {minor2})\n\
               IntAna2d_AnaIntersection(p, IntAna2d_Conic(q))",
    }],
};

const OPENCASCADE_ADAPTER: Adapter = Adapter {
    file: "opencascade_conics.py",
    language: Language::Python,
    form: Some(Form::Direction),
    tells_coincidence: true,
};

const CGAL: Library = Library {
    name: "cgal",
    about: "The Computational Geometry Algorithms Library. Its `Algebraic_kernel_d_2` solves two \
            polynomial equations in exact algebraic numbers. The adapter works out each \
            ellipse's equation in whole numbers, with no rounding, and rounds only the points \
            that come back, which its time includes. `Solve_2` takes only different curves, so \
            the adapter first tests the two equations for equality.",
    entries: &[Entry {
        name: "cgal",
        question: Question::Points,
        runner: Runner::Adapter(CGAL_ADAPTER, &[]),
        effort: Effort::Heavy,
        call: "echo {x1} {y1} {a1} {b1} {ux1} {uy1} {x2} {y2} {a2} {b2} {ux2} {uy2} |\n    \
               target/libraries/cgal_conics",
    }],
};

const CGAL_ADAPTER: Adapter = Adapter {
    file: "cgal_conics.cpp",
    language: Language::Cpp,
    form: Some(Form::Direction),
    tells_coincidence: true,
};

const KLD: Library = Library {
    name: "kld-intersections",
    about: "An npm package of intersections between SVG shapes. It promises no accuracy. Its \
            ellipses have no rotation, so only the axis-aligned half of each family is scored. \
            It has no answer for coincident outlines, so those are not scored either.",
    entries: &[Entry {
        name: "kld-intersections",
        question: Question::Points,
        runner: Runner::Adapter(KLD_ADAPTER, &[]),
        effort: Effort::Light,
        call: "Intersection.intersectEllipseEllipse(\n  \
               new Point2D({x1}, {y1}), {rx1}, {ry1},\n  \
               new Point2D({x2}, {y2}), {rx2}, {ry2}).points",
    }],
};

const KLD_ADAPTER: Adapter = Adapter {
    file: "kld_intersections.js",
    language: Language::JavaScript,
    form: Some(Form::Aligned),
    tells_coincidence: false,
};

const SHAPELY: Library = Library {
    name: "shapely",
    about: "A Python package for polygons. It has no ellipses, so its users stretch a buffered \
            point: a polygon of 64 sides by default, and of 1,024 in `shapely-fine`. A defect \
            here is measured against the ellipses and not the polygons, so it is the price of \
            that recipe, and no bug to report to shapely. A polygon's crossings are not meant to \
            lie on the ellipse, so it is not asked for points.",
    entries: &[
        shapely("shapely", Question::Verdict, &[]),
        shapely("shapely-fine", Question::Verdict, &["--fine"]),
        shapely("shapely", Question::Area, &["--area"]),
        shapely("shapely-fine", Question::Area, &["--area", "--fine"]),
    ],
};

const fn shapely(name: &'static str, question: Question, flags: &'static [&'static str]) -> Entry {
    let runner = Runner::Adapter(recipe("shapely_polygons.py"), flags);
    Entry { name, question, runner, effort: Effort::Medium, call: RECIPE_CALL }
}

const SCIPY: Library = Library {
    name: "scipy",
    about: "It has no ellipse test, so this is a recipe: `eigh` diagonalises both ellipses at \
            once, and `minimize_scalar` seeks a negative value of their contact function. \
            `scipy` has the default tolerance, and `scipy-tuned` the least. `minimize_scalar` \
            promises only a local minimum within its tolerance, so a defect here is the \
            recipe's, and no bug to report to scipy.",
    entries: &[scipy("scipy", &[]), scipy("scipy-tuned", &["--tuned"])],
};

const fn scipy(name: &'static str, flags: &'static [&'static str]) -> Entry {
    let runner = Runner::Adapter(recipe("scipy_minimize.py"), flags);
    Entry { name, question: Question::Verdict, runner, effort: Effort::Medium, call: RECIPE_CALL }
}

const fn recipe(file: &'static str) -> Adapter {
    Adapter { file, language: Language::Python, form: Some(Form::Theta), tells_coincidence: true }
}

/// A recipe is too long to show, so its adapter stands for it.
const RECIPE_CALL: &str = "echo {x1} {y1} {a1} {b1} {theta1} {x2} {y2} {a2} {b2} {theta2} |\n    \
                           target/venv/bin/python {adapter}";

const PARRY: Library = Library {
    name: "parry",
    about: "A Rust crate for collision detection, here `parry2d-f64`. It has no ellipses, but its \
            GJK iteration takes any convex shape that can give its farthest point in a \
            direction. It stops at a tolerance, and does not claim to be exact. `gjk` and \
            `gjk-tuned` are [built-in solvers](../../crates/methods/src/gjk.rs) that call it. Both \
            move the pair to the origin and rescale it first, which is done for no other library \
            here, so `far` and `scaled` do not test parry itself. `gjk-tuned` also stretches it, \
            so that it is not thin.",
    entries: &[parry("gjk"), parry("gjk-tuned")],
};

const fn parry(name: &'static str) -> Entry {
    let question = Question::Verdict;
    Entry { name, question, runner: Runner::Parry, effort: Effort::Light, call: BUILT_IN_CALL }
}

/// It prints the answer of every built-in solver.
const BUILT_IN_CALL: &str = "ellipse-lab explain \\\n    \
                             \"{x1} {y1} {a1} {b1} {ux1} {uy1}\" \\\n    \
                             \"{x2} {y2} {a2} {b2} {ux2} {uy2}\"";

const NUMPY: Library = Library {
    name: "numpy",
    about: "`numpy.roots` takes the eigenvalues of the companion matrix, and promises no \
            accuracy. A root counts as real if its imaginary part is 0.",
    entries: &[Entry {
        name: "numpy",
        question: Question::Roots,
        runner: root_finder("numpy_quartics.py", Language::Python),
        effort: Effort::Medium,
        call: "numpy.roots([{c4}, {c3}, {c2}, {c1}, {c0}])",
    }],
};

const GSL: Library = Library {
    name: "gsl",
    about: "The GNU Scientific Library. `gsl_poly_complex_solve` uses balanced QR on the \
            companion matrix. Its manual warns that a multiple root comes back as a cluster, with \
            less accuracy. A root counts as real if its imaginary part is 0.",
    entries: &[Entry {
        name: "gsl",
        question: Question::Roots,
        runner: root_finder("gsl_quartics.cpp", Language::Cpp),
        effort: Effort::Light,
        call: "double c[5] = {{c0}, {c1}, {c2}, {c3}, {c4}}, z[8];\n\
               gsl_poly_complex_solve(c, 5, gsl_poly_complex_workspace_alloc(5), z);",
    }],
};

const BOOST: Library = Library {
    name: "boost",
    about: "Boost.Math's `quartic_roots` uses Ferrari's formula and one step of Halley's method. \
            Its manual says that it \"extracts all real roots\", names ray tracing a torus as a \
            typical use, and gives no bound on the error.",
    entries: &[Entry {
        name: "boost",
        question: Question::Roots,
        runner: root_finder("boost_quartics.cpp", Language::Cpp),
        effort: Effort::Light,
        call: "boost::math::tools::quartic_roots({c4}, {c3}, {c2}, {c1}, {c0})",
    }],
};

const fn root_finder(file: &'static str, language: Language) -> Runner {
    Runner::Adapter(Adapter { file, language, form: None, tells_coincidence: false }, &[])
}

const OURS: Library = Library {
    name: "ellipse-lab",
    about: "This project's own entries, which are also the yardsticks for time. `certified` is \
            [meant never to be wrong](../../docs/derivations/certified.md), and `ferrari` is our closed-form \
            root finder in plain f64. We wrote the families too, and developed both against \
            them, which is an advantage that no other entry has.",
    entries: &[
        certified(Question::Verdict),
        certified(Question::Points),
        certified(Question::Area),
        Entry {
            name: "ferrari",
            question: Question::Roots,
            runner: Runner::Ours,
            effort: Effort::Light,
            call: "Ferrari.roots([{c4}, {c3}, {c2}, {c1}, {c0}])",
        },
    ],
};

const fn certified(question: Question) -> Entry {
    let call = BUILT_IN_CALL;
    Entry { name: "certified", question, runner: Runner::Ours, effort: Effort::Light, call }
}
