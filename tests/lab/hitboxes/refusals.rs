//! Shapes that are refused, and why.

use ellipse_lab::family::Draw;
use ellipse_lab::{Ball, Polygon, Position, Rectangle, Segment, ShapeError};

#[test]
fn each_bad_polygon_has_its_own_error() {
    let cases: [(&[[f64; 2]], ShapeError, &str); 6] = [
        (&[[0.0, 0.0], [1.0, 0.0]], ShapeError::VertexCount(2), "3 to 4096"),
        (
            &[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [-0.0, 0.0]],
            ShapeError::RepeatedVertex(3, 0),
            "same point",
        ),
        (&[[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]], ShapeError::DoublesBack(0), "degenerate"),
        (&[[0.0, 0.0], [3.0, 0.0], [2.0, 0.0], [0.0, 1.0]], ShapeError::DoublesBack(1), "vertex 1"),
        (
            &[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]],
            ShapeError::SelfCrossing(1, 3),
            "cross",
        ),
        (
            &[[0.0, 0.0], [4.0, 0.0], [4.0, 2.0], [2.0, 0.0], [0.0, 2.0]],
            ShapeError::SelfCrossing(0, 3),
            "touch",
        ),
    ];
    for (vertices, error, words) in cases {
        assert_eq!(Polygon::new(vertices), Err(error));
        assert!(error.to_string().contains(words), "{error}");
    }
    // The least f64 is enough to lift that last vertex off the edge.
    assert!(Polygon::new(&[[0.0, 0.0], [4.0, 0.0], [4.0, 2.0], [2.0, 5e-324], [0.0, 2.0]]).is_ok());
}

#[test]
fn the_largest_polygon_is_taken_and_a_larger_one_is_not() {
    let parabola: Vec<[f64; 2]> =
        (0..=Polygon::MAX_VERTICES).map(|i| [i as f64, (i * i) as f64]).collect();
    assert!(Polygon::new(&parabola[1..]).is_ok());
    assert_eq!(Polygon::new(&parabola), Err(ShapeError::VertexCount(parabola.len())));
}

#[test]
fn numbers_that_are_no_shape_are_refused() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let errors = [
            Position::new(0.0, bad).err(),
            Segment::new([0.0; 2], [bad, 0.0]).err(),
            Rectangle::new([bad, 0.0], [1.0; 2]).err(),
            Polygon::new(&[[0.0, 0.0], [1.0, 0.0], [0.0, bad]]).err(),
            Ball::new([0.0, 0.0, bad], 1.0).err(),
            Ball::new([0.0], bad).err(),
        ];
        assert!(
            errors.iter().all(|error| matches!(error, Some(ShapeError::NotFinite { .. }))),
            "{errors:?}"
        );
    }
    assert_eq!(Ball::new([0.0], 0.0), Err(ShapeError::NotPositive { name: "radius", value: 0.0 }));
    assert_eq!(
        Rectangle::new([0.0, 1.0], [1.0; 2]),
        Err(ShapeError::EmptyRange { axis: 'y', min: 1.0, max: 1.0 })
    );
}

/// Walks the outline in small steps. With coordinates from 0 to 2, two edges meet only
/// at a share whose denominator is at most 8, so 840ths find every point that is visited twice.
fn visits_no_point_twice(vertices: &[[i32; 2]]) -> bool {
    const STEPS: i32 = 840;
    let edges = vertices.iter().zip(vertices.iter().cycle().skip(1));
    let mut visited: Vec<[i32; 2]> = edges
        .flat_map(|(from, to)| {
            (0..STEPS).map(|step| [0, 1].map(|i| STEPS * from[i] + step * (to[i] - from[i])))
        })
        .collect();
    visited.sort_unstable();
    visited.windows(2).all(|two| two[0] != two[1])
}

#[test]
fn a_polygon_is_taken_exactly_when_its_outline_visits_no_point_twice() {
    let mut taken = 0;
    for index in 0..3000 {
        let mut draw = Draw::new(7, "outlines", 1, index);
        let vertices: Vec<[i32; 2]> =
            (0..draw.integer(3, 6)).map(|_| [(); 2].map(|()| draw.integer(0, 2))).collect();
        let is_taken =
            Polygon::new(&vertices.iter().map(|vertex| vertex.map(f64::from)).collect::<Vec<_>>())
                .is_ok();
        assert_eq!(is_taken, visits_no_point_twice(&vertices), "{vertices:?}");
        taken += u32::from(is_taken);
    }
    assert!((300..2700).contains(&taken), "{taken}");
}
