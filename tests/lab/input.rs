//! The reader: files as people save them.

use std::io::{Cursor, Read};

use ellipse_lab::Pair;
use ellipse_lab::family::raw_pair;
use ellipse_lab::format::{
    InputError, PAIR_COLUMNS, ReadOptions, Row, Table, pair_cells, read_ellipses, read_pairs,
    read_quartics,
};
use proptest::prelude::*;

use crate::support::{Desk, for_all, rows};

const CLEAN: &str = "id,x1,y1,a1,b1,deg1,x2,y2,a2,b2,deg2\n\
                     café,0,-0.5,2.25,1,30,3,0.125,1,1500.5,0\nq,1,2,3,4,45,5,6,7,8,-10\n";

fn read(bytes: impl Into<Vec<u8>>) -> Result<Vec<(String, Pair)>, InputError> {
    read_pairs("f.csv", Cursor::new(bytes.into()), &ReadOptions::default())?
        .map(|row| row.map(|Row { id, value, .. }| (id, value)))
        .collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn saved_forms_read_as_the_clean_file() {
    let (header, body) = CLEAN.split_once('\n').unwrap();
    let texts = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace(',', ";").replace('.', ","),
        CLEAN.replace(',', ";").replace('.', ",").replace("1500,5", "1.500,5"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', "\t").replace('.', ","),
        CLEAN.replace(',', "    ").replace('\n', " \n  "),
        CLEAN.replace(',', " , "),
        format!("\"{}", CLEAN.replace(',', "\",\"").replace('\n', "\"\n\"").trim_end_matches('"')),
        CLEAN.replace('\n', ",,\n,,,,\n\n"),
        CLEAN
            .replace("0.125", "0x1p-3")
            .replace("2.25", "0X1.2P+1")
            .replace("-0.5", "\u{2212}5D-1"),
        format!("{}\n{body}", header.to_uppercase().replace('1', "_1")),
        format!(
            "Run 7, December\n\n# x1 is the first centre\n{header}\n# a comment, with commas\n\
             {body}"
        ),
        format!("sep=,\n# {header}\n{body}"),
        format!("```csv\n{CLEAN}```\n"),
        format!("{header}\n{}", body.replacen('\n', &format!("\n{header}\n"), 1)),
    ];
    let encoded = [
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
        assert_eq!(read(bytes.clone()), read(CLEAN), "{}", String::from_utf8_lossy(&bytes));
    }
    assert_eq!(read(CLEAN).unwrap().len(), 2);
}

/// A source that gives one byte at a time, as a slow pipe may.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

#[test]
fn lines_keep_their_numbers_whatever_their_ends_and_however_they_arrive() {
    let text = "x,y,a,b\r\n0,0,1,1\r\r0,0,1,1\n\r\n0,0,1,1\r0,0,1,1";
    for bytes in [text.as_bytes().to_vec(), utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)] {
        let rows =
            read_ellipses("f", Trickle(Cursor::new(bytes)), &ReadOptions::default()).unwrap();
        assert_eq!(rows.map(|row| row.unwrap().line).collect::<Vec<_>>(), [2, 4, 6, 7]);
    }
}

#[test]
fn bytes_that_are_not_text_matter_only_where_they_are_needed() {
    let overlaps = |flags: &str, file: &str| {
        let bytes: Vec<u8> = file.chars().map(|c| c as u8).collect();
        Desk::new().piped(&format!("overlaps - {flags}"), bytes)
    };
    let harmless = "Größen\n# é\nx,y,r,Größe,note\n0,0,1,5,é\n1,0,1,6,è\n";
    assert_eq!(overlaps("", harmless).quiet(), "id1,id2,relation\n1,2,crossing\n");
    for (flags, file) in [
        ("", "id,x,y,r\né,0,0,1\n"),
        ("--group k", "k,x,y,r\né,0,0,1\n"),
        ("--group Größe", "Größe,x,y,r\n1,0,0,1\n"),
        ("", "x (µm),y (µm),r (µm)\n0,0,1\n"),
        ("--columns x,y,r", "x (mm),y (mm),r (µm)\n0,0,1\n"),
        ("", "x,y,r\nµm,µm,mm\n0,0,1\n"),
        ("", "x,y,a,b,Angle (°)\n0,0,2,1,30\n"),
        ("", "x;y;r\n1\u{a0}000,5;0;1\n"),
    ] {
        overlaps(flags, file).refused(&["not text", "--encoding"]);
        overlaps(&format!("{flags} --encoding windows-1252"), file).quiet();
    }
    overlaps("", "image,x,y,r\né,0,0,1\nè,0,0,1\n").refused(&["column image", "--encoding"]);
    overlaps("", "PK\u{3}\u{4}\u{14}\0").refused(&["workbook"]);
}

#[test]
fn quotes_and_padding_are_read_as_people_mean_them() {
    let ids = |file: &'static str| -> Vec<String> {
        let rows = read_ellipses("f", file.as_bytes(), &ReadOptions::default()).unwrap();
        rows.map(|row| row.unwrap().id).collect()
    };
    assert_eq!(
        ids("x,y,r,id\n0,0,1, \"left, top\"\n0,0,1,\" padded \"\n"),
        ["left, top", " padded "]
    );
}

