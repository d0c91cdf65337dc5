//! The audio device. No one library builds everywhere with only a C compiler, so there are two.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::Device;
#[cfg(windows)]
pub(super) use windows::Device;
