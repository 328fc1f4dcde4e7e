pub fn describe(_: &crate::Pair) -> String {
    String::new()
}
