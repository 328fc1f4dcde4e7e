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
        "x,y,a,b,deg,mass (mm),k,r\n0,0,4,2,45,9,9,9\n3,0,2,1,90,9,9,9\n".to_owned(),
        "x,y,a,b,theta,unit\n0,0,4,2,45,deg\n3,0,2,1,90,deg\n".to_owned(),
        "x,y,a,b,angle,angle_unit\n0,0,4,2,45,deg\n3,0,2,1,90,deg\n".to_owned(),
        format!("cx,cy,rx,ry,rotation (deg)\n{body}"),
        format!("X (MM),Y (MM),A (MM),B (MM),THETA (DEG)\n{body}"),
        format!("x (deg),y (deg),a (deg),b (deg),deg\n{body}"),
        CLEAN.replace(",4,", ",0x3.ffffffffffffffffffffp0,"),
    ];
    let clean = overlaps(CLEAN, "").quiet();
    for file in files {
        assert_eq!(overlaps(&file, "").quiet(), clean, "{file}");
    }
    let counted = "x y a b deg\n1 0 0 4 2 45\n2 3 0 2 1 90\n";
    let indented = " x y a b deg\n9 0 0 4 2 45\n4 3 0 2 1 90\n";
    for file in [counted, indented] {
        overlaps(file, "").refused(&["line 2", "index", "--columns _,x,y"]);
        assert_eq!(overlaps(file, "--columns _,x,y,a,b,deg").quiet(), clean);
    }
    let overridden = format!("x,y,a,b,theta (deg)\n{body}");
    assert_eq!(overlaps(&overridden, "--columns x,y,a,b,theta").quiet(), clean);
    let mixed = "x (m),y (cm),a (mm),b (km),deg\n0,0,4000,0.002,45\n3,0,2000,0.001,90\n";
    assert_eq!(overlaps(mixed, "").quiet(), clean);
    let small = "x (nm),y (nm),a (Å),b (Å),deg\n0,0,40,20,45\n3,0,20,10,90\n";
    assert_eq!(overlaps(small, "").quiet(), clean);
    let squared = "x (m),y (m),sxx (cm^2),sxy (cm^2),syy (cm^2)\n0,0,4e4,0,1e4\n0,0,1,0,1\n";
    assert!(overlaps(squared, "--sigma 1").quiet().contains(",0.0,0.0,2.0,1.0,"));
    let offsets =
        "ra [arcmin],dec [arcmin],a [arcsec],b [mas],deg\n0,0,240,12e4,45\n3,0,120,6e4,90\n";
    assert_eq!(overlaps(offsets, "--columns x=ra,y=dec").quiet(), clean);
    let large = "x (km),y (km),a (Mm),b (mm),deg\n0,0,0.004,2e6,45\n3,0,0.002,1e6,90\n";
    assert_eq!(overlaps(large, "").quiet(), clean);
    let spelt =
        "X,Y,P,Q,T\nMillimetres,mm,microns,micrometers,deg\n0,0,4e3,2e3,45\n3,0,2e3,1e3,90\n";
    assert_eq!(overlaps(spelt, "--columns x,y,a,b,deg").quiet(), clean);
    let scaled = "x [px],y [px],a [mm],b [um],deg\n0,0,2,1000,45\n3,0,1,500,90\n";
    assert_eq!(overlaps(scaled, "--scale 2").quiet(), clean);
    let mirrored = CLEAN.replace(",45", ",-45").replace(",90", ",-90");
    assert_eq!(overlaps(&mirrored, "--clockwise").quiet(), clean);
}

#[test]
fn a_place_on_the_sky_or_the_globe_is_refused() {
    for (x, y) in [
        ("RA", "Dec"),
        ("lon", "lat"),
        ("RAJ2000", "DEJ2000"),
        ("l (deg)", "el (deg)"),
        ("X_WORLD", "Y_WORLD"),
        ("RAdeg", "DEdeg"),
        ("decimalLongitude", "decimalLatitude"),
    ] {
        let file = format!("{x},{y},r\n0,0,1\n");
        overlaps(&file, &format!("--columns 'x={x},y={y}'")).refused(&["line 1", x, "project"]);
        overlaps(&file, &format!("--columns 'x={x},y={y}' --from none")).quiet();
    }
    overlaps("x_world,y_world,r\n0,0,1\n", "--columns x=x_world,y=y_world").quiet();
}

#[test]
fn the_units_of_an_ecsv_file_are_read_in_any_yaml_style() {
    let file = data("exports/astropy.ecsv");
    assert!(overlaps(&file, "").quiet().contains(",-1.0,0.0,5.0,"));
    overlaps(&file, "--angles rad").refused(&["contradicts", "theta"]);
    overlaps(&file.replace("unit: deg", "unit: hourangle"), "").refused(&["theta", "hourangle"]);
    overlaps(&file.replace("datatype:\n", "datatype: [\n"), "").refused(&["ECSV", "units"]);
}

