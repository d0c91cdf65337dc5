//! Finding the files of `tests/fixtures/released`.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use crate::sandbox::Sandbox;

pub fn path(name: &str) -> PathBuf {
    // Read at run time, because checkouts that share a target folder share this binary.
    let root = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    Path::new(&root).join("tests/fixtures/released").join(name)
}

pub fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The names of the files in `folder` that have this extension, without it. There must be some.
pub fn cases(folder: &str, extension: &str) -> Vec<String> {
    let files = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut names: Vec<String> = files
        .filter(|file| file.extension().is_some_and(|each| each == extension))
        .map(|file| file.file_stem().unwrap().to_str().unwrap().to_owned())
        .collect();
    assert!(!names.is_empty(), "{folder} holds no .{extension} file");
    names.sort();
    names
}

/// A sandbox whose only unfinished game is this save. It has none of the lists that it began with.
pub fn with_save(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/saves/game.json", read(&format!("saves/{name}.json")));
    sandbox
}

/// A sandbox with the lists that recorded arguments may name.
pub fn with_lists() -> Sandbox {
    let sandbox = Sandbox::new();
    for list in ["weapons.csv", "monsters.csv"] {
        sandbox.write(list, read(list));
    }
    sandbox
}
