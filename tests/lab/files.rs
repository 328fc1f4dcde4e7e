//! The files in tests/data/files, each in a real tool's layout and each once misread or refused.

use std::fs;
use std::io::Cursor;
use std::process::Command;

use ellipse_lab::format::{ReadOptions, Tool, read_ellipses};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Desk, Ended, LAB, Row, for_all, number, project, rows};

const FIRST_TWO_CROSS: &str = "id1,id2,relation\n1,2,crossing\n";

fn overlaps(file_and_flags: &str) -> Ended {
    Desk::new().lab(&format!("overlaps @tests/data/files/{file_and_flags}"))
}

#[test]
fn these_are_read_with_no_word_of_doubt() {
    for line in [
        "imagej-fit.csv --from imagej",
        "imagej-with-box.csv --from imagej",
        "skimage-regionprops.csv --from skimage",
        "sextractor-kron.cat --from sextractor --scale KRON_RADIUS",
        "sextractor-vector-last.cat --from sextractor --scale 1",
        "theta-unit.ecsv",
        "unit-in-header.csv",
        "r-write-table.txt",
        "pandas-spaces.txt",
        "numpy-savetxt.csv",
        "theta-in-degrees.csv --angles deg",
        "pa-deg.csv --columns deg=pa_deg",
    ] {
        assert_eq!(overlaps(line).quiet(), FIRST_TWO_CROSS, "{line}");
    }
    assert_eq!(
        overlaps("circles-radius.csv").quiet(),
        "id1,id2,relation\n1,2,touching\n1,3,contains\n"
    );
}

#[test]
fn each_image_or_frame_is_a_scene() {
    let in_group = |group| format!("id1,id2,relation,group\n1,2,crossing,{group}\n");
    let objects = "cellprofiler-objects.csv --from cellprofiler";
    assert_eq!(overlaps(&format!("{objects} --group ImageNumber")).quiet(), in_group(1));
    assert_eq!(overlaps(objects).quiet(), in_group(1));
    assert_eq!(overlaps("jupedsim-frames.txt --angles deg --group FR").quiet(), in_group(2));
    overlaps("jupedsim-frames.txt --angles deg").refused(&["column FR", "--group FR"]);
}

/// The pairs that are listed, as in `1,2 3,4`.
fn pairs(listing: &str) -> String {
    let pair = |row: &Row| format!("{},{}", row["id1"], row["id2"]);
    rows(listing).iter().map(pair).collect::<Vec<_>>().join(" ")
}

/// Each line has the file and its flags; the flag that the message must name; the flags that settle
/// it, if they are others; and the pairs that are then listed.
const SETTLED: &str = "\
theta-deg.csv | --angles deg | | 1,2
theta-in-degrees.csv | --angles deg | | 1,2
imagej-box.csv --angles deg | --from imagej | | 1,2
slope.csv | --columns deg='slope (deg)' | | 1,2
r-rot.csv | --columns deg=r | | 1,2
euler.csv | --columns deg=euler_z | | 1,2
pa-deg.csv | --columns deg=pa_deg | | 1,2
no-angle.csv --angles deg | --columns angle= | --columns angle=t | 1,2
frames.csv | --group frame | |
frames.csv | --group none | | 1,2
frames-img.csv | --group img | |
frames-t.csv | --group t | |
detections-a.csv @tests/data/files/labels-b.csv | --group image | |
detections-a.csv @tests/data/files/labels-b.csv | --group none | | 1,1
spheres.csv --shape ellipse | --group z | |
sum-row.csv | --skip-summary | |
total-row.csv | --skip-summary | |
cellprofiler-4.1.csv --from cellprofiler | --angles rad | |
cellprofiler-4.1.csv --from cellprofiler | --angles deg | | 1,2
sextractor-kron.cat --from sextractor | --scale KRON_RADIUS | | 1,2
trackmate-spots.csv | --from trackmate | | 701,702
trackmate-round-spots.csv | --from trackmate | | 701,703
photutils-catalog.csv | --from photutils | --from photutils --scale 3 | 1,2
photutils-catalog.csv --from photutils | --scale 3 | | 1,2
skimage-thin-regions.csv --from skimage | --skip-flat | | 1,2";

