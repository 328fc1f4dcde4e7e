//! Counts as they are stored: by name, leaving out those that are 0.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

use super::{Count, Counts};

/// Shard format 1 stored a bare list, in this order. It must never change.
const FORMAT_1_ORDER: [Count; 23] = [
    Count::Pairs,
    Count::Colliding,
    Count::Missed,
    Count::False,
    Count::Failed,
    Count::Unsupported,
    Count::CollidingAnswered,
    Count::SeparateAnswered,
    Count::BeyondRounding,
    Count::RelationsAnswered,
    Count::WrongRelation,
    Count::PointsAnswered,
    Count::WrongCount,
    Count::TruePoints,
    Count::ReportedPoints,
    Count::MissedPoints,
    Count::FalsePoints,
    Count::NumbersAnswered,
    Count::WrongNumber,
    Count::NotRight,
    Count::Unexcused,
    Count::SwapsAsked,
    Count::SwapChanged,
];

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named = Count::VARIANTS.iter().map(|&count| (count, self[count]));
        // Some formats need the length ahead.
        let not_zero: Vec<(Count, u64)> = named.filter(|&(_, value)| value > 0).collect();
        serializer.collect_map(not_zero)
    }
}

impl<'de> Deserialize<'de> for Counts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format cannot say whether a map or a list comes next.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(NamedOrListed)
        } else {
            deserializer.deserialize_map(NamedOrListed)
        }
    }
}

struct NamedOrListed;

impl<'de> Visitor<'de> for NamedOrListed {
    type Value = Counts;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "counts by name, or a list of {}", FORMAT_1_ORDER.len())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut named: A) -> Result<Counts, A::Error> {
        let mut counts = Counts::default();
        while let Some((count, value)) = named.next_entry::<Count, u64>()? {
            counts[count] = value;
        }
        Ok(counts)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut listed: A) -> Result<Counts, A::Error> {
        let mut counts = Counts::default();
        for (place, count) in FORMAT_1_ORDER.into_iter().enumerate() {
            counts[count] =
                listed.next_element()?.ok_or_else(|| Error::invalid_length(place, &self))?;
        }
        Ok(counts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of format 2, in the order of format 1.
    const NAMES: &str = "pairs colliding missed false failed unsupported colliding_answered \
                         separate_answered beyond_rounding relations_answered wrong_relation \
                         points_answered wrong_count true_points reported_points missed_points \
                         false_points numbers_answered wrong_number not_right unexcused \
                         swaps_asked swap_changed";

    fn read(json: &str) -> serde_json::Result<Counts> {
        serde_json::from_str(json)
    }

    #[test]
    fn each_place_of_format_1_has_its_name_in_format_2() {
        let listed: Vec<u64> = (1..=23).collect();
        let named: Vec<String> = NAMES
            .split(' ')
            .zip(&listed)
            .map(|(name, value)| format!("\"{name}\":{value}"))
            .collect();
        let named = format!("{{{}}}", named.join(","));
        let counts = read(&format!("{listed:?}")).unwrap();
        assert_eq!(serde_json::to_string(&counts).unwrap(), named);
        assert_eq!(read(&named).unwrap(), counts);
    }

    #[test]
    fn names_come_in_any_order_and_one_that_is_absent_is_0() {
        let mut expected = Counts::default();
        expected[Count::Pairs] = 9;
        expected[Count::Missed] = 2;
        assert_eq!(read(r#"{"missed": 2, "pairs": 9}"#).unwrap(), expected);
    }

    #[test]
    fn an_unknown_name_or_a_list_of_another_length_is_refused() {
        assert!(read(r#"{"mised": 2}"#).unwrap_err().to_string().contains("mised"));
        assert!(read(&format!("{:?}", [0; 22])).is_err());
        assert!(read(&format!("{:?}", [0; 24])).is_err());
    }
}
