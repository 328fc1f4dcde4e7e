//! A text encoding that the user names.

use std::fmt;
use std::str::FromStr;

/// A file's encoding. It parses from its label in the WHATWG Encoding Standard,
/// such as `windows-1251` or `shift_jis`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| {
            "give an encoding such as utf-8, windows-1251, iso-8859-2, shift_jis, gbk or euc-kr"
                .to_owned()
        })
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0.name())
    }
}
