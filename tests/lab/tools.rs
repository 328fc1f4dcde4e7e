//! `--from`, `--scale` and `--skip-flat`.

use std::io::Cursor;

use ellipse_lab::format::{ReadOptions, Scale, Tool, read_ellipses};
use ellipse_lab::{Convention, Ellipse, iou};

use crate::support::{Desk, data, pair_in, rows};

fn read(file: String, tool: &str, scale: f64) -> Vec<Ellipse> {
    let mut options = ReadOptions::default();
    options.from = Some(tool.parse().unwrap());
    options.scale = Some(Scale::Factor(scale));
    let mut rows = read_ellipses("f", Cursor::new(file), &options).unwrap();
    let ellipses = rows.by_ref().map(|row| row.unwrap().value).collect();
    assert_eq!(rows.take_warnings(), []);
    ellipses
}

/// The tools themselves measured an image of these three; see tests/data/README.md.
#[test]
fn each_tools_own_export_gives_back_the_ellipses_that_were_drawn() {
    let drawn = [
        [70.0, 50.0, 40.0, 12.0, 25.0],
        [200.0, 90.0, 45.0, 15.0, 110.0],
        [90.0, 170.0, 50.0, 20.0, 160.0],
    ];
    // Where each has the first pixel's centre. A flat ellipse's semi-axis is twice its RMS.
    for (tool, file, origin, scale) in [
        ("imagej", "imagej.csv", 0.5, 1.0),
        ("skimage", "skimage.csv", 0.0, 1.0),
        ("opencv", "opencv.txt", 0.0, 1.0),
        ("sextractor", "sextractor.cat", 1.0, 2.0),
    ] {
        let found = read(data(&format!("exports/{file}")), tool, scale);
        assert_eq!(found.len(), drawn.len());
        for [x, y, a, b, degrees] in drawn {
            let drawn = Ellipse::new(x + origin, y + origin, a, b).unwrap();
            let drawn = drawn.with_degrees(degrees).unwrap();
            // OpenCV fits the centres of the outermost pixels.
            let least = if tool == "opencv" { 0.94 } else { 0.99 };
            assert!(found.iter().any(|found| iou(found, &drawn) > least), "{tool}: {drawn:?}");
        }
    }
}

#[test]
fn a_tool_parses_from_its_name() {
    assert!(Tool::all().all(|tool| tool.to_string().to_uppercase().parse() == Ok(tool)));
    Desk::new().lab("overlaps f --from fiji").refused(&["--from", "imagej", "opencv"]);
}

/// The six numbers of the ellipse in a file of one, whose row is given twice.
fn numbers(header: &str, row: &str, flags: &str) -> [f64; 6] {
    let file = format!("{header}\n{row}\n{row}\n");
    let listed = Desk::new().piped(&format!("overlaps - --as-pairs {flags}"), file).ok();
    pair_in(&rows(&listed)[0]).first.numbers()
}

#[test]
fn a_tools_other_names_and_the_users_own_are_read_by_its_rules() {
    let of_object = |part| format!("Nuclei_AreaShape_{part}");
    let database = ["Center_X", "Center_Y", "MajorAxisLength", "MinorAxisLength", "Orientation"];
    let older = "centroid-1,centroid-0,major_axis_length,minor_axis_length,orientation";
    for (header, flags, direction) in [
        (&*database.map(of_object).join(","), "--from cellprofiler", [1.0, -1.0]),
        (older, "--from skimage --angles deg", [1.0, -1.0]),
        ("XM,YM,Major,Minor,Angle", "--from imagej --columns x=XM,y=YM", [-1.0, -1.0]),
        ("X,Y,Long,Minor,Angle", "--from imagej --columns a=Long", [-1.0, -1.0]),
        ("X,Y,Long,Minor,Angle", "--from imagej --columns width=Long", [-1.0, -1.0]),
        ("", "--from imagej --columns x,y,a,b,angle", [-1.0, -1.0]),
        ("x,y,MA,ma,angle", "--from opencv --columns width=MA,height=ma", [-1.0, 1.0]),
        ("cx,cy,w,h,angle", "--from opencv", [-1.0, 1.0]),
        ("", "--from matplotlib", [-1.0, 1.0]),
        ("# fitEllipse results", "--from opencv", [-1.0, 1.0]),
        ("0,1,2,3,4", "--from opencv --columns x=0,y=1,a=2,b=3,angle=4", [-1.0, 1.0]),
        ("X,Y,Major,Minor,Angle", "--from imagej --clockwise", [-1.0, 1.0]),
        (
            "xcentroid,ycentroid,semimajor_sigma,semiminor_sigma,orientation",
            "--from photutils --scale 0.5",
            [-1.0, 1.0],
        ),
        ("X,Y,Major,Minor,Angle", "--from imagej --angles none", [1.0, 0.0]),
    ] {
        let read = numbers(header, "1,2,8,4,135", flags);
        assert_eq!(read[..], [[1.0, 2.0], [4.0, 2.0], direction].concat(), "{flags}");
    }
    assert_eq!(numbers(",0,1,2,3,4", "7,1,2,8,4,0", "--from opencv")[..4], [1.0, 2.0, 4.0, 2.0]);
    let in_radians = numbers("x,y,w,h,t", "1,2,8,4,3", "--from matplotlib --columns theta=t");
    assert_eq!(in_radians[4..], [libm::cos(3.0), libm::sin(3.0)]);
    let with_colour =
        numbers("X,Y,a,b,theta,Major,Minor,Angle", "1,2,9,9,9,8,4,0", "--from imagej");
    assert_eq!(with_colour, [1.0, 2.0, 4.0, 2.0, 1.0, 0.0]);
}

