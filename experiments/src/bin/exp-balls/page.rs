//! The report of `exp-balls`: its opening, its sections in order, and its method.

use ellipse_lab::report::words::count;
use ellipse_lab::report::{Figure, Page, Term};
use ellipse_lab_experiments::shared::animation::animate;
use ellipse_lab_experiments::{Failure, Options};

use crate::QUESTION;
use crate::body::RADIUS;
use crate::claims::{self, CONSERVED, STUCK};
use crate::flags::Flags;
use crate::history::{ARRIVAL, FILMED, History, NEGLIGIBLE, RADII, TOP_SPEED};
use crate::measure::Measured;
use crate::rules::Rules;
use crate::runs_page::{add_table, energy_plot, faults_plot, name};
use crate::scenarios_page::{add_broad_phase, add_coincident, add_tunnelling};

/// Two panels of the animation fit side by side on a phone.
const PANEL_WIDTH: f64 = 172.0;

const WORDS: [[&str; 2]; 4] = [
    ["frame", "one time step of a simulation"],
    ["energy", "the balls' kinetic energy, plus their potential energy above the floor"],
    ["rounding", "the tiny error that floating-point arithmetic makes in each operation"],
    ["tunnelling", "passing through another ball between two frames, so that no collision is seen"],
];

pub fn page(measured: &Measured, options: &Options, flags: &Flags) -> Result<Page, Failure> {
    let &Measured { frames, ref runs, ref scenarios, ref searches } = measured;
    let [taught, sound, taught_falling, sound_falling] = std::array::from_fn(|i| &runs[i].totals);

    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "**{}** The tutorial moves every ball by a whole frame, and then pushes apart the pairs \
         that overlap. We rebuilt its simulation, and ran it beside our own, which computes the \
         moment of each contact and advances from one contact to the next. If you need gravity, \
         fast balls or no overlap, advance from contact to contact.",
        claims::answer(taught, taught_falling)
    ));
    add_animation(&mut page, runs, frames);

    page.heading("Energy and momentum")
        .claims([claims::perfect(taught), claims::gravity(taught_falling)])
        .figure("drift.svg", "The change in energy during each run", energy_plot(runs)?)
        .add_claim(claims::unequal_masses([sound, sound_falling]));
    page.heading("Overlapping and sticking")
        .add_claim(claims::no_overlap(taught))
        .text(&format!(
            "The tutorial bounces any two balls that overlap, even if they are already moving \
             apart. That sends them towards each other again. We call a pair stuck if it is turned \
             back in this way and collides in at least {STUCK} frames in a row."
        ))
        .add_claim(claims::no_sticking(taught))
        .figure("faults.svg", "Overlaps and wrong bounces during each run", faults_plot(runs)?);
    add_table(&mut page, runs);
    add_tunnelling(&mut page, scenarios)?;
    add_coincident(&mut page, scenarios);
    add_broad_phase(&mut page, searches)?;
    add_method(&mut page, flags, frames);

    let &Flags { width, height, balls, gravity, .. } = flags;
    let own = format!(
        "--width {width} --height {height} --balls {balls} --frames {frames} --gravity {gravity}"
    );
    page.glossary(WORDS.map(|[word, meaning]| Term::word(word, meaning)))
        .reproduced_by(&format!("{} {own}", options.command()));
    Ok(page)
}

fn add_animation(page: &mut Page, runs: &[History], frames: u32) {
    let panels = |shown: usize| {
        runs.iter().map(move |run| {
            let film = &run.film[run.film.len().saturating_sub(shown)..];
            animate(film, run.arena.size, PANEL_WIDTH, 3.0).captioned(&name(run))
        })
    };
    let explanation = format!(
        "Each box replays the last {} frames of a run of {} frames.",
        FILMED.min(frames),
        count(frames.into())
    );
    let title = "The tutorial's simulation and ours";
    let figure = Figure::new(title, &explanation, panels(FILMED as usize));
    page.figure("animation.svg", "Balls in a box, without and with gravity", figure)
        .thumbnail(&Figure::new(title, "", panels(1)), &[2, 3]);
}

fn add_method(page: &mut Page, flags: &Flags, frames: u32) {
    let &Flags { width, height, balls, gravity, .. } = flags;
    let [least, most] = RADII;
    let [taught, sound] = Rules::BOTH.map(Rules::name);
    page.heading("Method")
        .text(&format!(
            "Each run lasts {} frames, in a box of {width} by {height} pixels that starts empty. A \
             new ball appears in one frame of {ARRIVAL} on average, until there are {balls}. It \
             starts with a speed of up to {TOP_SPEED} pixels per frame along each axis. Where \
             there is gravity, it adds {gravity} pixels per frame to the downward speed in each \
             frame.",
            count(frames.into())
        ))
        .text(&format!(
            "**The tutorial's simulation** is called `{taught}` in the CSV files. Its balls have a \
             radius of {RADIUS} pixels and equal masses, and a new ball may appear on top of \
             others. Each frame adds gravity and moves every ball. A ball that has crossed a wall \
             is put back against that wall and reflected. One pass then visits each pair in turn. \
             If the two balls overlap, the pass moves them apart about their midpoint at once, and \
             exchanges their velocities along the line between their centres."
        ))
        .text(&format!(
            "**Our simulation** is called `{sound}` in the CSV files. Its balls have radii from \
             {least} to {most} pixels and unequal densities, and a new ball appears only where \
             there is room. The balls follow exact parabolas from one contact to the next. Two \
             balls bounce elastically, and only if they are approaching each other. A grid finds \
             the pairs that can meet during a frame."
        ))
        .text(&format!(
            "A change in energy is measured against the total energy that the balls had when they \
             appeared. A change in a pair's momentum is measured against the sum of the magnitudes \
             of the two balls' momenta. We treat a relative change under {CONSERVED:e}, or an \
             overlap under {NEGLIGIBLE:e} pixels, as rounding."
        ));
}
