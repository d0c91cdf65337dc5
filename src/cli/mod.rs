//! The command line: its subcommands, their output and the exit code.

mod analysis;
mod args;
mod failure;
mod fighter;
mod friend;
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
    play::Play,
};
use crate::{
    content::Lists,
    exit,
    os::{self, Audience},
    store::Store,
    terminal::warn,
};

/// What a subcommand works with.
struct Context<'a> {
    store: &'a Store,
    lists: Lists,
    options: &'a Options,
}

/// Runs the program as its arguments ask.
pub fn run() -> ExitCode {
    if os::serve_alert() {
        return ExitCode::SUCCESS;
    }
    let args = match Args::try_parse() {
        Ok(args) => args,
        Err(error) => return explain(&error),
    };
    let audience = audience(&args);
    let store = Store::open(args.options.data_dir.clone());
    let result = dispatch(args, &store, audience);
    // A window has told its player already.
    let is_saved = exit::wind_up(&store, Audience::Terminal);
    let code = result.map_or_else(|failure| failure.report(audience), |()| ExitCode::SUCCESS);
    if is_saved { code } else { ExitCode::FAILURE }
}

fn audience(args: &Args) -> Audience {
    if args.options.text || !matches!(args.subcommand, None | Some(Subcommand::Play(_))) {
        return Audience::Terminal;
    }
    os::leave_own_console();
    Audience::of_a_window()
}

fn dispatch(
    Args { subcommand, ref options }: Args,
    store: &Store,
    audience: Audience,
) -> Result<(), Failure> {
    let (weapons, monsters) = (options.weapons.as_deref(), options.monsters.as_deref());
    // Loaded only where it is needed, so that a broken list cannot stand in the way of the rest.
    let context = || {
        Lists::load(weapons, monsters, &store.dir())
            .inspect(|lists| lists.notes.iter().for_each(warn))
            .map(|lists| Context { store, lists, options })
    };
    match subcommand {
        None => play::start(None, context()?, audience),
        Some(Subcommand::Play(Play::Replay { file })) if options.text => play::print_replay(&file),
        Some(Subcommand::Play(play)) => play::start(Some(play), context()?, audience),
        Some(Subcommand::Analysis(analysis)) => analysis.run(&context()?),
        Some(Subcommand::Weapons) => listings::weapons(&context()?),
        Some(Subcommand::Monsters) => listings::monsters(&context()?),
        Some(Subcommand::Heroes) => listings::heroes(store, options.json),
        Some(Subcommand::Codex) => listings::codex(options.json),
        Some(Subcommand::Licences) => listings::licences(),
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
    let printed = output::print(text.trim_end());
    printed.map_or_else(|failure| failure.report(Audience::Terminal), |()| ExitCode::SUCCESS)
}
