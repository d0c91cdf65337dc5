//! Shrinks a release build for Linux by a tenth, with options that only some systems can take.

use std::{env, fs, path::Path, process::Command};

const LINKER_OPTIONS: [&str; 2] = [
    // Packs the table of relocations. Loading it needs glibc 2.36.
    "-Wl,-z,pack-relative-relocs",
    // Keeps one copy of identical functions. GNU ld does not know it.
    "-Wl,--icf=all",
];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let setting = |name| env::var(name).unwrap_or_default();
    let is_for_this_linux =
        setting("CARGO_CFG_TARGET_OS") == "linux" && setting("TARGET") == setting("HOST");
    if is_for_this_linux && setting("PROFILE") == "release" {
        for option in LINKER_OPTIONS.into_iter().filter(|it| works_here(it) == Some(true)) {
            println!("cargo::rustc-link-arg-bins={option}");
        }
    }
}

/// Whether an empty program links with `option`, and then runs.
fn works_here(option: &str) -> Option<bool> {
    let program = Path::new(&env::var_os("OUT_DIR")?).join("probe");
    let source = program.with_extension("rs");
    fs::write(&source, "fn main() {}").ok()?;

    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc.args(flags.split_terminator('\x1f')).arg(format!("-Clink-arg={option}"));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    let links = rustc.arg(source).arg("-o").arg(&program).output().ok()?.status.success();
    Some(links && Command::new(program).output().ok()?.status.success())
}
