//! Rows that may be from different frames or images are never pooled unasked.

use crate::support::{Desk, Ended, data, rows};

fn overlaps(flags: &str, file: &str) -> Ended {
    Desk::new().piped(&format!("overlaps - {flags}"), file)
}

/// Two crossing circles, with these cells in a column called `name`.
fn with_column(name: &str, [one, other]: [&str; 2]) -> String {
    format!("{name};x;y;r\n{one};0;0;1\n{other};1;0;1\n")
}

fn pair_count(ended: Ended) -> usize {
    rows(&ended.quiet()).len()
}

#[test]
fn a_column_that_names_a_scene_and_changes_needs_a_group() {
    let names = "frame,FR,Frame No.,frame_idx,video_frame,ImageNumber,img,image_path,filename,\
                 sourceFile,path,t,T (s),time_ms,Timestamp,timestep,step,Slice,date,EXT_NUMBER,group,\
                 time_utc,time_h,frames,image_url,imagefile,FileName_DNA,tstep";
    for name in names.split(',') {
        let file = with_column(name, ["1", "2"]);
        overlaps("--keep-going", &file).refused(&["line 3", name, "--group none"]);
        assert_eq!(pair_count(overlaps(&format!("--group '{name}'"), &file)), 0);
        assert_eq!(pair_count(overlaps("--group none", &file)), 1);
        assert_eq!(pair_count(overlaps("", &with_column(name, ["1", "1.0"]))), 1);
    }
    for name in [
        "image_width",
        "FLUX_IMAGE",
        "lifetime",
        "profile",
        "frame_rate",
        "d_t",
        "blood group",
        "s",
    ] {
        assert_eq!(pair_count(overlaps("", &with_column(name, ["1", "2"]))), 1, "{name}");
    }
}

#[test]
fn an_id_that_is_repeated_needs_a_group() {
    let file = "k,id,x,y,r\nA,1,0,0,1\nB,1,1,0,1\nB,1,2,0,1\n";
    overlaps("", file).refused(&["line 3", "id 1", "--group COLUMN", "--group none"]);
    assert_eq!(pair_count(overlaps("--group none", file)), 3);
    overlaps("", &with_column("track_id", ["4", "4"])).refused(&["id 4", "--group"]);
    overlaps("", &with_column("name", ["a.png", "b.png"])).refused(&["--group name"]);
    overlaps("", "id,x,y,r\n2,0,0,1\n10,0,0,1\n1,0,0,1\n2,0,0,1\n").refused(&["line 5", "id 2"]);
    overlaps("--group k", file).refused(&["line 4", "--group k,COLUMN", "--columns _=id"]);
    assert_eq!(pair_count(overlaps("--group k --columns _=id", file)), 1);
}

#[test]
fn an_index_that_starts_again_needs_a_group() {
    // pandas writes this for frames that were joined with `concat`.
    for name in ["", "Unnamed: 0"] {
        let file = format!("{name},x,y,r,k\n0,0,0,1,A\n1,9,0,1,A\n0,1,0,1,B\n");
        overlaps("", &file).refused(&["line 4", "id 0", "--group none"]);
        assert_eq!(pair_count(overlaps("--group none", &file)), 1);
        assert_eq!(pair_count(overlaps("--group k", &file)), 0);
    }
    let joined = ",x,y,r,k\n0,0,0,1,A\n0,1,0,1,A\n";
    overlaps("--group k", joined).refused(&["--columns _="]);
    assert_eq!(pair_count(overlaps("--group k --columns _=", joined)), 1);
    assert_eq!(pair_count(overlaps("", ",id,x,y,r\n0,a,0,0,1\n0,b,1,0,1\n")), 1);
}

#[test]
fn a_frame_that_changes_within_a_group_needs_a_finer_one() {
    let wells = "well,frame,x,y,r\nB,2,0,0,1\nA,1,0,0,1\nB,3,0,0,1\nA,1,1,0,1\n";
    overlaps("--group well", wells).refused(&["line 4", "--group well,frame", "--columns _=frame"]);
    let listed = overlaps("--group well,frame", wells).quiet();
    assert_eq!(listed, "id1,id2,relation,group\n2,4,crossing,A:1\n");
    assert_eq!(pair_count(overlaps("--group well --columns _=frame", wells)), 2);
}

#[test]
fn groups_are_one_if_they_are_equal_as_numbers_or_as_unicode() {
    let count = |cells| pair_count(overlaps("--group k", &with_column("k", cells)));
    for same in [
        ["0.5", "0.50"],
        ["0,5", "0,50"],
        ["7", "007"],
        ["1e3", "1000.0"],
        ["-0", "0"],
        ["０．５", "0.5"],
        ["0.1", "1.000000000000000056e-01"],
        ["0.1", "0.10000000000000001"],
        ["9007199254740993", "9007199254740993.0"],
        ["caf\u{e9}", "cafe\u{301}"],
    ] {
        assert_eq!(count(same), 1, "{same:?}");
    }
    for distinct in [
        ["9007199254740993", "9007199254740992"],
        ["1700000000.000000001", "1700000000.000000002"],
        ["1e400", "2e400"],
        ["a", "A"],
    ] {
        assert_eq!(count(distinct), 0, "{distinct:?}");
    }
}

#[test]
fn imagejs_label_names_an_image_or_a_slice_but_not_a_region() {
    let labelled = |[one, other]: [&str; 2]| {
        format!("Label,X,Y,Major,Minor,Angle\n{one},0,0,2,1,0\n{other},0,0,2,1,0\n")
    };
    let regions = labelled(["a.png:0010-0020", "a.png:0010-0020-1"]);
    assert_eq!(pair_count(overlaps("--from imagej", &regions)), 1);
    assert_eq!(pair_count(overlaps("--from imagej --group Label", &regions)), 1);
    for scenes in [
        ["a.png", "b.png"],
        ["2024-0101", "2024-0102"],
        ["a.tif:1", "a.tif:2"],
        ["a:0001-0010-0020", "a:0002-0010-0020"],
    ] {
        overlaps("--from imagej", &labelled(scenes)).refused(&["--group Label"]);
        assert_eq!(pair_count(overlaps("--from imagej --group Label", &labelled(scenes))), 0);
    }
}

#[test]
fn a_group_that_is_missing_is_a_bad_row() {
    for cell in ["", "NA", "nan", "#DIV/0!"] {
        overlaps("--group k", &with_column("k", ["1", cell])).refused(&["line 3", "missing"]);
    }
}

#[test]
fn cellprofilers_measurements_of_an_image_are_no_scenes() {
    let file = data("files/cellprofiler-objects.csv");
    let added = |(row, line): (usize, &str)| match row {
        0 => format!("{line},Intensity_MeanIntensity_RawImage\n"),
        _ => format!("{line},0.{row}\n"),
    };
    let file: String = file.lines().enumerate().map(added).collect();
    assert_eq!(pair_count(overlaps("--from cellprofiler", &file)), 1);
}

#[test]
fn two_files_must_be_grouped_alike() {
    let desk = Desk::new();
    desk.write("hyperstack", "X,Y,Major,Minor,Angle,Slice,Frame\n0,0,2,1,0,1,1\n");
    let stack = "X,Y,Major,Minor,Angle,Slice\n0,0,2,1,0,1\n";
    desk.piped("overlaps - hyperstack --from imagej", stack).refused(&["same columns", "--group"]);
    assert_eq!(
        pair_count(desk.piped("overlaps - hyperstack --from imagej --group Slice", stack)),
        1
    );
}
