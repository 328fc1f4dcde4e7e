//! What a header says beyond its names, and what must never be misread in silence.

use crate::support::{Desk, Ended, data};

fn overlaps(file: &str, flags: &str) -> Ended {
    Desk::new().piped(&format!("overlaps - --as-pairs {flags}"), file)
}

const CLEAN: &str = "x,y,a,b,deg\n0,0,4,2,45\n3,0,2,1,90\n";

#[test]
fn these_all_hold_the_same_two_ellipses() {
    let body = CLEAN.split_once('\n').unwrap().1;
    let spaced = body.replace(',', " ");
    let files = [
        format!("x (mm),y (mm),a [mm],b [mm],theta [Degrees]\n{body}"),
        format!("x_px,y_px,a_px,b_px,angle_deg\n{body}"),
        format!("x/m,y/m,a/m,b/m,theta/°\n{body}"),
        format!("x y a b Angle (°)\n{spaced}"),
        format!("x,y,a,b,theta\npx,px,px,-,[deg]\n{body}"),
        format!("x,y,a,b,deg\n-,-,-,-,-\n{body}"),
        format!("# 1 x [m]\n# 2 y\n# 3 a [optional]\n# 4 b\n# 5 deg [0..180]\n{spaced}"),
        format!("# x,y,a,b,deg\n{spaced}"),
        format!("# x y a b deg\n{}", body.replace(',', ", ")),
        format!("# x y a b deg\n{}", body.replace(',', ";")),
        format!("# 1 x\n# 2 y\n# 3 a\n# 4 b\n# 5 theta Its direction [deg]\n{spaced}"),
        "\"x\",\"y\",\"a\",\"b\",\"deg\"\n\"7\",0,0,4,2,45\n\"9\",3,0,2,1,90\n".to_owned(),
        "x\ty\ta\tb\tdeg\nleft\t0\t0\t4\t2\t45\nright\t3\t0\t2\t1\t90\n".to_owned(),
        "   x  y  a  b  deg\n0  0  0  4  2   45\n   x  y  a  b  deg\n1  3  0  2  1   90\n"
            .to_owned(),
        "x,y,a,b,deg,x (mm),theta (rad),r\n0,0,4,2,45,9,9,9\n3,0,2,1,90,9,9,9\n".to_owned(),
        CLEAN.replace(",4,", ",0x3.ffffffffffffffffffffp0,"),
    ];
    let clean = overlaps(CLEAN, "").quiet();
    for file in files {
        assert_eq!(overlaps(&file, "").quiet(), clean, "{file}");
    }
    let counted = "x y a b deg\n1 0 0 4 2 45\n2 3 0 2 1 90\n";
    let indented = " x y a b deg\n9 0 0 4 2 45\n4 3 0 2 1 90\n";
    for file in [counted, indented] {
        assert_eq!(overlaps(file, "").warned(&["index"]), clean);
    }
    let overridden = format!("x,y,a,b,theta (deg)\n{body}");
    assert_eq!(overlaps(&overridden, "--columns x,y,a,b,theta").quiet(), clean);
    let mixed = "x (m),y (cm),a (mm),b (km),deg\n0,0,4000,0.002,45\n3,0,2000,0.001,90\n";
    assert_eq!(overlaps(mixed, "").warned(&["from mm to m"]), clean);
    let small = "x (nm),y (nm),a (Å),b (Å),deg\n0,0,40,20,45\n3,0,20,10,90\n";
    assert_eq!(overlaps(small, "").warned(&["from Å to nm"]), clean);
    let squared = "x (m),y (m),sxx (cm^2),sxy (cm^2),syy (cm^2)\n0,0,4e4,0,1e4\n0,0,1,0,1\n";
    assert!(overlaps(squared, "--sigma 1").warned(&["cm to m"]).contains(",0.0,0.0,2.0,1.0,"));
    let on_sky = "ra [deg],dec [deg],a [arcsec],b [arcmin],deg\n0,0,14400,120,45\n3,0,7200,60,90\n";
    assert_eq!(overlaps(on_sky, "--columns x=ra,y=dec").warned(&["arcsec to deg"]), clean);
}

#[test]
fn the_units_of_an_ecsv_file_are_read_in_any_yaml_style() {
    let file = data("exports/astropy.ecsv");
    assert!(overlaps(&file, "").quiet().contains(",-1.0,0.0,5.0,"));
    overlaps(&file, "--angles rad").refused(&["contradicts", "theta"]);
    overlaps(&file.replace("unit: deg", "unit: hourangle"), "").refused(&["theta", "hourangle"]);
    overlaps(&file.replace("datatype:\n", "datatype: [\n"), "").warned(&["ECSV", "units"]);
}