#[test]
fn a_header_that_only_shares_two_names_with_imagejs_is_read() {
    let file = "x,y,major,minor,deg\n0,0,2,1,30\n";
    Desk::new().piped("overlaps - --columns a=major,b=minor", file).quiet();
}

#[test]
fn a_file_that_may_be_from_another_tool_is_refused() {
    let overlaps =
        |flags: &str, file: &str| Desk::new().piped(&format!("overlaps - {flags}"), file);
    let of_opencv = "x,y,major,minor,angle\n0,0,2,8,135\n";
    overlaps("--from imagej", of_opencv).refused(&["line 2", "shorter"]);
    overlaps("--from opencv --columns width=major,height=minor", of_opencv).quiet();
    overlaps("", "X,Y,BX,BY,Width,Height\n0,0,1,1,8,4\n").refused(&["--from imagej"]);
    overlaps("--from opencv", "0,1,2,3,4\n").refused(&["pandas"]);
}

#[test]
fn a_missing_column_is_named_as_the_tool_names_it() {
    let refused = |flags: &str, file: &str, parts: &[&str]| {
        Desk::new().piped(&format!("overlaps - {flags}"), file).refused(parts)
    };
    refused("--from imagej", "X,Y,Width,Height,Angle\n0,0,1,1,0", &["no column Major"]);
    refused("--from imagej", "X,Y,Major,Minor\n0,0,1,1", &["no column Angle", "--angles none"]);
    refused("--from opencv", "7,0,0,1,1,0", &["no header", "--columns"]);
    refused("", "x,y,width,height,angle\n0,0,1,1,0", &["--from matplotlib", "--from opencv"]);
    let solid = "centroid-0,centroid-1,centroid-2,axis_major_length,axis_minor_length\n0,0,0,2,1";
    refused("--from skimage --angles none", solid, &["centroid-2", "one slice"]);
    refused("--from sextractor", "SIMPLE  =                    T", &["FITS", "ASCII_HEAD"]);
    let two_objects = "A_AreaShape_Center_X,B_AreaShape_Center_X";
    refused("--from cellprofiler", two_objects, &["A_Area", "B_Area", "--columns x="]);
}

#[test]
fn the_flags_work_on_pair_files_and_stand_in_the_report() {
    let desk = Desk::new();
    let header = "x1,y1,width1,height1,angle1,k1,x2,y2,width2,height2,angle2,k2";
    desk.write("f.csv", format!("{header}\n0,0,1,0,0,1,0,0,1,1,0,1\n0,0,2,1,90,2,3,0,1,1,0,4\n"));
    let flags = "--from opencv --scale k --skip-flat";
    let said = desk.lab(&format!("classify f.csv {flags}")).warned(&["1 flat row"]);
    assert!(said.contains("\n2,true,touching,"), "{said}");
    desk.lab(&format!("explain f.csv --id 2 {flags}")).warned(&["1 flat row"]);
    desk.lab(&format!("run --input f.csv --out out {flags}")).warned(&["1 flat row"]);
    assert!(desk.read("out/README.md").contains(flags));
    desk.lab("run --scale 2").refused(&["--scale", "--input"]);
    desk.lab("explain '0 0 1 1' '1 0 1 1' --scale 2")
        .refused(&["--scale", "applies only to a file"]);
}

