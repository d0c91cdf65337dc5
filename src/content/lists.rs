//! The weapons and monsters in use: the built-in ones, or a player's own files.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    BUILT_IN, DamageDice, DungeonMonster, Escaped, Weapon,
    built_in::{MONSTERS_CSV, WEAPONS_CSV},
    delve::DelveRules,
    table::{self, Entry, TableError},
};

/// The two lists that players can replace, and the files that replaced them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lists {
    pub(crate) weapons: Vec<Weapon>,
    pub(crate) monsters: Arc<[DungeonMonster]>,
    pub(crate) weapons_file: Option<PathBuf>,
    pub(crate) monsters_file: Option<PathBuf>,
}

/// One of the two lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListKind {
    Weapons,
    Monsters,
}

/// Why a list's file could not be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ListError {
    #[error("cannot read {}: {}", Escaped(.0.display()), .1)]
    Read(PathBuf, io::Error),
    #[error("cannot write {}: {}", Escaped(.0.display()), .1)]
    Write(PathBuf, io::Error),
    #[error("{}: {}", Escaped(.0.display()), .1)]
    Table(PathBuf, TableError),
}

impl ListKind {
    /// Where the data folder keeps this list.
    fn path_in(self, data_dir: &Path) -> PathBuf {
        data_dir.join(format!("{self}.csv"))
    }

    /// The file that was asked for, or else the data folder's if it has one.
    fn file(self, asked: Option<&Path>, data_dir: &Path) -> Option<PathBuf> {
        let is_there = |path: &PathBuf| path.symlink_metadata().is_ok();
        asked.map(Path::to_owned).or_else(|| Some(self.path_in(data_dir)).filter(is_there))
    }
}

impl fmt::Display for ListKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Weapons => "weapons",
            Self::Monsters => "monsters",
        })
    }
}

impl Default for Lists {
    fn default() -> Self {
        Self {
            weapons: BUILT_IN.weapons.clone(),
            monsters: BUILT_IN.monsters.as_slice().into(),
            weapons_file: None,
            monsters_file: None,
        }
    }
}

impl Lists {
    /// Each list from the file given, else from the data folder's, else built in.
    pub(crate) fn load(
        weapons: Option<&Path>,
        monsters: Option<&Path>,
        data_dir: &Path,
    ) -> Result<Self, ListError> {
        let mut lists = Self {
            weapons_file: ListKind::Weapons.file(weapons, data_dir),
            monsters_file: ListKind::Monsters.file(monsters, data_dir),
            ..Self::default()
        };
        if let Some(path) = &lists.weapons_file {
            lists.weapons = read_list(path)?;
        }
        if let Some(path) = &lists.monsters_file {
            lists.monsters = read_list(path)?.into();
        }
        Ok(lists)
    }

    /// Replaces whichever list the file holds. A bad file changes nothing.
    pub(crate) fn load_dropped(&mut self, path: &Path) -> Result<ListKind, ListError> {
        let bytes = read_bytes(path)?;
        match (table::read(&bytes), table::read(&bytes)) {
            (Ok(weapons), _) => {
                (self.weapons, self.weapons_file) = (weapons, Some(path.to_owned()));
                Ok(ListKind::Weapons)
            }
            (_, Ok(monsters)) => {
                (self.monsters, self.monsters_file) = (monsters.into(), Some(path.to_owned()));
                Ok(ListKind::Monsters)
            }
            (Err(as_weapons), Err(as_monsters)) => {
                let means_weapons = table::mentions(&bytes, |word| {
                    word.parse::<DamageDice>().is_ok() || word.eq_ignore_ascii_case("bonus")
                });
                let error = if means_weapons { as_weapons } else { as_monsters };
                Err(ListError::Table(path.to_owned(), error))
            }
        }
    }

    /// The weapons in use, and those of Delve's own whose names are free.
    pub(crate) fn delve_weapons(&self) -> Vec<Weapon> {
        let is_free = |own: &&Weapon| Weapon::named(&self.weapons, own.name().as_str()).is_none();
        let own = DelveRules::built_in().weapons.iter().filter(is_free);
        self.weapons.iter().chain(own).cloned().collect()
    }

    /// Writes the built-in lists into the data folder as a starting point, and returns the files
    /// that it wrote. One that is already there is left alone.
    pub(crate) fn write_built_in(data_dir: &Path) -> Result<Vec<PathBuf>, ListError> {
        let mut written = Vec::new();
        for (kind, text) in [(ListKind::Weapons, WEAPONS_CSV), (ListKind::Monsters, MONSTERS_CSV)] {
            if kind.file(None, data_dir).is_none() {
                let path = kind.path_in(data_dir);
                write_new(data_dir, &path, text)
                    .map_err(|error| ListError::Write(path.clone(), error))?;
                written.push(path);
            }
        }
        Ok(written)
    }
}

/// A file's bytes, but only one past the limit, so that an endless file ends.
fn read_bytes(path: &Path) -> Result<Vec<u8>, ListError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(table::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| ListError::Read(path.to_owned(), error))?;
    Ok(bytes)
}

fn read_list<T: Entry>(path: &Path) -> Result<Vec<T>, ListError> {
    table::read(&read_bytes(path)?).map_err(|error| ListError::Table(path.to_owned(), error))
}

/// Whole or not at all: half a list would keep the game from starting.
fn write_new(folder: &Path, path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drop_file(lists: &mut Lists, text: &str) -> Result<ListKind, ListError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(file.path(), text).unwrap();
        lists.load_dropped(file.path())
    }

    #[test]
    fn a_dropped_file_is_told_apart_by_its_content() {
        let mut lists = Lists::default();
        assert_eq!(drop_file(&mut lists, "Rat,3,2").unwrap(), ListKind::Monsters);
        assert_eq!((lists.weapons.len(), lists.monsters.len()), (5, 1));
        assert_eq!(drop_file(&mut lists, "Club,1d6,2").unwrap(), ListKind::Weapons);
        assert_eq!((lists.weapons.len(), lists.monsters.len()), (1, 1));
    }

    #[test]
    fn a_bad_dropped_file_changes_nothing_and_is_judged_as_the_list_it_resembles() {
        let mut lists = Lists::default();
        for (text, place) in [
            ("Club,1d6,2\nAxe,six,1", "line 2, column 2 (damage)"),
            ("Rat,3,2\nBat,few,1", "line 2, column 2 (hp)"),
        ] {
            let message = drop_file(&mut lists, text).unwrap_err().to_string();
            assert!(message.contains(place), "{message}");
            assert_eq!(lists, Lists::default());
        }
    }

    #[test]
    fn the_built_in_lists_are_written_out_but_never_over_a_players_own() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("weapons.csv"), "Club,1d6,2").unwrap();
        let written = Lists::write_built_in(folder.path()).unwrap();
        assert_eq!(written, [folder.path().join("monsters.csv")]);

        let lists = Lists::load(None, None, folder.path()).unwrap();
        assert_eq!(lists.weapons[0].name().as_str(), "Club");
        assert_eq!(lists.monsters, Lists::default().monsters);
        assert_eq!(lists.monsters_file.as_ref(), written.first());
    }

    #[test]
    fn a_players_weapon_keeps_its_name_in_delve() {
        let mut lists = Lists::default();
        drop_file(&mut lists, "bow,1d20,0,9").unwrap();
        let weapons = lists.delve_weapons();
        let names: Vec<_> = weapons.iter().map(|weapon| weapon.name().as_str()).collect();
        assert_eq!(names, ["bow", "Spear"]);
    }
}
