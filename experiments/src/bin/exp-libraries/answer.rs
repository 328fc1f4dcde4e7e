//! The page's opening, and its claim on each question.

use ellipse_lab::report::{Claim, words};

use crate::entry::Question;
use crate::measure::{Measured, Row};
use crate::score::Rule;

/// The bold answer, and what a reader needs to follow the picture.
pub fn opening(measured: &Measured) -> String {
    let mut outside: Vec<&Row> = measured.rows.iter().collect();
    outside.retain(|row| row.entry.is_ranked() && !row.entry.is_ours());
    let libraries: Vec<&[&Row]> =
        outside.chunk_by(|left, right| left.library.name == right.library.name).collect();
    let sound = libraries.iter().filter(|rows| !rows.iter().any(|row| row.has_defect()));
    let sound: Vec<String> = sound.map(|rows| words::code(rows[0].library.name)).collect();
    let tested = format!(
        "We tested solvers taken from or built on {} outside {}",
        libraries.len(),
        if libraries.len() == 1 { "library" } else { "libraries" },
    );
    let error = "a wrong answer that rounding cannot explain";
    let answer = match sound.len() {
        _ if libraries.is_empty() => format!("This run tests only our own methods, for {error}"),
        0 => format!("{tested}, and each gave {error}"),
        all if all == libraries.len() => format!("{tested}, and none gave {error}"),
        _ => format!("{tested}, and all but those of {} gave {error}", words::list(sound)),
    };
    format!(
        "**{answer}.** We call such an answer a *defect*. We compared each library's answers, and \
         those of our own methods, with exact arithmetic. An *entry* is one library or method at \
         one setting. Where an answer must be right, choose an entry that is marked \"none\" \
         below, and for roots look at the strict rule."
    )
}

/// Whether some outside library answers `question` with no defect. `None` if none was asked.
pub fn claim(measured: &Measured, question: Question) -> Option<Claim> {
    let mut rows = measured.ranked(question);
    rows.retain(|row| !row.entry.is_ours());
    let rule = Rule::strictest_for(question);
    let on_hard = |row: &Row| row.hard().share(rule);
    let best = rows.iter().min_by(|left, right| on_hard(left).total_cmp(&on_hard(right)))?;

    let task = match question {
        Question::Verdict => "tell whether two ellipses collide",
        Question::Points => "find the intersection points of two ellipses",
        Question::Area => "find the area that two ellipses share",
        Question::Roots => "find the real roots of a quartic",
    };
    let names = |keep: &dyn Fn(&Row) -> bool| {
        words::list(rows.iter().filter(|row| keep(row)).map(|row| words::code(row.entry.name)))
    };
    let verdict = match names(&|row| !row.has_defect()) {
        none if none.is_empty() => "no, none that we tried".to_owned(),
        names => format!("yes, we found no defect in {names}"),
    };
    let inputs = question.inputs();
    let by_rule = if rule == Rule::Strict { " and by the strict rule" } else { "" };
    let evidence = match names(&|row| row.ordinary().share(rule) > 0.0) {
        none if none.is_empty() => "no outside entry has a defect".to_owned(),
        names => format!("we found defects in {names}"),
    };
    let hard = best.hard().rate(rule);
    let by_search = match hard.count == 0 && best.search.defect.is_some() {
        true => ", although a search found one",
        false => "",
    };
    let hard = format!(
        "the best outside entry is {}, with {} {inputs}{by_search}",
        words::code(best.entry.name),
        match hard.count {
            0 => format!("no defect on {}", words::count(hard.out_of)),
            _ => format!("a defect on {}", words::counts(hard)),
        }
    );
    let claim = Claim::new(
        &format!("Can an outside library {task} with no defect?"),
        &verdict,
        &format!("on ordinary {inputs}{by_rule}, {evidence}"),
    );
    Some(claim.on_hard_inputs(&hard))
}

/// Our own root finders by both rules. `rows` are all the root finders. `None` if none is ours.
pub fn on_our_root_finders(rows: &[&Row]) -> Option<Claim> {
    let ours: Vec<&Row> = rows.iter().copied().filter(|row| row.entry.is_ours()).collect();
    let name = |row: &Row| words::code(row.entry.name);
    let faulty = words::list(ours.iter().filter(|row| row.has_defect()).map(|row| name(row)));
    let verdict = match ours.iter().map(|row| row.all().defects).max()? {
        _ if faulty.is_empty() => "no".to_owned(),
        0 => format!("yes, in {faulty}, but only by the strict rule"),
        _ => format!("yes, in {faulty}"),
    };
    let sentence = |row: &&Row| {
        let [lenient, strict] = [Rule::Lenient, Rule::Strict].map(|rule| row.all().rate(rule));
        match [lenient.count, strict.count] {
            [0, 0] => format!("{} has no defect by either rule", name(row)),
            _ => format!(
                "{} fails the lenient rule on {} quartics, and the strict rule on {}",
                name(row),
                words::counts(lenient),
                words::share(strict)
            ),
        }
    };
    let mut sentences: Vec<String> = ours.iter().map(sentence).collect();
    let on_ordinary = |row: &Row| row.ordinary().strict_defects;
    let worst = rows.iter().max_by_key(|row| on_ordinary(row))?;
    if worst.entry.is_ours() && on_ordinary(worst) > 0 {
        let last = name(worst);
        sentences.push(format!("On ordinary quartics alone, the strict rule ranks {last} last"));
    }
    Some(Claim::new("Are there defects in our own root finders?", &verdict, &sentences.join(". ")))
}
