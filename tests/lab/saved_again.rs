//! Every subcommand that reads a file, on that file saved in other ways.

use crate::support::Desk;

const PAIRS: &str = "id,x1,y1,a1,b1,x2,y2,a2,b2\ncafé,0,0,2.5,1,3,0.5,1,1\nq,0,0,1,1,9,0,1,1\n";
const SCENE: &str = " ,Label,X,Y,Major,Minor,Angle\n7,café,0,0,4.5,2,30\n8,café,1,0.5,2,1,0\n";
const QUARTICS: &str = "id,c4,c3,c2,c1,c0\ncafé,1,0,-4.25,0,1\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn utf32(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").chars().flat_map(|c| u32::from(c).to_le_bytes()).collect()
}

/// With other line endings, and in the encodings that have a byte order mark.
fn as_text(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let encoded = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
    let texts = [text.replace('\n', "\r"), text.trim_end().to_owned(), marked];
    texts.map(String::into_bytes).into_iter().chain(encoded).collect()
}

fn as_table(text: &str) -> Vec<Vec<u8>> {
    let separated = ["\t", "|", "  "].map(|separator| text.replace(',', separator).into_bytes());
    let continental = text.replace(',', ";").replace('.', ",");
    as_text(text).into_iter().chain(separated).chain([continental.into_bytes()]).collect()
}

#[test]
fn a_table_gives_the_same_result_or_a_message_with_the_cause() {
    let yes = "--solver radius-sum --out out --cases /dev/stdout -- sed s/.*/1/";
    for (line, file) in [
        ("classify f", PAIRS),
        ("explain f --id café", PAIRS),
        (&format!("run --input f {yes}"), PAIRS),
        (&format!("verify --input f {yes}"), PAIRS),
        ("overlaps f --from imagej --group Label --measure", SCENE),
        ("overlaps clean f --from imagej --group Label --measure", SCENE),
        ("convert f --from imagej --group Label", SCENE),
        ("convert f", PAIRS),
        ("roots f", QUARTICS),
    ] {
        let desk = Desk::new();
        desk.write("clean", file);
        let result = |bytes: &[u8]| {
            desk.write("f", bytes);
            desk.lab(line)
        };
        let clean = result(file.as_bytes());
        assert!(clean.code < 2 && clean.stdout.lines().count() > 1, "{clean:#?}");
        for bytes in as_table(file) {
            let ended = result(&bytes);
            let shown = String::from_utf8_lossy(&bytes);
            assert_eq!((ended.code, &ended.stdout), (clean.code, &clean.stdout), "{line}: {shown}");
        }
        result(&utf32(file)).refused(&["UTF-32"]);
        result(&utf16(file, u16::to_le_bytes)).refused(&["--encoding utf-16le"]);
        result(&file.chars().map(|c| c as u8).collect::<Vec<_>>()).refused(&["--encoding"]);
    }
}

#[test]
fn a_baseline_and_a_shard_give_the_same_result_or_a_message_with_the_cause() {
    let desk = Desk::new();
    let small = "--pairs 20 --family generic --solver radius-sum";
    desk.lab(&format!("check --baseline base --update {small}")).ok();
    desk.lab(&format!("run --shard 1/1 --out 1 {small}")).ok();
    for (line, name) in [("check --baseline base", "base"), ("merge 1 --out out", "1/shard.txt")] {
        let text = desk.read(name);
        let clean = desk.lab(line).ok();
        for bytes in as_text(&text) {
            desk.write(name, bytes);
            assert_eq!(desk.lab(line).ok(), clean);
        }
        for bytes in [utf32(&text), utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)]
        {
            desk.write(name, bytes);
            desk.lab(line).refused(&["UTF-32", "byte order mark", "UTF-8"]);
        }
    }
}