#[test]
fn these_are_refused_with_the_flag_that_settles_them() {
    for line in SETTLED.lines() {
        let parts: Vec<&str> = line.split('|').map(str::trim).collect();
        let [command, named, other, listed] = parts[..] else { panic!("{line}") };
        let file = command.split(' ').next().unwrap();
        overlaps(command).refused(&[file, named]);
        let settled = if other.is_empty() { named } else { other };
        assert_eq!(pairs(&overlaps(&format!("{command} {settled}")).ok()), listed, "{line}");
    }
    let named = "--columns x=0,y=1,a=2,b=3,theta=4";
    overlaps("pandas-numbered.csv --columns x,y,a,b,theta").refused(&["line 1", named]);
    assert_eq!(pairs(&overlaps(&format!("pandas-numbered.csv {named}")).quiet()), "");
}

#[test]
fn these_have_one_meaning() {
    for (line, listed) in [
        ("imagej-stack.csv --from imagej", ""),
        ("group-decimal.csv --group time", "1,2"),
        ("group-nfd.csv --group image", "1,2"),
        ("megametres.ecsv", ""),
        ("masked-last-cell.ecsv", "1,2"),
        ("aamed-result.fled.txt --columns _,y,x,width,height,deg --clockwise", "1,2"),
        ("fornaciari-gt.txt --columns x,y,a,b,deg", "1,2"),
        ("empty.csv", ""),
    ] {
        assert_eq!(pairs(&overlaps(line).quiet()), listed, "{line}");
    }
    let cvat = overlaps("cvat-flattened.csv --angles deg --keep-going");
    assert_eq!(pairs(&cvat.expect(2, &["line 4, column rotation", "1 bad row"]).stdout), "1,2");
}

#[test]
fn two_files_of_different_conventions_meet_through_convert() {
    let desk = Desk::new();
    for (name, line) in [
        ("found", "aamed-result.fled.txt --columns _,y,x,width,height,deg --clockwise"),
        ("labels", "fornaciari-gt.txt --columns x,y,a,b,deg"),
    ] {
        desk.write(name, desk.lab(&format!("convert @tests/data/files/{line}")).quiet());
    }
    let mut listed = rows(&desk.lab("overlaps found labels --measure").quiet());
    listed.retain(|row| number(row, "iou") > 0.8);
    assert!(listed.len() == 3 && listed.iter().all(|row| row["id1"] == row["id2"]));
}

#[test]
fn these_are_refused_with_the_place_and_the_fix() {
    let cases: [(&str, &[&str]); 12] = [
        ("quaternion.txt", &["line 2", "no orientation", "atan2"]),
        ("total-row.csv", &["line 4", "summary"]),
        ("spheres.csv --shape ellipse", &["line 3", "column z", "spheres"]),
        ("spare-field.csv", &["line 2", "5 fields", "--columns _,x,y"]),
        ("empty.csv --check", &["no ellipses", "--check"]),
        ("sky.csv --columns x=RA,y=Dec", &["line 1", "RA", "project"]),
        ("sky.csv --columns id,x,y,a,b", &["RA", "project"]),
        ("imagej-oblong-pixels.csv --from imagej", &["line 2", "not square"]),
        ("imagej-oblong-pixels.csv --from imagej --skip-flat", &["not square"]),
        ("cvat.xml", &["XML", "not a table"]),
        ("via.json --columns x,y,a,b", &["JSON", "not a table"]),
        ("drawing.dxf", &["DXF", "not a table"]),
    ];
    for (line, parts) in cases {
        overlaps(line).refused(parts);
    }
    for line in ["roots", "verify --form quartic --program mine=true --input"] {
        let ended = Desk::new().lab(&format!("{line} @tests/data/files/quintic.csv"));
        ended.refused(&["line 1", "column c5", "remove"]);
    }
}

#[test]
fn a_tools_header_gets_a_message_that_names_the_flag() {
    for (file, tool) in [
        ("imagej-fit.csv", "imagej"),
        ("imagej-with-box.csv", "imagej"),
        ("skimage-regionprops.csv", "skimage"),
        ("cellprofiler-objects.csv", "cellprofiler"),
        ("sextractor-kron.cat", "sextractor"),
        ("sextractor-vector-last.cat", "sextractor"),
    ] {
        overlaps(file).refused(&[&format!("--from {tool}")]);
    }
}

