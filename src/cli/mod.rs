//! The command line: its subcommands, their output and the exit code.

mod analysis;
mod args;
mod failure;
mod fighter;
mod listings;
mod options;
mod output;
mod play;
mod values;

use std::process::ExitCode;

use clap::Parser;

use self::{
    args::{Args, Subcommand},
    failure::Failure,
    options::Options,
};
use crate::{
    content::Lists,
    rules::Seed,
    store::Store,
    terminal::{tell_notices, warn},
};

/// What a subcommand works with.
struct Context {
    store: Store,
    lists: Lists,
    seed: Option<Seed>,
    json: bool,
}

impl Context {
    fn load(store: &Store, options: &Options) -> Result<Self, Failure> {
        let (weapons, monsters) = (options.weapons.as_deref(), options.monsters.as_deref());
        let lists = Lists::load(weapons, monsters, store.dir())?;
        Ok(Self { store: store.clone(), lists, seed: options.seed, json: options.json })
    }
}

/// Runs the program as its arguments ask.
pub fn run() -> ExitCode {
    let Args { subcommand, options } = match Args::try_parse() {
        Ok(args) => args,
        Err(error) => return explain(&error),
    };
    let store = Store::open(options.data_dir.clone());
    let result = dispatch(subcommand, &options, &store);
    store.flush();
    tell_notices(&store);
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(
    subcommand: Option<Subcommand>,
    options: &Options,
    store: &Store,
) -> Result<(), Failure> {
    // Loaded only where it is needed, so that a broken list cannot stand in the way of the rest.
    let context = || Context::load(store, options);
    match subcommand {
        None => play::start(None, context()?, options),
        Some(Subcommand::Play(play::Play::Replay { file })) if options.text => {
            play::print_replay(&file)
        }
        Some(Subcommand::Play(play)) => play::start(Some(play), context()?, options),
        Some(Subcommand::Analysis(analysis)) => analysis.run(&context()?),
        Some(Subcommand::Weapons) => listings::weapons(&context()?),
        Some(Subcommand::Monsters) => listings::monsters(&context()?),
        Some(Subcommand::Heroes) => listings::heroes(store, options.json),
    }
}

/// Prints help, the version or a usage error.
fn explain(error: &clap::Error) -> ExitCode {
    let text = error.render().to_string();
    if error.use_stderr() {
        // Line by line through `warn`, because the text repeats what was typed.
        text.lines().for_each(warn);
        return ExitCode::from(Failure::USAGE);
    }
    output::print(text.trim_end()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