#[test]
fn every_command_reads_a_named_encoding() {
    let desk = Desk::new();
    let commands = [
        ("classify f.csv", CLEAN),
        ("explain f.csv --id ядро", CLEAN),
        ("convert f.csv", CLEAN),
        ("overlaps f.csv", "id,x,y,a,b\ncafé,0,0,1,1\nq,1,0,1,1\n"),
        ("roots f.csv", "id,c4,c3,c2,c1,c0\ncafé,1,0,-5,0,4\n"),
    ];
    for (command, file) in commands {
        let file = file.replace("café", "ядро");
        desk.write("f.csv", &file);
        let clean = desk.lab(command).ok();
        for name in ["windows-1251", "KOI8-R", "sjis"] {
            let encoding = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap();
            desk.write("f.csv", encoding.encode(&file).0);
            assert_ne!(desk.lab(command).stdout, clean);
            assert_eq!(desk.lab(&format!("{command} --encoding {name}")).ok(), clean);
        }
        for marked in [
            format!("\u{feff}{file}").into_bytes(),
            utf16(&format!("\u{feff}{file}"), u16::to_le_bytes),
        ] {
            desk.write("f.csv", marked);
            assert_eq!(desk.lab(&format!("{command} --encoding cp1251")).ok(), clean);
        }
    }
}

#[test]
fn a_report_records_its_encoding_and_a_wrong_one_is_refused() {
    let desk = Desk::new();
    desk.write("f.csv", b"family,x1,y1,a1,b1,x2,y2,a2,b2\n\xff\xe4\xf0\xee,0,0,1,1,1,0,1,1\n");
    desk.lab("run --input f.csv --encoding cp1251 --out out").ok();
    assert!(desk.read("out/summary.csv").contains("ядро"));
    assert!(desk.read("out/README.md").contains("--encoding cp1251"));
    desk.lab("classify f.csv --encoding utf-8").refused(&["line 2", "not text", "--encoding"]);
    desk.lab("classify f.csv --encoding russian").refused(&["--encoding", "windows-1251"]);
    desk.lab("run --encoding cp1251").refused(&["--input"]);
}

#[test]
fn with_a_byte_order_mark_a_named_encoding_changes_nothing() {
    let desk = Desk::new();
    let mixed = b"\xef\xbb\xbfid,x,y,a,b\ncaf\xc3\xa9,0,0,1,1\nq,1,0,1,1\n";
    desk.write("f.csv", mixed);
    let plain = desk.lab("overlaps f.csv").ok();
    assert!(plain.contains("café,q,"));
    assert_eq!(desk.lab("overlaps f.csv --encoding cp1251").ok(), plain);
    desk.piped("overlaps -", "id,x,y,r\n\u{fffd}\0,0,0,1\n").quiet();
    for mark_alone in [&b"\xff\xfe"[..], b"\xfe\xff", b"\xef\xbb\xbf"] {
        desk.write("f.csv", mark_alone);
        desk.lab("overlaps f.csv").refused(&["f.csv", "header"]);
    }
}

#[test]
fn bad_files_are_refused_with_their_place() {
    let cases: [(String, &[&str]); 20] = [
        (CLEAN.replace("2.25", "NaN"), &["line 2", "column a1", "finite"]),
        (CLEAN.replace(",5,", ",1e999,"), &["line 3", "column x2", "finite"]),
        (CLEAN.replace(",8,", ",0,"), &["line 3", "column b2", "greater than 0"]),
        (CLEAN.replace(",8,", ",8 mm,"), &["line 3", "column b2", "8 mm"]),
        (CLEAN.replace(",45,", ",,"), &["line 3", "column deg1", "empty"]),
        (CLEAN.replace(",7,8,-10", ""), &["line 3", "column a2", "ends"]),
        (CLEAN.replace("2.25", "2,25"), &["line 2", "12 fields"]),
        (
            CLEAN.replace(',', "\t").replace("1500.5", "1,500"),
            &["line 2", "column b2", "thousands"],
        ),
        (CLEAN.replace("café", "\"café"), &["line 2", "quote"]),
        (CLEAN.replace("\nq", "\n#q"), &["line 3", "comment"]),
        (CLEAN.replace("b2", "c2"), &["line 1", "no column b2"]),
        (CLEAN.replace("id", "y1"), &["line 1", "two columns called y1"]),
        (CLEAN.replace("deg", "angle"), &["angle1", "--angles"]),
        (CLEAN.replace("deg1", "ux1"), &["no column uy1"]),
        (CLEAN.replace("deg2", "dge2"), &["dge2", "orientation"]),
        (CLEAN.replace("id", "theta1"), &["theta1", "deg1", "both"]),
        (CLEAN.split_once('\n').unwrap().1.to_owned(), &["no header", "--columns"]),
        (String::new(), &["empty"]),
        (format!("{CLEAN}{}", "x".repeat(1_000_001)), &["line 4", "1 MB"]),
        (
            "x1,y1,a1,b1,ux1,uy1,x2,y2,a2,b2\n0,0,1,1,0,0,0,0,1,1\n".to_owned(),
            &["line 2", "column ux1", "(0, 0)"],
        ),
    ];
    for (text, parts) in cases {
        Desk::new().piped("classify -", text).refused(&[&["stdin"], parts].concat());
    }
}

