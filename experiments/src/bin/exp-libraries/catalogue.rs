//! The libraries on the leaderboard.

use ellipse_lab::outside::Form;

use crate::entry::{Adapter, Effort, Entry, Library, Question, Runner};

pub static LIBRARIES: [Library; 11] =
    [EUNOIA, OPENCASCADE, CGAL, KLD, SHAPELY, SCIPY, PARRY, NUMPY, GSL, BOOST, OURS];

const EUNOIA: Library = Library {
    name: "eunoia",
    about: "eunoia is a Rust crate that draws Euler and Venn diagrams with proportional areas. It \
            promises no accuracy for its ellipse functions, and most of our hard families are \
            unlike any diagram. Its `intersects` asks only whether the outlines cross, so our \
            collision test also checks whether either centre lies inside the other ellipse. \
            eunoia has no way to say that two outlines are identical, so we do not score its \
            points on such pairs.",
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
             Ellipse::compute_exclusive_regions(&[p, q]).get(&0b11).copied().unwrap_or(0.0)",
        ),
        Entry {
            name: "eunoia-pairwise",
            question: Question::Area,
            runner: Runner::EunoiaPairwise,
            effort: Effort::Light,
            call: "let p = Ellipse::new(Point::new({x1}, {y1}), {a1}, {b1}, {theta1});\n\
                   let q = Ellipse::new(Point::new({x2}, {y2}), {a2}, {b2}, {theta2});\n\
                   p.intersection_area(&q)",
        },
    ],
};

const fn eunoia(question: Question, call: &'static str) -> Entry {
    Entry { name: "eunoia", question, runner: Runner::Eunoia, effort: Effort::Light, call }
}

