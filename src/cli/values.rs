//! The values that several subcommands take.

use crate::{
    content::{Class, HeroClass, Id, Pace, Player, tourney::TourneyRules},
    present::words::list_of,
};

/// Parses `--class`.
pub(super) fn class(text: &str) -> Result<Class, &'static str> {
    let is_meant = |class: &Class| class.to_string().eq_ignore_ascii_case(text.trim());
    Class::ALL.into_iter().find(is_meant).ok_or("expected warrior or thief")
}

/// The same for Delve.
pub(super) fn hero_class(text: &str) -> Result<HeroClass, &'static str> {
    text.trim().parse()
}

/// The same for two fighters, who may share one.
pub(super) fn hero_classes(text: &str) -> Result<[HeroClass; 2], &'static str> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    Ok([hero_class(first)?, hero_class(second)?])
}

/// Parses `--board`.
pub(super) fn board(text: &str) -> Result<Id, String> {
    let ids = || TourneyRules::built_in().boards.iter().map(|def| def.id);
    let found = ids().find(|id| id.to_string().eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| format!("expected one of {}", list_of(ids())))
}

/// Parses `--players`.
pub(super) fn players(text: &str) -> Result<[Player; 2], &'static str> {
    let (first, second) = text.split_once(',').ok_or("expected two players, as in human,master")?;
    Ok([first.trim().parse()?, second.trim().parse()?])
}

#[derive(clap::Args)]
pub(super) struct PaceFlag {
    /// Base HP 20 and base AC 10
    #[arg(long)]
    quick: bool,
}

impl PaceFlag {
    pub(super) fn get(&self) -> Pace {
        if self.quick { Pace::Quick } else { Pace::Classic }
    }
}
