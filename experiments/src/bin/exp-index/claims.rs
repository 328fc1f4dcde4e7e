//! The page that gathers every claim which someone else made.

use crate::site::Site;

const OPENING: &str = "# What the tutorials claim, and what we found\n\n\
    Several tutorials on collision tests prompted this project. Each entry below paraphrases one \
    of their claims, and gives in bold the verdict that an experiment computed. The heading above \
    an entry links to that experiment's report, which has the method.";

/// claims.md and claims.html.
pub fn files(site: &Site) -> [(String, String); 2] {
    let mut blocks = vec![OPENING.to_owned()];
    for report in site.reports() {
        let mut claims = report.claims.iter().filter(|claim| !claim.source().is_empty()).peekable();
        if claims.peek().is_some() {
            blocks.push(format!("## [{}]({}/README.md)", report.question(), report.folder));
            let text = claims.map(|claim| claim.in_words()).collect::<Vec<_>>().join("\n\n");
            let terms: Vec<&str> = report.definitions_for(&text).collect();
            let terms = terms.join("\n");
            blocks.push(text);
            if !terms.is_empty() {
                blocks.push(format!("<details><summary>Terms</summary>\n\n{terms}\n\n</details>"));
            }
        }
    }
    let markdown = blocks.join("\n\n") + "\n";
    [site.page("claims", &site.body(&markdown, ""), ""), ("claims.md".to_owned(), markdown)]
}