const OPENCASCADE: Library = Library {
    name: "opencascade",
    about: "OpenCASCADE is a geometry kernel for CAD programs. We call it through the Python \
            package `cadquery-ocp-novtk`, and the version above is that package's. Its class \
            `IntAna2d_AnaIntersection` intersects an ellipse with a conic analytically. The class \
            has no tolerance to set. Its documentation says that it works to the machine's \
            precision, and gives no bound on the error.",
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

const OPENCASCADE_ADAPTER: Adapter =
    Adapter { file: "opencascade_conics.py", form: Some(Form::Direction), tells_coincidence: true };

const CGAL: Library = Library {
    name: "cgal",
    about: "CGAL is the Computational Geometry Algorithms Library, for C++. Its \
            `Algebraic_kernel_d_2` solves two polynomial equations in exact arithmetic. Our \
            adapter writes each ellipse's equation with integer coefficients, without rounding, \
            and rounds only the points that come back. The time includes that last step. CGAL's \
            `Solve_2` requires two different curves, so the adapter first checks whether the two \
            equations are equal.",
    entries: &[Entry {
        name: "cgal",
        question: Question::Points,
        runner: Runner::Adapter(CGAL_ADAPTER, &[]),
        effort: Effort::Heavy,
        call: "echo {x1} {y1} {a1} {b1} {ux1} {uy1} {x2} {y2} {a2} {b2} {ux2} {uy2} |\n    \
               target/libraries/cgal_conics",
    }],
};

const CGAL_ADAPTER: Adapter =
    Adapter { file: "cgal_conics.cpp", form: Some(Form::Direction), tells_coincidence: true };

const KLD: Library = Library {
    name: "kld-intersections",
    about: "kld-intersections is an npm package that intersects SVG shapes. It promises no \
            accuracy. Its ellipses cannot be rotated, so we score only the axis-aligned half of \
            each family. The package has no way to say that two outlines are identical, so we do \
            not score such pairs either.",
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

const KLD_ADAPTER: Adapter =
    Adapter { file: "kld_intersections.js", form: Some(Form::Aligned), tells_coincidence: false };

const SHAPELY: Library = Library {
    name: "shapely",
    about: "shapely is a Python package for polygons. It has no ellipses, so its users \
            approximate a circle by a polygon and stretch that. The polygon has the default 64 \
            sides in the entry `shapely`, and 1,024 sides in `shapely-fine`. We judge the answers \
            against the true ellipses, so a defect here is the cost of the approximation, and is \
            not a bug in shapely. We do not ask for intersection points, because the polygons' \
            crossings are not meant to lie on the ellipses.",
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
    about: "scipy is a Python package for scientific computing. It has no ellipse test, so we \
            built one from two of its functions. `eigh` diagonalises both ellipses' matrices at \
            once. `minimize_scalar` then searches a function of one variable, which has a \
            negative value only if the ellipses are separate. The entry `scipy` uses the default \
            tolerance, and `scipy-tuned` uses the smallest. `minimize_scalar` promises only a \
            local minimum within its tolerance, so a defect here belongs to our test, and is not \
            a bug in scipy.",
    entries: &[scipy("scipy", &[]), scipy("scipy-tuned", &["--tuned"])],
};

const fn scipy(name: &'static str, flags: &'static [&'static str]) -> Entry {
    let runner = Runner::Adapter(recipe("scipy_minimize.py"), flags);
    Entry { name, question: Question::Verdict, runner, effort: Effort::Medium, call: RECIPE_CALL }
}

const fn recipe(file: &'static str) -> Adapter {
    Adapter { file, form: Some(Form::Theta), tells_coincidence: true }
}

/// A recipe is too long to show, so its adapter stands for it.
const RECIPE_CALL: &str = "echo {x1} {y1} {a1} {b1} {theta1} {x2} {y2} {a2} {b2} {theta2} |\n    \
                           target/venv/bin/python {adapter}";

const PARRY: Library = Library {
    name: "parry",
    about: "parry is a Rust library for collision detection, and we use its crate `parry2d-f64`. \
            It has no ellipses, but its GJK (Gilbert-Johnson-Keerthi) algorithm takes any convex \
            shape that can give its farthest point in a direction. The algorithm stops at a \
            tolerance, and does not claim to be exact. The entries `gjk` and `gjk-tuned` are [our \
            own wrappers](../../crates/methods/src/gjk.rs) around it. Both first move the pair to \
            the origin and rescale it, which we do for no other library. So the families `far` \
            and `scaled` do not test parry itself. `gjk-tuned` also stretches the pair so that it \
            is not thin.",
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
    about: "numpy is Python's package for arrays. `numpy.roots` finds the roots as the \
            eigenvalues of the polynomial's companion matrix, and promises no accuracy. We count \
            a root as real if its imaginary part is exactly 0.",
    entries: &[Entry {
        name: "numpy",
        question: Question::Roots,
        runner: root_finder("numpy_quartics.py"),
        effort: Effort::Medium,
        call: "numpy.roots([{c4}, {c3}, {c2}, {c1}, {c0}])",
    }],
};

const GSL: Library = Library {
    name: "gsl",
    about: "GSL is the GNU Scientific Library, for C. Its `gsl_poly_complex_solve` finds the \
            eigenvalues of the companion matrix, by the QR algorithm with balancing. Its manual \
            warns that a repeated root comes back as a cluster of less accurate roots. We count a \
            root as real if its imaginary part is exactly 0.",
    entries: &[Entry {
        name: "gsl",
        question: Question::Roots,
        runner: root_finder("gsl_quartics.cpp"),
        effort: Effort::Light,
        call: "double c[5] = {{c0}, {c1}, {c2}, {c3}, {c4}}, z[8];\n\
               gsl_poly_complex_solve(c, 5, gsl_poly_complex_workspace_alloc(5), z);",
    }],
};

const BOOST: Library = Library {
    name: "boost",
    about: "Boost is a collection of C++ libraries. Its `quartic_roots` uses Ferrari's formula, \
            and then refines each root by one step of Halley's method. Its manual says that it \
            \"extracts all real roots\", names ray tracing a torus as a typical use, and gives no \
            bound on the error.",
    entries: &[Entry {
        name: "boost",
        question: Question::Roots,
        runner: root_finder("boost_quartics.cpp"),
        effort: Effort::Light,
        call: "boost::math::tools::quartic_roots({c4}, {c3}, {c2}, {c1}, {c0})",
    }],
};

const fn root_finder(file: &'static str) -> Runner {
    Runner::Adapter(Adapter { file, form: None, tells_coincidence: false }, &[])
}

const OURS: Library = Library {
    name: "ellipse-lab",
    about: "These are this project's own entries. `certified` is [designed never to be \
            wrong](../../docs/derivations/certified.md). `ferrari` and `companion` are root \
            finders in plain f64. We also wrote the test families, and developed our entries \
            against them. No other entry has that advantage.",
    entries: &[
        certified(Question::Verdict),
        certified(Question::Points),
        certified(Question::Area),
        our_root_finder("ferrari", "Ferrari.roots([{c4}, {c3}, {c2}, {c1}, {c0}])"),
        our_root_finder("companion", "Companion.roots([{c4}, {c3}, {c2}, {c1}, {c0}])"),
    ],
};

const fn certified(question: Question) -> Entry {
    let call = BUILT_IN_CALL;
    Entry { name: "certified", question, runner: Runner::Ours, effort: Effort::Light, call }
}

const fn our_root_finder(name: &'static str, call: &'static str) -> Entry {
    Entry { name, question: Question::Roots, runner: Runner::Ours, effort: Effort::Light, call }
}
