//! Why a subcommand failed, and the exit code that says so.

use std::{fmt, io, process::ExitCode};

use super::fighter::FighterError;
use crate::{
    ai::simulation::Stalled,
    content::{Escaped, ListError},
    exit::last_words,
    net::InvitationError,
    os::Audience,
    rules::SetupError,
    session::PeerError,
    store::{LoadError, WriteError},
    terminal::{Breakdown, warn},
};

/// A reason to stop.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// The arguments ask for something that cannot be.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Fighter(#[from] FighterError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Invitation(#[from] InvitationError),
    #[error(transparent)]
    Peer(PeerError),
    #[error(transparent)]
    List(#[from] ListError),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Log(#[from] WriteError),
    #[error(transparent)]
    Stalled(#[from] Stalled),
    #[error("there is no unfinished game to continue")]
    NothingToContinue,
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<Breakdown> for Failure {
    fn from(breakdown: Breakdown) -> Self {
        match breakdown {
            Breakdown::Output(error) => Self::Output(error),
            Breakdown::Peer(error) => Self::Peer(error),
        }
    }
}

impl Failure {
    /// The exit code for wrong usage.
    pub(super) const USAGE: u8 = 2;

    pub(super) fn usage(message: impl fmt::Display) -> Self {
        Self::Usage(message.to_string())
    }

    /// Tells the user, and gives the exit code.
    pub(super) fn report(self, audience: Audience) -> ExitCode {
        let message = format!("error: {}", Escaped(&self));
        match &self {
            // Whoever closed the pipe has read all that they wanted.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Usage(_) | Self::Fighter(_) | Self::Setup(_) | Self::Invitation(_) => {
                warn(message);
                ExitCode::from(Self::USAGE)
            }
            Self::List(_) if audience == Audience::Desktop => {
                let remedy = "Mend that file, or remove it to play with the built-in list.";
                last_words(&format!("{message}\n{remedy}"), audience);
                ExitCode::FAILURE
            }
            _ => {
                last_words(&message, audience);
                ExitCode::FAILURE
            }
        }
    }
}
