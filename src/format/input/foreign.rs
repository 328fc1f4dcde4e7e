//! Formats that hold ellipses but are no plain tables, and a way to read each.

use super::InputError;
use super::lines::Line;

const DS9: &str = "this is a DS9 region file, not a table. To read its ellipses and circles, if \
    they are in image coordinates: sed 's/#.*//' FILE | tr ';' '\\n' | sed -nE \
    's/.*ellipse\\((.*)\\).*/\\1/p; s/.*circle\\((.*),(.*)\\).*/\\1,\\2,\\2,0/p' | ellipse-lab \
    overlaps - --columns x,y,a,b,deg";

const LAMMPS: &str = "this is a LAMMPS dump, not a table. docs/guide/ellipsoids.md reads its \
    ellipsoids. If its columns are id, type, x, y, z, \
    the quaternion and the three diameters, and all lies in the xy plane: awk -v OFMT=%.17g \
    '/TIMESTEP/ { getline step } NF == 12 && !/ITEM/ { print step, $1, $3, $4, $10, $11, \
    $6*$6 - $9*$9, 2*$6*$9 }' FILE | ellipse-lab overlaps - --columns \
    step,id,x,y,width,height,ux,uy --group step";

const IPAC: &str = "this is an IPAC table, whose header and units are not read. If its lengths \
    share a unit, give the order of its columns, with _ for one to skip, as in: ellipse-lab \
    overlaps FILE --columns id,x,y,a,b,deg --from none";

const FITS_OR_VOTABLE: &str = "this is a FITS file or a VOTable; save its table as ECSV or CSV, or \
    have SExtractor write CATALOG_TYPE ASCII_HEAD";

/// Fails if a file that starts with these lines is of such a format.
/// An IPAC table can be read if its columns are given `in_order`.
pub fn check_is_table(seen: &[&Line], in_order: bool) -> Result<(), InputError> {
    for (line, text) in seen {
        let way = match text.trim() {
            text if text.starts_with("# Region file format: DS9") || is_ds9_ellipse(text) => DS9,
            text if text.starts_with("ITEM: ATOMS ") || text == "ITEM: TIMESTEP" => LAMMPS,
            text if is_ipac_types(text) && !in_order => IPAC,
            text if text.starts_with("SIMPLE  =") || text.starts_with("<VOTABLE") => {
                FITS_OR_VOTABLE
            }
            _ => continue,
        };
        return Err(InputError::new(*line, way));
    }
    Ok(())
}

/// For a file that could not be read: says so if it starts as XML, JSON or DXF does.
pub fn as_document(seen: &[&Line]) -> Option<InputError> {
    let mut written = seen.iter().map(|(line, text)| (*line, text.trim()));
    let (line, first) = written.find(|(_, text)| !text.is_empty())?;
    let format = match first.chars().next()? {
        '<' => "XML",
        '{' | '[' => "JSON",
        '0' | '9' if written.any(|(_, text)| text == "SECTION") => "DXF",
        _ => return None,
    };
    let fix = "write its ellipses to a CSV file, with columns such as x,y,a,b,deg";
    Some(InputError::new(line, format!("this is {format}, and not a table; {fix}")))
}

fn is_ds9_ellipse(text: &str) -> bool {
    let shape = text.split('#').next().unwrap_or_default().trim_end();
    let numbers = shape.strip_prefix("ellipse(").and_then(|rest| rest.strip_suffix(')'));
    numbers.is_some_and(|numbers| numbers.matches(',').count() >= 4 && !numbers.contains(')'))
}

/// Whether this is the second line of an IPAC header, which has each column's type.
fn is_ipac_types(text: &str) -> bool {
    const TYPES: [&str; 12] =
        ["double", "float", "real", "long", "int", "char", "date", "d", "f", "r", "i", "c"];
    let types = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    types.is_some_and(|types| {
        types.split('|').all(|name| TYPES.contains(&name.trim_matches([' ', '-'])))
    })
}
