//! Which files are read as ellipsoids, and how.

use crate::support::{Desk, Ended};

const HEADER: &str = "id,x,y,z,a,b,c,qw,qx,qy,qz\n";

fn convert(flags: &str, file: &str) -> Ended {
    Desk::new().piped(&format!("convert - {flags}"), file)
}

#[test]
fn the_order_of_a_quaternion_comes_from_the_names() {
    let clean = format!("{HEADER}1,1.0,2.0,3.0,4.0,5.0,6.0,0.5,7.0,8.0,9.0\n");
    let files = [
        ("", "x,y,z,a,b,c,qw,qx,qy,qz\n1,2,3,4,5,6,0.5,7,8,9\n"),
        ("", "X;Y;Z;A;B;C;Q_X;Q_Y;Q_Z;Q_W\r\n1;2;3;4;5;6;7;8;9;0,5\r\n"),
        ("", "cx cy cz rx ry rz quatw quati quatj quatk\n1 2 3 4 5 6 0.5 7 8 9\n"),
        ("--columns qx=q0,qy=q1,qz=q2,qw=q3", "x,y,z,a,b,c,q0,q1,q2,q3\n1,2,3,4,5,6,7,8,9,0.5\n"),
        ("--columns x,y,z,a,b,c,qx,qy,qz,qw --scale 0.5", "1,2,3,8,10,12,7,8,9,0.5\n"),
    ];
    for (flags, file) in files {
        assert_eq!(convert(flags, file).quiet(), clean, "{file}");
    }
}

#[test]
fn an_orientation_that_is_not_certain_is_refused() {
    for names in ["q0,q1,q2,q3", "q1,q2,q3,q4", "w,i,j,k", "roll,pitch,yaw,mass"] {
        let file = format!("x,y,z,a,b,c,{names}\n1,2,3,4,5,6,1,0,0,0\n");
        convert("", &file).refused(&["line 2", "never guessed", "--columns qw=NAME"]);
        assert!(convert("--angles none", &file).quiet().ends_with("6.0,1.0,0.0,0.0,0.0\n"));
    }
    convert("", "x,y,z,a,b,c,qx,qy,qz\n1,2,3,4,5,6,1,0,0\n").refused(&["no column qw"]);
    convert("", &format!("{HEADER}p,1,2,3,4,5,6,0,0,0,0\n")).refused(&["line 2", "column qw"]);
    convert("", &format!("{HEADER}p,1,2,3,4,5,0,1,0,0,0\n"))
        .refused(&["column c", "greater than 0"]);
    convert("--angles deg", &format!("{HEADER}p,1,2,3,4,5,6,1,0,0,0\n")).refused(&["--angles"]);
}

#[test]
fn round_shapes_are_spheres_unless_they_lie_in_one_plane() {
    let file = |z: u8| format!("frame,x,y,z,r\n1,0,0,0,1\n1,3,0,{z},1\n2,0,0,5,1\n");
    let header =
        |flags: &str, z| convert(flags, &file(z)).quiet().lines().next().unwrap().to_owned();
    assert_eq!(header("--group frame", 0), "id,x,y,a,b,ux,uy,frame,z,group");
    assert_eq!(header("--group frame", 1), "id,x,y,z,a,b,c,qw,qx,qy,qz,frame,group");
    assert_eq!(
        header("--group frame --shape ellipsoid", 0),
        "id,x,y,z,a,b,c,qw,qx,qy,qz,frame,group"
    );
    assert_eq!(header("--group frame,z", 1), "id,x,y,a,b,ux,uy,frame,z,group");
    convert("--group frame --shape ellipse", &file(1)).refused(&["column z", "--shape ellipsoid"]);
}

/// A lattice is often written a layer at a time.
#[test]
fn a_long_first_layer_does_not_hide_spheres() {
    let rows = (0..3000).map(|row| format!("{},0,{},1\n", 3 * row, row / 2999));
    let converted = convert("", &format!("x,y,z,radius\n{}", rows.collect::<String>())).quiet();
    assert!(converted.starts_with(HEADER) && converted.lines().count() == 3001);
}

#[test]
fn a_pair_may_be_an_ellipsoid_and_a_sphere_in_other_units() {
    let file = "x1 (mm),y1,z1,a1,b1,c1,x2,y2,z2 (cm),radius2\n0,0,0,3,2,10,0,0,2,10\n";
    assert_eq!(
        Desk::new().piped("classify -", file).quiet(),
        "id,collide,relation,gap\n1,true,touching,0.0\n"
    );
}

#[test]
fn an_orientation_in_one_cell_is_not_ignored() {
    for cell in ["1 0 0 1", "0.707;0;0;0.707", "\"1, 0, 0, 1\"", "-0.5 0.5 0.5 5e-1"] {
        convert("", &format!("x,y,z,a,b,c,quat\n0,0,0,4,1,1,{cell}\n")).refused(&["column quat"]);
        convert("", &format!("x,y,a,b,pose\n0,0,4,1,{cell}\n")).refused(&["column pose"]);
    }
    convert("", "x,y,z,a,b,c,note\n0,0,0,4,1,1,grain 12\n").quiet();
}

#[test]
fn a_sphere_off_the_plane_is_not_compared_with_a_circle() {
    let file = |z: u8| format!("x1,y1,z1,r1,x2,y2,r2\n0,0,{z},1,0,1,1\n");
    convert("", &file(5)).refused(&["column z1", "only one of the two", "--columns _=z1"]);
    assert_eq!(convert("--columns _=z1", &file(5)).quiet(), convert("", &file(0)).quiet());
}

#[test]
fn a_refusal_says_how_to_give_ellipsoids() {
    convert("--shape ellipsoid", "1,2,3,4,5,6,1,0,0,0\n").refused(&["x,y,z,a,b,c,qw,qx,qy,qz"]);
    for command in ["explain 0,0,0,1 0,0,3,1", "generate --family oblate"] {
        Desk::new().lab(command).refused(&["give --shape ellipsoid"]);
    }
}
