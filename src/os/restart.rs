//! Starting the program afresh, for what a process can do only once.

use std::{convert::Infallible, env, io, process::Command};

/// Runs this program again in this one's place, with one more environment variable.
pub(crate) fn restart_with(variable: &str, value: &str) -> io::Result<Infallible> {
    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1)).env(variable, value);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    std::process::exit(command.status()?.code().unwrap_or(1))
}