#[test]
fn an_orientation_under_another_name_is_never_ignored() {
    for name in [
        "rot",
        "phi",
        "mass",
        "thetaa",
        "tetha",
        "angel",
        "theta (deg)",
        "PA",
        "heading",
        "orient",
        "angle_deg",
        "deg_",
    ] {
        let result =
            read(CLEAN.replace("deg1", &format!("{name}1")).replace("deg2", &format!("{name}2")));
        assert!(
            result == read(CLEAN) || result.unwrap_err().message.contains("orientation"),
            "{name}"
        );
    }
}

#[test]
fn flags_describe_other_layouts() {
    let desk = Desk::new();
    let body = CLEAN.split_once('\n').unwrap().1;
    let clean = desk.piped("classify -", CLEAN).ok();
    assert_eq!(desk.piped("classify - --angles deg", CLEAN.replace("deg", "angle")).ok(), clean);
    assert_eq!(
        desk.piped(
            "classify - --columns deg1=Rot1,deg2=rot2,id=Name",
            CLEAN.replace("deg", "rot").replace("id", "name")
        )
        .ok(),
        clean
    );
    assert_eq!(
        desk.piped("classify - --columns id,x1,y1,a1,b1,deg1,x2,y2,a2,b2,deg2", body).ok(),
        clean
    );
    desk.piped("classify - --columns deg1=absent", CLEAN).refused(&["absent"]);
    desk.piped("classify - --columns x9=x1", CLEAN).refused(&["--columns", "x9"]);
    desk.piped("overlaps -", "x,y,sxx,sxy,syy\n0,0,1,0,1\n").refused(&["--sigma"]);
    desk.piped("overlaps - --sigma 2", "x,y,sxx,sxy,syy\n0,0,1,1,1\n").refused(&[
        "line 2",
        "sxy",
        "positive definite",
    ]);
}

#[test]
fn rows_keep_their_order_and_bad_ones_can_be_passed_over() {
    let lines: Vec<String> = (1..=5000)
        .map(|row| format!("0,0,1,1,{row},0,1,{}", if row % 2500 == 7 { "x" } else { "1" }))
        .collect();
    let file = format!("x1,y1,a1,b1,x2,y2,a2,b2\n{}\n", lines.join("\n"));
    assert_eq!(
        rows(&Desk::new().piped("classify -", &file).expect(2, &["line 8"]).stdout).len(),
        6
    );
    let ended = Desk::new()
        .piped("classify - --keep-going --solver certified", &file)
        .expect(2, &["line 8,", "line 2508,", "2 bad rows"]);
    let ids: Vec<u32> = rows(&ended.stdout).iter().map(|row| row["id"].parse().unwrap()).collect();
    assert_eq!(ids, (1..=5000).filter(|row| row % 2500 != 7).collect::<Vec<_>>());
}

#[test]
fn what_is_written_reads_back_to_the_same_bits() {
    for_all(
        1000,
        (raw_pair(), "[-=+@'#\",;a1é]([-=+@'#\",; \na1é]{0,6}[a\"'])?"),
        |(pair, id)| {
            let mut table = Table::new([&["id", "family"][..], &PAIR_COLUMNS].concat());
            table.push_cells(pair_cells(&id, "f", &pair));
            let (read_id, read_pair) = read(table.to_csv()).unwrap().remove(0);
            let bits = |pair: Pair| pair.numbers().map(|ellipse| ellipse.map(f64::to_bits));
            assert_eq!((read_id, bits(read_pair)), (id, bits(pair)));
        },
    );
}

#[test]
fn any_bytes_give_rows_or_an_error() {
    let check = |bytes: Vec<u8>| {
        let options = ReadOptions::default();
        let source = || Cursor::new(bytes.clone());
        let errors = [
            read_pairs("f", source(), &options)
                .map_or_else(Some, |rows| rows.filter_map(Result::err).last()),
            read_ellipses("f", source(), &options)
                .map_or_else(Some, |rows| rows.filter_map(Result::err).last()),
            read_quartics("f", source(), &options)
                .map_or_else(Some, |rows| rows.filter_map(Result::err).last()),
        ];
        assert!(errors.iter().flatten().all(|error| error.to_string().lines().count() == 1));
    };
    for_all(2000, prop::collection::vec(any::<u8>(), 0..200), check);
    let piece = prop_oneof![
        any::<u8>().prop_map(|byte| vec![byte]),
        "[-,;\t\n\"# .0-9epé−]{1,3}|0x[0-9a-f.]{0,20}p-?[0-9]{1,22}".prop_map(String::into_bytes)
    ];
    for_all(4000, prop::collection::vec((0..CLEAN.len(), piece), 1..6), |edits| {
        let mut bytes = CLEAN.as_bytes().to_vec();
        edits.into_iter().for_each(|(at, piece)| drop(bytes.splice(at..=at, piece)));
        check(bytes);
    });
}
