//! The weapons and monsters in use: the built-in ones, or a player's own files.

use std::{
    fmt,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    BUILT_IN, DungeonMonster, Escaped, Weapon,
    built_in::{MONSTERS_CSV, WEAPONS_CSV},
    delve::DelveRules,
    table::{self, EitherList, Entry, Notes, Reading, TableError},
};

/// The two lists that players can replace, and the files that replaced them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lists {
    pub(crate) weapons: Vec<Weapon>,
    pub(crate) monsters: Arc<[DungeonMonster]>,
    pub(crate) weapons_file: Option<PathBuf>,
    pub(crate) monsters_file: Option<PathBuf>,
    /// What the latest load assumed or left out, a line at a time, for a front end to show.
    pub(crate) notes: Vec<String>,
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
            notes: Vec::new(),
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
        let mut lists = Self::default();
        if let Some(path) = ListKind::Weapons.file(weapons, data_dir) {
            lists.use_weapons(read_list(&path)?, path);
        }
        if let Some(path) = ListKind::Monsters.file(monsters, data_dir) {
            lists.use_monsters(read_list(&path)?, path);
        }
        Ok(lists)
    }

    /// Replaces whichever list the file holds. A bad file changes nothing.
    pub(crate) fn load_dropped(&mut self, path: &Path) -> Result<ListKind, ListError> {
        let (bytes, path) = (read_bytes(path)?, path.to_owned());
        let list =
            EitherList::read(&bytes).map_err(|error| ListError::Table(path.clone(), error))?;
        self.notes.clear();
        Ok(match list {
            EitherList::Weapons(weapons) => {
                self.use_weapons(weapons, path);
                ListKind::Weapons
            }
            EitherList::Monsters(monsters) => {
                self.use_monsters(monsters, path);
                ListKind::Monsters
            }
        })
    }

    fn use_weapons(&mut self, reading: Reading<Weapon>, path: PathBuf) {
        self.note(ListKind::Weapons, &path, &reading.notes);
        (self.weapons, self.weapons_file) = (reading.entries, Some(path));
    }

    fn use_monsters(&mut self, reading: Reading<DungeonMonster>, path: PathBuf) {
        self.note(ListKind::Monsters, &path, &reading.notes);
        (self.monsters, self.monsters_file) = (reading.entries.into(), Some(path));
    }

    fn note(&mut self, kind: ListKind, path: &Path, notes: &Notes) {
        let sentences = notes.sentences();
        if !sentences.is_empty() {
            self.notes.push(format!("About the {kind} in {}:", Escaped(path.display())));
            self.notes.extend(sentences.iter().map(|sentence| format!("- {sentence}")));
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

fn read_list<T: Entry>(path: &Path) -> Result<Reading<T>, ListError> {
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
    fn hit_points_tell_monsters_with_dice_from_weapons() {
        for (text, kind) in [
            ("Name,AC,HP,Damage\nRat,12,7 (2d6),1d4+2", ListKind::Monsters),
            ("Rat,7,1d4+2", ListKind::Monsters),
            ("Rat,1,1", ListKind::Monsters),
            ("Name,HP,Damage,Attack\nRat,7,2,1d4", ListKind::Monsters),
            ("Monster,HP,Damage,Attack bonus\nRat,7,1d4,2", ListKind::Monsters),
            ("Name,Cost,Damage\nClub,1 sp,1d4 bludgeoning", ListKind::Weapons),
            ("Weapon,HP,Damage\nClub,5,1d4", ListKind::Weapons),
            ("Name,HP,Damage,Bonus\nClub,5,1d4,2", ListKind::Weapons),
        ] {
            assert_eq!(drop_file(&mut Lists::default(), text).unwrap(), kind, "{text}");
        }
    }

    #[test]
    fn the_notes_are_those_of_the_latest_file() {
        let mut lists = Lists::default();
        drop_file(&mut lists, "Name,HP,Damage,Bonus\nRat,5,1d4,2").unwrap();
        assert!(lists.notes[0].starts_with("About the weapons in "), "{:?}", lists.notes);
        assert!(lists.notes.concat().contains("head the names \"Monster\""), "{:?}", lists.notes);
        drop_file(&mut lists, "Club,1d6,2").unwrap();
        assert_eq!(lists.notes, [""; 0]);
    }

    #[test]
    fn a_bad_dropped_file_changes_nothing_and_is_judged_as_the_list_it_resembles() {
        let mut lists = Lists::default();
        for (text, place) in [
            ("Club,1d6,2\nAxe,six,1", "line 2, column 2 (damage)"),
            ("Rat,3,2\nBat,few,1", "line 2, column 2 (hp)"),
            ("Name,HP,Damage\nBat,few,1d4", "line 2, column 2 (hp)"),
            ("Rat,7 (2d6),1d4\nBat,few,1d4", "line 2, column 2 (hp)"),
            ("Name,Damage\nClub,4", "line 2, column 2 (damage)"),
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
