//! `convert`, whose table must mean what the file did.

use crate::support::{Desk, data};

#[test]
fn a_converted_file_gives_the_same_results_and_converts_to_itself() {
    for (command, file, flags, grouped) in [
        ("overlaps --measure", "exports/imagej.csv", "--from imagej --scale 3", "--group group"),
        ("overlaps --measure", "files/trackmate-spots.csv", "--from trackmate", "--group group"),
        ("overlaps --measure", "files/sextractor-kron.cat", "--from sextractor --scale 4", ""),
        ("overlaps --measure", "files/circles-radius.csv", "", ""),
        ("classify", "reported.csv", "", ""),
        ("classify --solver certified", "classic.csv", "", ""),
    ] {
        let desk = Desk::new();
        let converted = desk.piped(&format!("convert - {flags}"), data(file)).quiet();
        let direct = desk.piped(&format!("{command} - {flags}"), data(file)).quiet();
        assert!(direct.lines().count() > 1, "{file}");
        assert_eq!(desk.piped(&format!("{command} - {grouped}"), &converted).quiet(), direct);
        if !file.contains("imagej") {
            assert_eq!(desk.piped(&format!("convert - {grouped}"), &converted).quiet(), converted);
        }
    }
}

#[test]
fn it_prints_semi_axes_and_a_direction_and_keeps_text_as_text() {
    let file = "id,frame,cx [mm],cy,width,height,deg\n=1+1,a,1,2,8,4,90\nq,b,0,0,2,2,0\n";
    let desk = Desk::new();
    assert_eq!(
        desk.piped("convert - --group frame --clockwise", file).quiet(),
        "id,x,y,a,b,ux,uy,unit,frame,group\n'=1+1,1.0,2.0,4.0,2.0,0.0,-1.0,mm,a,a\n\
         q,0.0,0.0,1.0,1.0,1.0,0.0,mm,b,b\n"
    );
    desk.piped("convert -", file).refused(&["--group frame"]);
    let converted = desk.piped("convert - --group frame", file).quiet();
    desk.piped("overlaps -", &converted).refused(&["--group frame"]);
    desk.piped("overlaps - --group frame", converted).quiet();
}

#[test]
fn a_bad_file_of_pairs_gets_the_message_for_pairs() {
    let desk = Desk::new();
    desk.piped("convert -", "x1,y1,a1,b1,x2,y2,a2\n").refused(&["no column b2"]);
    let ordered = desk.piped("convert - --columns x1,y1,r1,x2,y2,r2", "0 0 1 3 0 1\n").quiet();
    assert!(ordered.starts_with("id,family,x1,"));
}

#[test]
fn a_converted_file_still_knows_its_unit_and_its_image() {
    let desk = Desk::new();
    desk.write("cm", desk.piped("convert -", "x (cm),y,r\n0,0,1\n").quiet());
    desk.piped("overlaps cm -", "x (mm),y,r\n0,0,1\n").refused(&["in cm", "in mm"]);
    desk.piped("overlaps -", "x,y,r,unit\n0,0,1,mm\n0,0,1,cm\n").refused(&["column unit"]);
    desk.write("z", desk.piped("convert -", "x,y,z,r\n0,0,0,1\n").quiet());
    desk.piped("overlaps z -", "x,y,z,r\n0,0,50,1\n").refused(&["column z"]);
    desk.write("a", desk.lab("convert @tests/data/files/detections-a.csv").quiet());
    desk.lab("overlaps a @tests/data/files/labels-b.csv").refused(&["--group image"]);
}

#[test]
fn a_flag_that_one_file_needs_never_changes_what_the_other_means() {
    let desk = Desk::new();
    desk.write("labels", "x,y,a,b,theta\n0,0,4,1,1.5708\n");
    for (name, flag) in [("score", "--angles none"), ("angle", "--angles deg")] {
        let found = format!("x,y,a,b,{name}\n0,3,1,0.5,0.9\n");
        desk.piped(&format!("overlaps - labels {flag}"), &found).refused(&["labels", "convert"]);
        let converted = desk.piped(&format!("convert - {flag}"), &found).quiet();
        assert!(desk.piped("overlaps - labels", converted).quiet().contains("crossing"));
    }
}
