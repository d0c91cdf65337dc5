//! Tests that drive the library and the binary from outside. They are one program, because each
//! test program links all of Bevy.

mod analysis;
mod arguments;
mod coming_back;
mod imports;
mod leaving;
mod library;
mod licences;
mod lists;
mod menus;
mod network;
mod released;
mod sandbox;
mod saves;
mod text_play;
mod tourney;
#[cfg(target_os = "linux")]
mod window;

#[cfg(target_os = "linux")]
#[path = "../rig/mod.rs"]
pub mod rig;