#[test]
fn units_that_disagree_are_refused() {
    let with_header = |header: &str| CLEAN.replace("x,y,a,b,deg", header);
    let in_pixels = with_header("x (mm),y (mm),a (px),b (px),deg");
    overlaps(&in_pixels, "").refused(&["line 1", "a (px)", "mm", "--scale"]);
    overlaps(&in_pixels, "--scale 0.5").quiet();
    let in_mm = with_header("x (m),y (m),a (mm),b (mm),deg");
    overlaps(&in_mm, "--scale 0.001").refused(&["converted automatically", "--scale"]);
    overlaps(&with_header("x (m),y (m),a (MM),b (MM),deg"), "").refused(&["is in MM"]);
    overlaps(&with_header("x (pc),y (pc),a (mpc),b (mpc),deg"), "").refused(&["is in mpc"]);
    overlaps(&with_header("x,y,a,b,deg\nnm,nm,ly,ly,"), "").refused(&["column a is in ly"]);
    overlaps("x,y,x_mm,y_mm,a_mm,b_mm\n300,0,3,0,2,1\n", "")
        .refused(&["x and x_mm", "--columns x="]);
    overlaps(&with_header("x,y,a,b,Angle (deg)"), "--angles rad").refused(&["contradicts"]);
    overlaps(&with_header("x,y,a,b,t (rad)"), "--columns deg=t").refused(&["angle='t (rad)'"]);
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
        ("x,y,r,theta,mass\n0,0,2,1,5\n3,0,1,2,6\n", ""),
        ("x,y,a,b,mass\n0,0,2,2,5\n3,0,1,1,6\n", ""),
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
    overlaps("x,y,width,height,r\n0,0,8,2,90\n", "").refused(&["deg=r"]);
    overlaps("x,y,radius,r,g,b,a\n0,0,2,0,0,255,255\n", "").refused(&["colour"]);
    let mixed = "x1,y1,r1,x2,y2,a2,b2,deg2\n0,0,1,3,0,5,2,90\n";
    Desk::new().piped("classify -", mixed).expect(0, &["touching"]);
}

#[test]
fn with_no_orientation_any_number_that_is_left_over_is_refused() {
    let unturned = overlaps("x,y,a,b\n0,0,4,2\n3,0,2,1\n", "").quiet();
    for name in [
        "PA_J2000",
        "Winkel",
        "q0",
        "c_q[1]",
        "slope (deg)",
        "α",
        "mass",
        "t",
        "t1",
        "image_angle",
        "",
    ] {
        let file = CLEAN.replace("deg", name);
        overlaps(&file, "--keep-going").refused(&["line 2", name, "orientation", "--angles none"]);
        assert_eq!(overlaps(&file, "--angles none --group none").quiet(), unturned);
        assert_eq!(overlaps(&file, &format!("--columns '_={name}'")).quiet(), unturned);
    }
    for cell in ["45°", "0.5 rad", "-1e-3", "7.", "-pi/2", "tensor(1.5)", "\"[0, 1]\""] {
        overlaps(&format!("x,y,a,b,k\n0,0,1,1,{cell}\n0,0,2,1,\n0,0,2,1,{cell}\n"), "")
            .refused(&["line 4"]);
    }
    let words = ",x,y,a,b,note,frame\n0,0,0,4,2,3rd,7\n1,3,0,2,1,nan,7\n";
    assert_eq!(overlaps(words, "").quiet(), unturned);
    let half_turned = "x1,y1,a1,b1,k,x2,y2,a2,b2,deg2\n0,0,2,1,5,0,3,2,1,90\n";
    Desk::new().piped("classify -", half_turned).refused(&["deg1=k", "--columns _=k"]);
    Desk::new().piped("classify - --columns _=k", half_turned).expect(0, &["touching"]);
}

#[test]
fn a_doubt_about_the_file_ends_it_wherever_it_arises() {
    let header = "x1,y1,a1,b1,theta1,x2,y2,r2\n";
    let row = |angle: u32| format!("0,0,2,1,{angle},3,0,1\n");
    for (before, printed) in [(5, 0), (3000, 3001)] {
        let file = format!("{header}{}{}{}", row(1).repeat(before), row(90), row(1));
        let ended = Desk::new().piped("classify - --solver certified --keep-going", file);
        assert_eq!(ended.stdout.lines().count(), printed);
        ended.refused(&[&format!("line {}", before + 2), "--angles deg"]);
    }
}