#[test]
fn units_that_disagree_are_refused() {
    let with_header = |header: &str| CLEAN.replace("x,y,a,b,deg", header);
    let in_pixels = with_header("x (mm),y (mm),a (px),b (px),deg");
    overlaps(&in_pixels, "").refused(&["line 1", "a (px)", "mm", "--scale"]);
    overlaps(&in_pixels, "--scale 0.5").warned(&["px", "mm", "only if --scale"]);
    overlaps(&with_header("x,y,a,b,deg\nnm,nm,ly,ly,"), "").refused(&["column a is in ly"]);
    overlaps("x,y,x_mm,y_mm,a_mm,b_mm\n300,0,3,0,2,1\n", "").refused(&["--columns x=x_mm"]);
    overlaps(&with_header("x,y,a,b,Angle (deg)"), "--angles rad").refused(&["contradicts"]);
    overlaps(&with_header("x,y,a,b,t (rad)"), "--columns deg=t").refused(&["theta='t (rad)'"]);
    overlaps(&with_header("x,y,a,b,theta_deg"), "--angles deg").quiet();
}

#[test]
fn a_spare_field_is_an_index_only_where_there_is_a_sign_of_it() {
    for file in ["x,y,a,b\n0,0,4,2,45\n3,0,2,1,90\n", "id x y a b\n1 0 0 4 2 45\n2 3 0 2 1 90\n"] {
        overlaps(file, "").refused(&["line 2", "fields", "index"]);
    }
}

#[test]
fn a_radius_is_read_only_where_there_is_no_other_size() {
    let circles = overlaps("x,y,a,b\n0,0,2,2\n3,0,1,1\n", "").quiet();
    for (file, flags) in [
        ("x,y,R\n0,0,2\n3,0,1\n", ""),
        ("x,y,r,radius,heading\n0,0,9,2,7\n3,0,9,1,7\n", ""),
        ("0,0,2\n3,0,1\n", "--columns x,y,r"),
        ("x,y,radius,r,g,b\n0,0,2,9,9,9\n3,0,1,9,9,9\n", "--columns radius=radius"),
        ("x,y,r,width,height,deg\n0,0,9,4,4,0\n3,0,9,2,2,0\n", ""),
        ("x,y,diameter\n0,0,4\n3,0,2\n", "--columns radius=diameter --scale 0.5"),
    ] {
        assert_eq!(overlaps(file, flags).quiet(), circles, "{file}");
    }
    overlaps("x,y,radius,r,g,b\n0,0,2,9,9,9\n", "").refused(&["--columns radius=radius"]);
    overlaps("x,y,semi_major,semi_minor,r\n0,0,2,1,17\n", "").refused(&["semi_major", "a=NAME"]);
    for others in ["ecc,theta", "r2,deg", "w,h", "length,breadth", "A_WORLD,B_WORLD", "k,aspect"] {
        overlaps(&format!("x,y,r,{others}\n0,0,4,1,1\n"), "").refused(&["looks like an axis"]);
    }
    overlaps("x,y,diameter\n0,0,4\n", "").refused(&["--columns radius=diameter --scale 0.5"]);
    overlaps("x,y,width,height,r\n0,0,8,2,90\n", "").warned(&["r=r", "deg=r"]);
    overlaps("x,y,r,theta\n0,0,4,1\n", "").warned(&["theta", "circles"]);
    let mixed = "x1,y1,r1,x2,y2,a2,b2,deg2\n0,0,1,3,0,5,2,90\n";
    Desk::new().piped("classify -", mixed).expect(0, &["touching"]);
}

#[test]
fn an_orientation_that_is_not_read_is_refused_and_other_columns_are_not() {
    let with_column = |name: &str| overlaps(&CLEAN.replace("deg", name), "");
    for name in
        ["PA_J2000", "sersic_pa_deg", "Winkel", "body.yaw", "qw", "q0", "c_q[1]", "Quaternion_W"]
    {
        with_column(name).refused(&["line 1", name, "orientation", "--angles none"]);
    }
    for name in ["slope (deg)", "sersic_pa", "ellipsePA", "rz", "α"] {
        with_column(name).warned(&[name, "orientation"]);
    }
    for name in ["pressure_pa", "P_Pa", "ra_deg", "lat (deg)", "equator", "freq[Hz]", "quaternary"]
    {
        with_column(name).quiet();
    }
    overlaps("x,y,z,a,b,c\n0,0,0,1,1,1\n", "").warned(&["z and c", "plane"]);
}

