//! The files in tests/data/files, each in a real tool's layout and each once misread or refused.

use std::fs;
use std::io::Cursor;
use std::process::Command;

use ellipse_lab::format::{ReadOptions, Tool, read_ellipses};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Desk, Ended, LAB, for_all, project};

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
    assert_eq!(overlaps(objects).warned(&["--group ImageNumber"]), in_group(1));
    assert_eq!(overlaps("jupedsim-frames.txt --angles deg --group FR").quiet(), in_group(2));
    overlaps("jupedsim-frames.txt --angles deg").warned(&["id 1 is repeated", "--group"]);
}

#[test]
fn these_are_read_with_a_warning() {
    let none = "id1,id2,relation\n";
    let cases: [(&str, &[&str], &str); 5] = [
        ("skimage-thin-regions.csv --from skimage --skip-flat", &["2 flat rows"], FIRST_TWO_CROSS),
        ("sextractor-kron.cat --from sextractor", &["RMS", "--scale KRON_RADIUS"], none),
        ("theta-in-degrees.csv", &["line 2", "--angles deg"], "id1,id2,relation\n4,5,crossing\n"),
        ("no-angle.csv --angles deg", &["--angles has no column"], none),
        ("header-only.csv --check", &["empty"], none),
    ];
    for (line, parts, listed) in cases {
        assert_eq!(overlaps(line).warned(parts), listed, "{line}");
    }
}

#[test]
fn these_are_refused_with_the_place_and_the_fix() {
    overlaps("skimage-thin-regions.csv --from skimage").refused(&["line 4", "--skip-flat"]);
    overlaps("pa-deg.csv").refused(&["line 1", "column pa_deg", "--columns deg=pa_deg"]);
    overlaps("quaternion.txt").refused(&["line 1", "column quatw", "atan2"]);
    overlaps("total-row.csv").refused(&["line 4", "summary", "remove"]);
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
        let ended = overlaps(file);
        assert_eq!(ended.stderr.matches("--from").count(), 1, "{ended:#?}");
        ended.refused(&[&format!("--from {tool}")]);
    }
}

/// The listings are those of the last release.
#[test]
fn a_command_line_that_worked_still_does_and_warns() {
    let sextractor = "--columns id=NUMBER,x=X_IMAGE,y=Y_IMAGE,a=A_IMAGE,b=B_IMAGE,deg=THETA_IMAGE";
    let listed = overlaps(&format!("sextractor-kron.cat {sextractor}"));
    assert_eq!(listed.warned(&["--from sextractor", "--scale"]), "id1,id2,relation\n");
    overlaps("sextractor-kron.cat --columns _,id,x,y,a,b,deg").warned(&["--from sextractor"]);
    overlaps("imagej-fit.csv --columns id,_,x,y,a,b,deg").warned(&["--from imagej"]);
    for flags in ["--angles deg", "--from opencv"] {
        let listed = overlaps(&format!("imagej-with-box.csv {flags}")).warned(&["--from imagej"]);
        assert_eq!(listed, "id1,id2,relation\n1,3,crossing\n4,5,crossing\n");
    }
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
