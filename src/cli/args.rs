//! The arguments. Their doc comments are the text of `--help`.

use super::{analysis::Analysis, options::Options, play::Play};

const EXAMPLES: &str = "\
FIGHTER is the name of a saved or ready-made hero, or [Name=]STR/DEX/CON:Weapon.

Examples:
  groanhold                                the main menu, in a window
  groanhold --text                         the same in the terminal
  groanhold duel Ada=5/5/0:Longsword Sigrun --quick --players human,master
  groanhold dungeon 8 4 --class thief --seed 7
  groanhold delve --daily
  groanhold tourney Ada=5/3/2:Spear Sigrun --class thief,warrior --players human,master
  groanhold host tourney Sigrun --class thief --relay public
  groanhold join nearby Ada=5/3/2:Spear --class scholar
  groanhold odds 5/5/0:Longsword 3/6/1:Greataxe
  groanhold simulate dungeon --class warrior --policy run --games 1000
  groanhold --weapons armoury.csv weapons --json

Exit codes: 0 done, 1 a file, the machine or the network failed, 2 wrong usage.";

#[derive(clap::Parser)]
#[command(name = "groanhold", version, about, after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    pub(super) subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub(super) options: Options,
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    #[command(flatten)]
    Play(Play),
    #[command(flatten)]
    Analysis(Analysis),
    /// List the weapons in use
    Weapons,
    /// List the dungeon's monsters
    Monsters,
    /// List the saved heroes
    Heroes,
    /// Print all of Delve's classes, moves, relics, monsters, events and feats
    Codex,
    /// Print the licences of the libraries and fonts in this program
    #[command(alias = "licenses")]
    Licences,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_example_in_the_help_parses() {
        let examples = EXAMPLES.lines().filter(|line| line.starts_with("  groanhold"));
        for example in examples.filter_map(|line| line.trim().split("  ").next()) {
            let parsed = Args::command().try_get_matches_from(example.split(' '));
            assert!(parsed.is_ok(), "{example}");
        }
    }
}
