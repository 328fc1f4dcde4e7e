//! The findings of a quick run, and the committed report. The sound world is also held
//! to its conservation laws, and the taught one to its recipe.

use clap::{Args, Command, FromArgMatches};
use ellipse_lab::family::Draw;
use ellipse_lab_experiments::testing::{Report, full_run, number, quick_report, refusal, verdicts};

use crate::EXPERIMENT;
use crate::body::{Arena, Body};
use crate::broad::{all_pairs, grid_pairs};
use crate::flags::Flags;
use crate::history::History;
use crate::measure::measure;
use crate::page::page;
use crate::rules::Rules;
use crate::sound::Jammed;

const BOX: Arena = Arena { size: [500.0, 400.0], gravity: 0.0 };

#[test]
fn the_report_finds_the_taught_faults_and_none_in_the_sound_world() {
    let report = quick_report(&EXPERIMENT, &[]);
    for row in report.rows("summary.csv") {
        let is_taught = row["world"] == "taught";
        for fault in ["parting", "longest_cling", "frames_overlapping", "through_walls"] {
            assert_eq!(number(&row, fault) > 0.0, is_taught, "{fault} in {row:?}");
        }
        assert_eq!(
            number(&row, "worst_drift") > 1e-12,
            is_taught && number(&row, "gravity") > 0.0,
            "{row:?}"
        );
    }
    for row in report.rows("tunnelling.csv") {
        // A swept contact is a chord of the circle of radius 20, and a frame lands in it with
        // chance chord / speed.
        let speed = number(&row, "speed");
        let missed = number(&row, "missed") / number(&row, "contacts");
        match row["world"].as_str() {
            "sound" => assert_eq!(missed, 0.0),
            _ if speed >= 40.0 => {
                assert!(
                    (missed - (1.0 - 10.0 * std::f64::consts::PI / speed)).abs() < 0.05,
                    "{row:?}"
                )
            }
            _ => assert!(missed < 0.15, "{row:?}"),
        }
    }
    let lost: Vec<f64> =
        report.rows("coincident.csv").iter().map(|row| number(row, "balls_lost_to_nan")).collect();
    assert_eq!(lost, [2.0, 0.0, 2.0, 0.0, 0.0, 0.0]);
    let expected = ["holds", "false, if energy must be conserved", "holds", "false", "false"];
    assert_eq!(verdicts(&report)[..5], expected);
    let crowds = report.rows("broad_phase.csv");
    assert!(crowds.iter().all(|row| row["same_as_all_pairs"] != "false"));
    assert!(report.text("animation.svg").contains("<animate "));
    let still = report.text("thumbnail.svg");
    assert!(still.contains("<circle ") && !still.contains("<animate "));
}

#[test]
fn the_flags_set_the_world_and_the_same_flags_give_the_same_trace() {
    let flags =
        ["--width", "200", "--height", "100", "--balls", "7", "--frames", "333", "--pairs", "10"];
    let [first, second] = [(); 2].map(|()| quick_report(&EXPERIMENT, &flags));
    assert_eq!(first.text("trace.csv"), second.text("trace.csv"));
    assert!(
        first.rows("summary.csv").iter().all(|row| row["frame"] == "333" && row["balls"] == "7")
    );
    for flags in [["--gravity", "nan"], ["--gravity", "-1"], ["--width", "5"], ["--frames", "0"]] {
        assert!(refusal(&EXPERIMENT, &flags).contains(flags[0]));
    }
}

#[test]
fn the_sound_world_conserves_energy_and_keeps_its_balls_apart_and_inside() {
    for (seed, size, gravity) in
        [(1, [500.0, 400.0], 0.0), (2, [500.0, 400.0], 0.5), (3, [120.0, 150.0], 2.0)]
    {
        let totals =
            History::run(Rules::Sound, Arena { size, gravity }, 50, 1500, seed).unwrap().totals;
        assert!(totals.exchanges > 1000 && totals.balls > 20, "{totals:?}");
        assert!(totals.worst_drift < 1e-12 && totals.momentum_error < 1e-14, "{totals:?}");
        assert!(totals.deepest_overlap < 1e-9 && totals.deepest_in_wall < 1e-9, "{totals:?}");
        assert_eq!((totals.parting, totals.lost), (0, 0));
    }
}

