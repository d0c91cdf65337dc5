//! What differs between operating systems. All of the crate's `unsafe` code is in here.

mod signals;

pub(crate) use signals::on_stop_request;
