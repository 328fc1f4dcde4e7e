//! `--junit`.

use crate::support::{Desk, adapter};

/// Each test as `suite/name`, and the text of its failure or error.
fn tests_in(desk: &Desk) -> Vec<(String, Option<String>)> {
    let xml = desk.read("junit.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let tests = document.descendants().filter(|node| node.has_tag_name("testcase"));
    let read = |test: roxmltree::Node| {
        let [suite, name] = ["classname", "name"].map(|it| test.attribute(it).unwrap());
        let reason = test
            .first_element_child()
            .map(|it| format!("{}: {}", it.tag_name().name(), it.text().unwrap()));
        (format!("{suite}/{name}"), reason)
    };
    tests.map(read).collect()
}

fn failed(desk: &Desk) -> Vec<String> {
    tests_in(desk)
        .into_iter()
        .filter(|(_, reason)| reason.is_some())
        .map(|(name, _)| name)
        .collect()
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("exact.sh", adapter("certified", "print $2"));
    desk.write("shortcut.sh", adapter("radius-sum", "print $2"));
    desk
}

const FLAGS: &str = "--junit junit.xml --form direction --family prolate,coincident --pairs 100";

#[test]
fn verify_writes_a_test_for_each_program_and_family() {
    let desk = desk();
    desk.lab(&format!("verify {FLAGS} --program old='sh shortcut.sh' --program new='sh exact.sh'"))
        .expect(1, &[]);
    assert_eq!(tests_in(&desk).len(), 6);
    assert_eq!(failed(&desk), ["old/all families", "old/prolate"]);
    let reason = tests_in(&desk).remove(0).1.unwrap();
    assert!(
        reason.starts_with("failure: ")
            && reason.contains("sent:  ")
            && reason.contains("radius sum")
    );
    desk.lab(&format!("verify {FLAGS} -- sh exact.sh")).ok();
    assert_eq!((tests_in(&desk).len(), failed(&desk).len()), (3, 0));
}

#[test]
fn check_writes_each_regression_under_its_family() {
    let desk = desk();
    desk.lab(&format!("check --baseline base --update {FLAGS} -- sh exact.sh")).ok();
    assert_eq!((tests_in(&desk).len(), failed(&desk).len()), (3, 0));
    desk.lab("check --baseline base --junit junit.xml -- sh shortcut.sh").expect(1, &[]);
    assert_eq!(failed(&desk), ["yours/all families", "yours/prolate"]);
    assert!(tests_in(&desk)[1].1.as_ref().unwrap().contains("was right and is now"));
}

#[test]
fn a_run_with_no_verdict_leaves_no_earlier_pass_standing() {
    let desk = desk();
    for (line, code, kind) in [
        (format!("verify {FLAGS} -- false"), 1, "failure: gave up"),
        (format!("verify {FLAGS} -- ./absent"), 2, "error: "),
        ("check --baseline absent --junit junit.xml".to_owned(), 2, "error: --baseline"),
    ] {
        desk.lab(&format!("verify {FLAGS} -- sh exact.sh")).ok();
        desk.lab(&line).expect(code, &[]);
        let [(_, Some(reason))] = &tests_in(&desk)[..] else { panic!("{line}") };
        assert!(reason.starts_with(kind), "{reason}");
    }
}

#[test]
fn a_users_text_stays_text_and_no_other_file_is_replaced() {
    let desk = desk();
    desk.write("pairs.csv", "family,x1,y1,a1,b1,x2,y2,a2,b2\n<a>&]]>,0,0,1,1,1,0,1,1\n");
    desk.write("crash.sh", "printf '\u{1}<b>\u{ffff}' >&2; exit 3");
    desk.lab("verify --input pairs.csv --junit junit.xml -- sh crash.sh").expect(1, &[]);
    assert_eq!(failed(&desk)[1], "yours/<a>&]]>");
    assert!(tests_in(&desk)[1].1.as_ref().unwrap().contains("<b>\u{fffd}"));
    for line in [
        "verify --input pairs.csv --junit pairs.csv -- sh exact.sh",
        "verify --junit exact.sh -- sh exact.sh",
        "verify --junit verify-report/summary.csv -- sh exact.sh",
        "verify --junit same.xml --cases ./same.xml -- sh exact.sh",
        "check --update --baseline new.txt --junit ./new.txt",
    ] {
        desk.lab(line).refused(&["--junit", "another name"]);
    }
}
