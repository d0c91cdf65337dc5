//! The values that several subcommands take.

use crate::{
    ai::Player,
    content::{Class, HeroClass, Pace},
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