#[test]
fn a_scale_multiplies_every_kind_of_size() {
    for (header, row, flags) in [
        ("x,y,a,b", "1,2,2,2", "--scale 1.5"),
        ("x,y,width,height,rad", "1,2,4,4,1.5", "--scale rad"),
        ("x;y;r;K", "1;2;2;1,5", "--scale k"),
        ("x,y,sxx,sxy,syy", "1,2,1,0,1", "--sigma 2 --scale 1.5"),
        ("", "1.5,1,2,2", "--columns k,x,y,radius --scale k"),
    ] {
        assert_eq!(numbers(header, row, flags), [1.0, 2.0, 3.0, 3.0, 1.0, 0.0], "{header}");
    }
    let scaled = |scale: &str, cell: &str| {
        Desk::new()
            .piped(&format!("overlaps - --scale {scale}"), format!("x,y,r,k\n0,0,2,{cell}\n"))
    };
    scaled("0", "1").refused(&["--scale", "greater than 0"]);
    scaled("absent", "1").refused(&["--scale", "absent"]);
    scaled("k", "0").refused(&["line 2", "column k", "--skip-flat"]);
    scaled("k --skip-flat", "0").warned(&["1 flat row"]);
    scaled("k --skip-flat", "-1").refused(&["line 2", "column k", "greater than 0"]);
    scaled("k", "1e308").refused(&["line 2", "finite"]);
}

#[test]
fn only_a_flat_covariance_is_skipped() {
    let skipping = |row: &str| {
        Desk::new().piped("overlaps - --sigma 1 --skip-flat", format!("x,y,sxx,sxy,syy\n0,0,{row}"))
    };
    skipping("4,2,1").warned(&["1 flat row"]);
    skipping("4,3,1").refused(&["positive definite"]);
}

#[test]
fn a_convention_gives_the_ellipse_that_its_tool_is_read_as() {
    for (tool, convention, header) in [
        ("imagej", Convention::IMAGEJ, "X,Y,Major,Minor,Angle"),
        ("sextractor", Convention::SEXTRACTOR, "X_IMAGE,Y_IMAGE,A_IMAGE,B_IMAGE,THETA_IMAGE"),
        (
            "photutils",
            Convention::PHOTUTILS,
            "x_centroid,y_centroid,semimajor_axis,semiminor_axis,orientation",
        ),
        ("matplotlib", Convention::MATPLOTLIB, "x,y,width,height,angle"),
        ("opencv", Convention::OPENCV, "x,y,width,height,angle"),
        (
            "skimage",
            Convention::SKIMAGE,
            "centroid-1,centroid-0,axis_major_length,axis_minor_length,orientation",
        ),
        (
            "cellprofiler",
            Convention::CELLPROFILER,
            "AreaShape_Center_X,AreaShape_Center_Y,AreaShape_MajorAxisLength,\
             AreaShape_MinorAxisLength,AreaShape_Orientation",
        ),
    ] {
        let made = convention.ellipse([1.0, 2.0], [7.0, 3.0], 2.25).unwrap();
        assert_eq!(read(format!("{header}\n1,2,7,3,2.25\n"), tool, 1.0), [made], "{tool}");
    }
}

#[test]
fn an_apertures_radius_is_read_as_sextractor_means_it() {
    let kron = |header: &str, radius: u8, flags: &str| {
        let file = format!("X_IMAGE,Y_IMAGE,{header},KRON_RADIUS\n0,0,2,1,0,{radius}\n");
        Desk::new().piped(&format!("overlaps - --from sextractor {flags}"), file)
    };
    let [isophotal, windowed] =
        ["A_IMAGE,B_IMAGE,THETA_IMAGE", "AWIN_IMAGE,BWIN_IMAGE,THETAWIN_IMAGE"];
    kron(isophotal, 3, "--scale kron_radius").quiet();
    kron(windowed, 3, "--scale 3").quiet();
    kron(windowed, 3, "--scale KRON_RADIUS").refused(&["windowed", "A_IMAGE"]);
    kron(isophotal, 0, "--scale KRON_RADIUS --skip-flat").refused(&["line 2", "circular aperture"]);
}

#[test]
fn trackmates_centre_is_the_position_plus_the_ellipses_own() {
    let spots = data("files/trackmate-spots.csv");
    let last = |file: String| *read(file, "trackmate", 1.0).last().unwrap();
    let made = Convention::TRACKMATE.ellipse([100.0, 81.0], [12.0, 4.0], 0.0).unwrap();
    assert_eq!(last(spots.clone()), made);
    let lines: Vec<&str> = spots.lines().collect();
    assert_eq!(last([&lines[..1], &lines[4..]].concat().join("\n")), made);
    let convert =
        |flags: &str, file| Desk::new().piped(&format!("convert - --from trackmate {flags}"), file);
    assert!(
        convert("--columns radius=RADIUS", spots.clone()).quiet().contains("703,100.0,84.0,6.928")
    );
    assert!(convert("--columns x=POSITION_X", spots.clone()).quiet().contains("703,100.0,81.0,"));
    convert("", spots.replace("ELLIPSE_X0", "OTHER")).refused(&["no column ELLIPSE_X0"]);
    convert("", spots.replace("100,84,0", "100,84,9")).refused(&["POSITION_Z", "spheres"]);
}
