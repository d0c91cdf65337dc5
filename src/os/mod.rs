//! What differs between operating systems. All of the crate's `unsafe` code is in here.

mod alert;
mod console;
mod files;
mod keyboard;
mod restart;
mod signals;
mod spool;

pub(crate) use alert::{alert, serve_alert};
pub(crate) use console::{Audience, leave_own_console};
pub(crate) use files::{create_private_dir, patiently, sync};
pub(crate) use keyboard::key_letters;
pub(crate) use restart::restart_with;
pub(crate) use signals::on_stop_request;
pub(crate) use spool::Spool;
