#[test]
fn finds_this_collision() {
    // These collide: the exact gap is -1.0.
    let a = ellipse_lab::Ellipse::new(0.0, 0.0, 4.0, 1e-5).unwrap().with_direction(0.8, 0.0).unwrap();
    let b = ellipse_lab::Ellipse::new(-0.0005, 0.0003, 7e-5, 2.0).unwrap().with_direction(0.7, 0.0).unwrap();
    assert!(collide(&a, &b));
}