#[test]
fn a_flag_with_no_column_gets_a_warning() {
    overlaps("x,y,a,b,ux,uy\n0,0,2,1,1,1\n", "--angles deg").warned(&["--angles", "no column"]);
    overlaps("x,y,r,theta\n0,0,2,1\n", "--angles rad").warned(&["--angles", "no column"]);
    overlaps("x,y,a,b,theta\n0,0,2,1,45\n", "--angles rad").quiet();
    overlaps("x,y,a,b,theta\n0,0,2,1,6.29\n", "").quiet();
}

#[test]
fn a_summary_row_is_refused() {
    let above = "id,x,y,a,b\np,0,0,2,1\nq,9,1,3,1\n";
    let imagej = " ,Label,x,y,a,b\n1,m.png,0,0,2,1\n2,m.png,9,1,3,1\n";
    for file in [
        format!("{above}Grand Total,9,1,5,2\n"),
        format!("{above}Average:,4.5,0.5,2.5,1\n"),
        format!("{above}Mean value,4.5,0.5,2.5,1\n"),
        "x,y,a,b,note\n0,0,2,1,\n9,0,2,1,\n4.5,0,2,1,Mean\n".to_owned(),
        format!("{above}MAX,9,1,3,1\n"),
        format!("{above}Summe,,,5,2\n"),
        "id,x,y,a,b\n1,0,0,2,1\n2,9,1,3,1\nmedian,4,4,4,4\n".to_owned(),
        ",x,y,a,b\n0,0,0,2,1\n1,9,1,3,1\ncount,2,2,2,2\n".to_owned(),
        format!("{imagej}3,Mean,4.5,0.5,2.5,1\n"),
    ] {
        overlaps(&file, "").refused(&["line 4", "summary", "remove"]);
    }
    let summarised = format!("{imagej}3,Mean,4.5,0.5,2.5,1\n4,SD,6,1,1,1\n5,Min,0,0,2,1\n");
    overlaps(&summarised, "--keep-going").expect(2, &["3 bad rows"]);
    let quartics = "id,c4,c3,c2,c1,c0\n1,1,0,-5,0,4\nTotal,1,0,-5,0,4\n";
    Desk::new().piped("roots -", quartics).refused(&["line 3", "summary"]);
}

#[test]
fn a_row_that_only_may_be_a_summary_is_kept_with_a_warning() {
    let above = "id,x,y,a,b\np,0,0,2,1\nq,9,1,3,1\n";
    assert!(overlaps(&format!("{above}Max,1,0,1,1\n"), "").warned(&["line 4"]).contains("p,Max,"));
    overlaps(&format!("{above},9,1,5,2\n"), "").warned(&["line 4", "sum of those above"]);
    overlaps("id,x,y,r\np1,0,0,1\np2,4,0,1\nAll,2,0,1\n", "").warned(&["mean of those above"]);
    overlaps("id,x,y,r\n1,0,0,1\nSD,3,0,1\n", "").warned(&["line 3"]);
    overlaps(&format!("{above}radius sum fails,1,1,3,1\n"), "").quiet();
    overlaps(&format!("{above}max-17,9,1,3,1\n"), "").quiet();
    overlaps("id,label,x,y,r\n1,,0,0,1\n2,,1,0,1\n3,media,3,0,1\n", "").quiet();
    overlaps("x,y,r\n0,0,1\n0,0,2\n0,0,3\n", "").quiet();
}

#[test]
fn a_higher_power_is_refused_only_among_the_usual_names() {
    let roots = |file: &str, flags: &str| Desk::new().piped(&format!("roots - {flags}"), file);
    roots("c4,c3,c2,c1,c0,C_6\n1,0,-5,0,4,1\n", "").refused(&["column C_6"]);
    let shifted = "--columns c4=c5,c3=c4,c2=c3,c1=c2,c0=c1";
    assert!(roots("c5,c4,c3,c2,c1\n1,0,-5,0,4\n", shifted).quiet().contains("-2.0 -1.0 1.0 2.0"));
}

#[test]
fn a_spreadsheets_error_in_a_first_cell_is_no_comment() {
    overlaps(&CLEAN.replace("\n3", "\n#DIV/0!"), "").refused(&["line 3", "column x", "#DIV/0!"]);
    overlaps(&CLEAN.replace("\n3", "\n#3"), "").quiet();
}

#[test]
fn an_id_is_found_with_the_mark_of_a_comment_on_its_name() {
    assert!(overlaps("x,y,r,#ID\n0,0,1,p\n1,0,1,q\n", "").quiet().contains(",p,q,"));
}
