//! The comparison's failing pairs, as links to the playground.
//!
//! `ellipse-lab run` writes that report into any folder, so its own page cannot have such links.

use std::collections::BTreeMap;
use std::path::Path;

use ellipse_lab::Pair;
use ellipse_lab::internals::typed_ellipse;
use ellipse_lab::report::words;
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::playground::address;

use crate::site::Site;

pub const FOLDER: &str = "comparison";

const OPENING: &str = "# The failing pairs of the comparison\n\n\
    Each link opens a pair in the playground. These are the rows of [failures.csv](failures.csv), \
    which has each solver's worst pairs in [the comparison](README.md), for each family and kind \
    of fault. An error is *rounding* if the answer would be right for some input within 100 ulps \
    of the given one, and otherwise it is a *defect*. The *gap* is how far the pair is from just \
    touching, as a fraction of its size. The playground has every solver but `reference-1ulp`.";

type Row = BTreeMap<String, String>;

/// failures.html.
pub fn page(site: &Site, root: &Path) -> Result<(String, String), Failure> {
    let path = root.join(FOLDER).join("failures.csv");
    let unreadable = || format!("cannot read {}; run its experiment again", path.display());
    let rows = csv::Reader::from_path(&path).and_then(|it| it.into_deserialize().collect());
    let rows: Vec<Row> = rows.map_err(|_| unreadable())?;
    let mut markdown = format!("{OPENING}\n");
    for own in rows.chunk_by(|left, right| left.get("solver") == right.get("solver")) {
        let lines = own.iter().map(line).collect::<Option<String>>().ok_or_else(unreadable)?;
        markdown += &format!(
            "\n<details><summary>{}</summary>\n\n| pair | fault | cause | gap |\n\
             |---|---|---|---|\n{lines}\n</details>\n",
            own[0]["solver"]
        );
    }
    Ok(site.page("failures", &site.body(&markdown, FOLDER), ""))
}

fn line(row: &Row) -> Option<String> {
    let ellipse = |which: u8| {
        let cell = |name| row.get(&format!("{name}{which}")).cloned();
        let cells: Option<Vec<String>> =
            ["x", "y", "a", "b", "ux", "uy"].map(cell).into_iter().collect();
        typed_ellipse(&cells?.join(" ")).ok()
    };
    let address = address(&Pair::new(ellipse(1)?, ellipse(2)?), row.get("solver")?);
    let [id, fault, cause] = [row.get("id")?, row.get("fault")?, row.get("cause")?];
    let gap = words::number(row.get("gap")?.parse().ok()?);
    Some(format!("| [{id}]({address}) | {fault} | {cause} | {gap} |\n"))
}

/// The comparison's Markdown, with a link after each command that explains a pair.
pub fn with_links(markdown: &str) -> String {
    let mut solver = "";
    let with_link = |block| {
        if let Some(names) = str::strip_prefix(block, "<details><summary>The worst pair of ") {
            solver = names.split([' ', ',', '<']).next().unwrap_or_default();
        }
        let Some(pair) = explained(block) else { return block.to_owned() };
        let address = address(&pair, std::mem::take(&mut solver));
        format!(
            "{block}\n\n[Open this pair in the playground]({address}), or see \
             [all the failing pairs](../failures.html)."
        )
    };
    markdown.split("\n\n").map(with_link).collect::<Vec<_>>().join("\n\n")
}

/// The pair in a block of code that is `ellipse-lab explain "FIRST" "SECOND"`.
fn explained(block: &str) -> Option<Pair> {
    let arguments = block.strip_prefix("```\nellipse-lab explain ")?;
    let mut quoted = arguments.split('"').skip(1).step_by(2);
    let mut ellipse = || typed_ellipse(quoted.next()?).ok();
    Some(Pair::new(ellipse()?, ellipse()?))
}
