//! Reading rules and definitions from TOML. An error names its file and its entry.

use std::collections::{BTreeMap, HashMap};

use toml::Table;

use super::{Catalog, delve::DelveRules, references::EntryError, tourney::TourneyRules};

/// A file's name and text.
#[derive(Clone, Copy)]
pub(crate) struct DataFile<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a str,
}

/// What is wrong, and in which file.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub(crate) struct DataError {
    file: String,
    problem: String,
}

impl DataFile<'_> {
    pub(super) fn table(self) -> Result<Table, DataError> {
        toml::from_str(self.text).map_err(|error| self.error(error))
    }

    pub(super) fn error(self, problem: impl ToString) -> DataError {
        DataError { file: self.name.to_owned(), problem: problem.to_string() }
    }
}

impl DelveRules {
    /// Each of the `definitions` may hold entries of any kind.
    pub(crate) fn read(numbers: DataFile, definitions: &[DataFile]) -> Result<Self, DataError> {
        let mut rules: Self = toml::from_str(numbers.text).map_err(|error| numbers.error(error))?;
        let files;
        (rules.catalog, files) = Catalog::read(definitions, Table::new())?;
        let blame = |error: EntryError| files.get(&error.entry).unwrap_or(&numbers).error(error);
        rules.check_references().map_err(blame).map(|()| rules)
    }
}

impl TourneyRules {
    /// What its own files leave out is as in `delve`, whose `shared` definitions it plays by too.
    pub(super) fn read(
        [numbers, boards, moves, amendments]: [DataFile; 4],
        delve: &DelveRules,
        shared: &[DataFile],
    ) -> Result<Self, DataError> {
        let mut table = numbers.table()?;
        table.extend(boards.table()?);
        let borrowed =
            [("tactics", Table::try_from(delve.tactics)), ("moves", Table::try_from(delve.moves))];
        for (key, section) in borrowed {
            let mut section = section.map_err(|error| numbers.error(error))?;
            section.extend(
                table.get(key).and_then(toml::Value::as_table).cloned().unwrap_or_default(),
            );
            table.insert(key.to_owned(), section.into());
        }
        let mut rules: Self = table.try_into().map_err(|error| numbers.error(error))?;

        let definitions = [shared, &[moves]].concat();
        (rules.catalog, _) = Catalog::read(&definitions, amendments.table()?)?;
        rules.catalog.traits.retain(|def| !def.is_prize() || rules.relics.contains(&def.id));
        rules.check_references().map_err(|error| numbers.error(error)).map(|()| rules)
    }
}

impl Catalog {
    /// Also tells which file each entry is from. `amendments` has, by id, the keys to replace.
    pub(super) fn read<'a>(
        definitions: &[DataFile<'a>],
        mut amendments: Table,
    ) -> Result<(Self, HashMap<String, DataFile<'a>>), DataError> {
        let (mut catalog, mut files) = (Self::default(), HashMap::new());
        for &file in definitions {
            let lists: BTreeMap<String, Vec<Table>> =
                toml::from_str(file.text).map_err(|error| file.error(error))?;
            for (list, tables) in lists {
                for (number, mut table) in (1..).zip(tables) {
                    let id = table.get("id").and_then(|id| id.as_str()).map(str::to_owned);
                    let entry = id.unwrap_or_else(|| format!("entry {number} of {list}"));
                    if let Some(toml::Value::Table(keys)) = amendments.remove(&entry) {
                        table.extend(keys);
                    }
                    files.insert(entry.clone(), file);
                    let added = catalog.add(&list, table);
                    added.map_err(|problem| file.error(EntryError { entry, problem }))?;
                }
            }
        }
        match amendments.keys().next() {
            Some(id) => {
                Err(DataError { file: id.clone(), problem: "it amends nothing".to_owned() })
            }
            None => Ok((catalog, files)),
        }
    }

    fn add(&mut self, list: &str, mut table: Table) -> Result<(), String> {
        let kinds = [
            ("perks", "perk"),
            ("relics", "relic"),
            ("qualities", "quality"),
            ("habits", "habit"),
            ("statuses", "status"),
        ];
        let added = match (list, kinds.into_iter().find(|&(plural, _)| plural == list)) {
            ("abilities", _) => table.try_into().map(|def| self.abilities.push(def)),
            ("items", _) => {
                table.insert("is_item".to_owned(), true.into());
                table.try_into().map(|def| self.abilities.push(def))
            }
            ("rooms", _) => table.try_into().map(|def| self.rooms.push(def)),
            ("events", _) => table.try_into().map(|def| self.incidents.push(def)),
            ("difficulties", _) => table.try_into().map(|def| self.difficulties.push(def)),
            ("twists", _) => table.try_into().map(|def| self.twists.push(def)),
            ("feats", _) => table.try_into().map(|def| self.feats.push(def)),
            ("monsters", _) => table.try_into().map(|def| self.monsters.push(def)),
            (_, Some((_, kind))) => {
                table.insert("kind".to_owned(), kind.into());
                table.try_into().map(|def| self.traits.push(def))
            }
            _ => return Err(format!("there is no list called {list}")),
        };
        added.map_err(|error| error.to_string().trim_end().replace('\n', " "))
    }
}