#[test]
fn no_other_flag_stands_in_for_a_tools_own() {
    let sextractor =
        "sextractor-kron.cat --columns x=X_IMAGE,y=Y_IMAGE,a=A_IMAGE,b=B_IMAGE,deg=THETA_IMAGE";
    overlaps(sextractor).refused(&["--from sextractor", "--scale", "--from none"]);
    assert_eq!(
        pairs(&overlaps(&format!("{sextractor} --from none --scale KRON_RADIUS")).quiet()),
        "1,2"
    );
    overlaps("sextractor-kron.cat --columns _,id,x,y,a,b,deg").refused(&["--from sextractor"]);
    overlaps("imagej-fit.csv --columns id,_,x,y,a,b,deg").refused(&["--from imagej"]);
    overlaps("imagej-with-box.csv --from opencv").refused(&["--from imagej"]);
    overlaps("trackmate-spots.csv --columns x=POSITION_X,y=POSITION_Y")
        .refused(&["--from trackmate"]);
    overlaps("imagej-with-box.csv --from none --angles deg")
        .refused(&["Major", "looks like an axis"]);
}

#[test]
fn the_way_that_is_given_for_another_format_works() {
    for (file, format, listed) in [
        ("ds9-image.reg", "DS9", FIRST_TWO_CROSS),
        ("lammps-ellipses.dump", "LAMMPS", "id1,id2,relation,group\n1,2,crossing,0\n"),
        ("ipac-unit-rows.tbl", "IPAC", FIRST_TWO_CROSS),
    ] {
        let message = overlaps(file).expect(2, &[format]).stderr;
        assert_eq!(follow(&message, &project(&format!("tests/data/files/{file}"))), listed);
    }
}

#[test]
fn the_way_for_ds9_keeps_circles_and_leaves_out_comments() {
    let desk = Desk::new();
    desk.write(
        "f",
        "ellipse(0,0,4,1,0)\n# circle(0,0,9)\nimage;circle(0,3,2);circle(9,9,1) # color=red\n",
    );
    let listed = follow(&desk.lab("overlaps f").stderr, &desk.path("f").to_string_lossy());
    assert_eq!(listed, "id1,id2,relation\n1,2,touching\n");
}

/// What the command at the end of a message prints for the file at `path`.
fn follow(message: &str, path: &str) -> String {
    let way = message.rsplit_once(": ").unwrap().1;
    let script = way.replace("FILE", "\"$1\"").replace("ellipse-lab", "\"$0\"");
    let output = Command::new("sh").args(["-c", &script, LAB, path]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{script}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn any_edit_of_them_gives_rows_or_a_message_of_one_line() {
    let folders = ["files", "exports"].map(|name| project(&format!("tests/data/{name}")));
    let mut files: Vec<Vec<u8>> = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap())
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect();
    files.sort();
    let edit = (any::<Index>(), 0..4usize, "[-,;\t\n\"# .0-9°é\\[\\]()_|{:]{0,3}|deg|mm|Total|r");
    let tool = prop::option::of(select(Tool::all().collect::<Vec<_>>()));
    let columns = prop::option::weighted(0.3, select(&["x,y,r", "id,x,y,a,b,theta", "r=a"][..]));
    let cases = (select(files), prop::collection::vec(edit, 0..5), tool, columns);
    for_all(4000, cases, |(mut bytes, edits, tool, columns)| {
        for (place, length, piece) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), piece.into_bytes());
        }
        let mut options = ReadOptions::default();
        options.from = tool;
        options.columns = columns.map(|text| text.parse().unwrap()).unwrap_or_default();
        let messages = match read_ellipses("f", Cursor::new(bytes), &options) {
            Ok(mut rows) => {
                let errors: Vec<_> = rows.by_ref().filter_map(Result::err).collect();
                [errors, rows.take_warnings()].concat()
            }
            Err(error) => vec![error],
        };
        assert!(messages.iter().all(|message| message.to_string().lines().count() == 1));
    });
}
