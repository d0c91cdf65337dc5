//! Chances in words.

/// The caveat on exact odds between weapons that do not reach equally far.
pub(crate) const TOE_TO_TOE: &str =
    "The ranges differ, and these figures assume a toe-to-toe fight.";

/// A chance as a percentage, never rounded to a certainty that it is not.
pub(crate) fn percent(chance: f64) -> String {
    const CERTAIN: f64 = 1e-9;
    match (chance * 100.0).round() {
        0.0 if chance > CERTAIN => "<1%".to_owned(),
        100.0 if chance < 1.0 - CERTAIN => ">99%".to_owned(),
        rounded => format!("{}%", rounded.abs()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainties_show_as_certain() {
        assert_eq!(
            [0.0, 0.001, 0.5725, 0.999, 1.0].map(percent),
            ["0%", "<1%", "57%", ">99%", "100%"]
        );
    }
}