#[test]
fn away_from_the_walls_the_sound_world_conserves_momentum_and_angular_momentum() {
    let mut draw = Draw::new(1, "cluster", 1, 0);
    let mut ball = |place: u32| {
        let position = [place % 6, place / 6].map(|step| 5e3 + 32.0 * f64::from(step));
        let velocity = [(); 2].map(|()| draw.uniform(-9.0, 9.0));
        Body {
            position,
            velocity,
            radius: draw.uniform(5.0, 15.0),
            mass: draw.log_uniform(0.1, 10.0),
        }
    };
    let mut bodies: Vec<Body> = (0..36).map(&mut ball).collect();
    let momenta = |bodies: &[Body]| {
        bodies.iter().fold(
            [0.0; 3],
            |[px, py, spin], &Body { position: [x, y], velocity: [vx, vy], mass, .. }| {
                [px + mass * vx, py + mass * vy, spin + mass * ((x - 5e3) * vy - (y - 5e3) * vx)]
            },
        )
    };
    let before = momenta(&bodies);
    let open = Arena { size: [1e4; 2], gravity: 0.0 };
    let collisions: usize =
        (0..60).map(|_| Rules::Sound.step(&mut bodies, &open).unwrap().pairs.len()).sum();
    assert!(collisions > 20);
    assert!(
        before
            .iter()
            .zip(momenta(&bodies))
            .all(|(before, after)| (before - after).abs() < 1e-10 * before.abs())
    );
}

#[test]
fn a_sound_collision_and_a_sound_bounce_are_those_of_the_textbook() {
    // The radii sum to 16, so that every step is exact.
    let heavy = Body { mass: 3.0, radius: 6.0, ..Body::standard([118.0, 100.0], [0.0; 2]) };
    let mut bodies = [Body::standard([100.0, 100.0], [4.0, 0.0]), heavy];
    Rules::Sound.step(&mut bodies, &BOX).unwrap();
    assert_eq!(
        bodies.map(|body| (body.position[0], body.velocity[0])),
        [(101.0, -2.0), (119.0, 2.0)]
    );

    // It falls a quarter of a pixel in half the frame, and is back at rest by the end.
    let mut dropped = [Body::standard([100.0, 389.75], [0.0; 2])];
    Rules::Sound.step(&mut dropped, &Arena { gravity: 2.0, ..BOX }).unwrap();
    assert_eq!(dropped, [Body::standard([100.0, 389.75], [0.0; 2])]);
}

#[test]
fn a_ball_at_rest_on_the_floor_is_an_error_and_not_a_hang() {
    let mut resting = [Body::standard([100.0, 390.0], [0.0; 2])];
    assert_eq!(Rules::Sound.step(&mut resting, &Arena { gravity: 1.0, ..BOX }).err(), Some(Jammed));
}

#[test]
fn the_taught_pass_turns_back_balls_that_are_parting() {
    let mut bodies =
        [Body::standard([100.0, 100.0], [-1.0, 0.0]), Body::standard([114.0, 100.0], [1.0, 0.0])];
    assert_eq!(Rules::Taught.step(&mut bodies, &BOX).unwrap().parting, [[0, 1]]);
    assert_eq!(
        bodies,
        [Body::standard([97.0, 100.0], [1.0, 0.0]), Body::standard([117.0, 100.0], [-1.0, 0.0])]
    );
}

#[test]
fn the_grid_finds_exactly_the_pairs_that_checking_all_of_them_finds() {
    let mut found = 0;
    for index in 0..300 {
        let mut draw = Draw::new(1, "crowds", 1, index);
        let count = draw.integer(0, 150);
        let margin = draw.pick([0.0, 0.0, 10.0, 1e4]);
        // Multiples of 10 make exact contacts and coincident centres;
        // one long side makes a sparse strip.
        let sides = [draw.pick([0, 5, 30, 1_000_000]), draw.pick([0, 5, 30])];
        let mut ball = |_| Body {
            radius: draw.pick([5.0, 10.0, 10.0, 15.0]),
            ..Body::standard(
                sides.map(|side| 10.0 * f64::from(draw.integer(-side, side))),
                [0.0; 2],
            )
        };
        let bodies: Vec<Body> = (0..count).map(&mut ball).collect();
        let pairs = all_pairs(&bodies, margin);
        assert_eq!(grid_pairs(&bodies, margin), pairs);
        found += pairs.len();
    }
    assert!(found > 10_000);
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    let options = full_run("balls");
    let no_flags = Flags::augment_args(Command::new("exp-balls")).get_matches_from(["exp-balls"]);
    let flags = Flags::from_arg_matches(&no_flags).unwrap();
    let committed = Report::committed("balls");
    let mut measured = measure(&options, &flags).unwrap();
    for search in &mut measured.searches {
        let row = committed.row("timings.csv", &[("balls", &search.balls.to_string())]);
        search.grid.median = number(&row, "grid_ns");
        if let Some((all_pairs, _)) = &mut search.all {
            all_pairs.median = number(&row, "all_pairs_ns");
        }
    }
    committed.assert_holds(&page(&measured, &options, &flags).unwrap().files(), &[]);
}
