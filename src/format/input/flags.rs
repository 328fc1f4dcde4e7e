//! Holds `--columns` and `--from` against a file's header.

use super::header::{Header, Request, normal_name};
use super::layout::Layout;
use super::{Columns, Scale};
use crate::format::text::excerpt;

/// Fails if `--columns` gives a column a role that does not exist.
pub fn check_roles(request: Request) -> Result<(), String> {
    let options = request.options;
    let given = match &options.columns {
        Columns::Usual => Vec::new(),
        Columns::Renamed(renamed) => renamed.iter().map(|(role, _)| role.clone()).collect(),
        Columns::Ordered(order) => order.clone(),
    };
    let mut known = [request.roles(), ["", "-", "id", "family"].map(String::from).into()].concat();
    if let Columns::Ordered(_) = options.columns {
        known.extend(options.group.iter().flat_map(|names| names.split(',')).map(normal_name));
        if let Some(Scale::Column(name)) = &options.scale {
            known.extend(["", "1", "2"].map(|suffix| normal_name(name) + suffix));
        }
    }
    match Header::in_order(&given, request).columns.iter().find(|it| !known.contains(&it.role)) {
        Some(column) => Err(format!(
            "--columns names {}, which is none of id, family, {} (or _ to skip one)",
            excerpt(&column.name),
            request.roles().join(", ")
        )),
        None => Ok(()),
    }
}

/// Fails if the header is a tool's that `--from` does not name, or lacks what `--columns` names.
pub fn check_header(Layout { header, tool, .. }: &Layout, request: Request) -> Result<(), String> {
    let options = request.options;
    // Whoever names another tool and the sizes too knows what the file is.
    let has_sizes =
        header.columns.iter().any(|it| it.is_chosen && ["a", "a1"].contains(&&*it.role));
    let is_settled = options.from_no_tool || options.from.is_some() && has_sizes;
    if let Some(tool) = tool.filter(|&tool| options.from != Some(tool) && !is_settled) {
        let scale =
            tool.0.needs_scale.map(|why| format!(". With that tool, {why}")).unwrap_or_default();
        return Err(format!(
            "this is the header that {tool} writes, and that tool has its own conventions for \
             sizes and angles; give --from {tool}, or --from none if another program wrote \
             it{scale}"
        ));
    }
    let Columns::Renamed(renamed) = &options.columns else { return Ok(()) };
    let mut places = Vec::new();
    // Of two files, only one may have the column to pass over.
    for (_, name) in renamed.iter().filter(|(role, _)| !role.is_empty()) {
        let place = header.require_named(name, "--columns")?;
        if places.contains(&place) {
            return Err(format!("--columns names {} twice", excerpt(name)));
        }
        places.push(place);
    }
    Ok(())
}
