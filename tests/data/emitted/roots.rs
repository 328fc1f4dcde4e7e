#[test]
fn gives_the_roots_of_this_quartic() {
    // Each real root is listed with its tolerance.
    let coefficients = [9.0, 15.0, 18.0, 15.0, 4.0]; // c4, c3, c2, c1, c0
    let crossings: &[(f64, f64)] = &[(-0.8929163728228346, 8.9e-7), (-0.42865469061704436, 4.3e-7)];
    let touches: &[(f64, f64)] = &[]; // rounding may drop or double these
    let found = roots(coefficients);
    let near = |p: &f64, &(root, tolerance): &(f64, f64)| (p - root).abs() <= tolerance;
    assert!((0..=2).contains(&found.len()));
    assert!(crossings.iter().all(|q| found.iter().any(|p| near(p, q))));
    let exact = [crossings, touches].concat();
    assert!(found.iter().all(|p| exact.iter().any(|q| near(p, q))));
}
