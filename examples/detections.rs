//! Scores detections against a label by their IoU, and says where the best one's outline meets it.

use ellipse_lab::{Ellipse, ShapeError, intersections, iou};

fn main() -> Result<(), ShapeError> {
    let label = Ellipse::new(120.0, 80.0, 40.0, 15.0)?.with_degrees(30.0)?;
    let close = Ellipse::new(121.0, 79.5, 41.0, 14.5)?.with_degrees(32.0)?;
    let turned = label.with_degrees(120.0)?;
    let elsewhere = label.with_centre(300.0, 80.0)?;

    for (name, detection) in [("close", close), ("turned", turned), ("elsewhere", elsewhere)] {
        println!("{name}: IoU {:.4}", iou(&label, &detection));
    }
    assert!(iou(&label, &close) > 0.8);
    assert_eq!(iou(&label, &elsewhere), 0.0);

    for point in intersections(&label, &close).listed() {
        println!("the close one crosses the label at ({:.2}, {:.2})", point.x, point.y);
    }
    Ok(())
}
