//! The values that several subcommands take.

use crate::{ai::Player, content::Class};

/// Parses `--class`.
pub(super) fn class(text: &str) -> Result<Class, &'static str> {
    let is_meant = |class: &Class| class.to_string().eq_ignore_ascii_case(text.trim());
    Class::ALL.into_iter().find(is_meant).ok_or("expected warrior or thief")
}

/// Parses `--players`.
pub(super) fn players(text: &str) -> Result<[Player; 2], String> {
    let (first, second) = text.split_once(',').ok_or("expected two players, as in human,master")?;
    let player = |text: &str| text.trim().parse::<Player>().map_err(|error| error.to_string());
    Ok([player(first)?, player(second)?])
}
