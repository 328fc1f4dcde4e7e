//! How the reports are grouped.

/// Some reports that answer one of a reader's questions.
pub struct Plan {
    pub title: &'static str,
    /// Each report's folder, and its name in the navigation.
    pub reports: &'static [(&'static str, &'static str)],
}

/// A chapter's card shows the first of its reports that has a thumbnail.
pub const CHAPTERS: [Plan; 9] = [
    Plan {
        title: "The methods compared",
        reports: &[
            ("comparison", "Which tests are wrong?"),
            ("tangency", "What failure looks like"),
        ],
    },
    Plan {
        title: "The certified functions",
        reports: &[("speed", "Their speed"), ("agreement", "Their agreement with the truth")],
    },
    Plan { title: "Libraries", reports: &[("libraries", "The leaderboard")] },
    Plan { title: "The radius sum", reports: &[("aspect", "How round is round enough?")] },
    Plan {
        title: "The tutorial's quartic",
        reports: &[
            ("pixels", "Its errors in pixels"),
            ("repair", "What repairs it"),
            ("tolerance", "Other tolerances"),
            ("precision", "More precision"),
        ],
    },
    Plan {
        title: "Writing your own solver",
        reports: &[
            ("quartics", "Ferrari or eigenvalues?"),
            ("conditioning", "Moving and scaling a pair"),
        ],
    },
    Plan { title: "Ellipsoids", reports: &[("ellipsoids", "Three dimensions")] },
    Plan {
        title: "Other shapes and questions",
        reports: &[
            ("rectangles", "Rectangles"),
            ("quads", "Quadrilaterals"),
            ("circles", "Circles and spheres"),
            ("contact", "Distances and moves"),
        ],
    },
    Plan {
        title: "Appendix: simulations",
        reports: &[("balls", "Bouncing balls"), ("blobs", "Blobs that eat each other")],
    },
];

/// The chapter of any report that is not listed above.
pub const OTHERS: &str = "Other reports";
