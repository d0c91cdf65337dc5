//! The options that every subcommand takes. Their doc comments are the text of `--help`.

use std::path::PathBuf;

use crate::{net::Bind, rules::Seed, store::Speed};

// These may come before or after the subcommand.
#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub(super) struct Options {
    /// Play in the terminal
    #[arg(long, global = true)]
    pub(super) text: bool,
    /// Roll the same dice every time
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = seed, allow_negative_numbers = true)]
    pub(super) seed: Option<Seed>,
    /// Keep heroes, saves, replays and settings in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
    /// Use the weapons of this CSV file
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) weapons: Option<PathBuf>,
    /// Use the monsters of this CSV file in the dungeon
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) monsters: Option<PathBuf>,
    /// Write the log to this file
    #[arg(long, global = true, value_name = "FILE")]
    pub(super) log: Option<PathBuf>,
    /// How fast play is shown: slow, normal, fast or instant
    #[arg(long, global = true, value_parser = |text: &str| text.trim().parse::<Speed>())]
    pub(super) speed: Option<Speed>,
    /// Reach a friend through this one address of your computer; a loopback address keeps to the computer
    #[arg(long, global = true, value_name = "ADDRESS")]
    pub(super) bind: Option<Bind>,
    /// Print lists and figures as JSON
    #[arg(long, global = true)]
    pub(super) json: bool,
}

fn seed(text: &str) -> Result<Seed, String> {
    text.parse().map(Seed).map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}