#[test]
fn two_columns_that_could_play_one_role_are_refused() {
    for (header, flag) in [
        ("x,y,a,b,deg,theta (rad),k", "--columns deg="),
        ("x,y,a,b,angle,ux,uy", "--columns angle="),
        ("x,y,a,b,theta,angle,k", "--columns angle="),
        ("x,y,width,height,deg,rx,ry", "--columns width="),
        ("x,y,radius,L,a,b,k", "--columns radius="),
        ("x,y,cx,cy,a,b,deg", "--columns x="),
        ("x,y,width,height,major,minor,deg", "--columns a="),
    ] {
        overlaps(&format!("{header}\n0,0,2,1,1,1,1\n"), "").refused(&["line 1", flag]);
    }
}

#[test]
fn solids_are_never_read_as_ellipses() {
    overlaps("x,y,z,a,b,c\n0,0,0,1,1,1\n", "--shape ellipse").refused(&["z and c", "plane"]);
    overlaps("x,y,z,a,b,deg\n0,0,0,2,1,0\n0,0,5,2,1,0\n", "").refused(&["column z"]);
    overlaps("px,py,r,pz\n0,0,1,0\n0,0,1,5\n", "--columns x=px,y=py").refused(&["column pz"]);
    overlaps("x,y,z,a,b\n0,0,0,2,1\n0,0,0.0,2,1\n", "").quiet();
    overlaps("x,y,a,b,z\n0,0,2,1,90\n", "").refused(&["--columns deg=z"]);
    overlaps("cx,cy,cz,rx,ry,rz\n0,0,0,1,1,1\n", "--shape ellipse").refused(&["cz and rz"]);
    let redshifts = "cx,cy,a,b,deg,z\n0,0,2,1,0,0.3\n0,0,2,1,0,1.2\n";
    overlaps(redshifts, "").refused(&["--columns _=z"]);
    overlaps(redshifts, "--columns _=z").quiet();
    let spheres = |z: u8| format!("x1,y1,z1,r1,x2,y2,z2,r2\n0,0,7,1,0,0,{z},1\n");
    Desk::new().piped("classify -", spheres(7)).quiet();
    Desk::new().piped("classify -", spheres(50)).expect(0, &["false,separate"]);
    let as_circles = Desk::new().piped("classify - --shape ellipse", spheres(50));
    as_circles.refused(&["line 2", "--columns _=z1,_=z2"]);
}

#[test]
fn a_flag_with_no_column_is_refused_if_it_could_have_mattered() {
    overlaps("x,y,a,b\n0,0,2,1\n", "--angles deg").refused(&["--angles", "no column"]);
    overlaps("x,y,a,b\n0,0,2,1\n", "--clockwise").refused(&["--clockwise", "no column"]);
    overlaps("x,y,a,b,ux,uy\n0,0,2,1,1,1\n", "--clockwise").refused(&["--clockwise"]);
    overlaps("x,y,sxx,sxy,syy\n0,0,2,1,1\n", "--sigma 1 --clockwise").refused(&["--clockwise"]);
    overlaps("x,y,a,b,ux,uy\n0,0,2,1,1,1\n", "--angles deg").quiet();
    overlaps("x,y,r,theta\n0,0,2,1\n", "--angles rad").quiet();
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
fn a_row_that_only_may_be_a_summary_is_refused_until_a_flag_says_which() {
    let above = "id,x,y,a,b\np,0,0,2,1\nq,9,1,3,1\n";
    for file in [
        &format!("{above},9,1,5,2\n"),
        "id,x,y,r\np1,0,0,1\np2,4,0,1\nAll,2,0,1\n",
        "id,x,y,r\n1,0,0,1\nSD,1,0,1\n",
        "x,y,r\n1.3,2.7,2.1\n11.9,3.4,2.2\n13.2,6.1,4.3\n",
        "id,x,y,r\nTotal,0,0,2\n1,0,0,1\n",
        "x,y,r\n0,0,1\n3,0,1\n0,3,1\n3,3,3\n",
    ] {
        overlaps(file, "").refused(&["summary", "--skip-summary", "--no-summary"]);
        assert_eq!(overlaps(file, "--skip-summary").warned(&["1 summary row"]).lines().count(), 1);
        assert!(overlaps(file, "--no-summary").quiet().lines().count() > 1);
    }
    assert!(overlaps(&format!("{above}Max,1,0,1,1\n"), "").quiet().contains("p,Max,"));
    overlaps("id,family,x,y,r\n1,input,0,0,1\nTotal,input,0,0,1\n", "").quiet();
    overlaps(&format!("{above}radius sum fails,1,1,3,1\n"), "").quiet();
    overlaps(&format!("{above}max-17,9,1,3,1\n"), "").quiet();
    overlaps("id,label,x,y,r\n1,,0,0,1\n2,,1,0,1\n3,media,3,0,1\n", "").quiet();
    overlaps("x,y,r\n0,0,1\n0,0,2\n0,0,3\n", "").quiet();
}

#[test]
fn a_higher_power_is_refused_unless_it_is_spoken_for() {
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
