//! Imports run one way: down the layers, and within any folder never in a circle.

use std::{
    collections::{BTreeMap, BTreeSet},
    env, fs,
    path::Path,
};

use syn::{
    ItemMod, ItemUse, UseTree,
    visit::{self, Visit},
};

/// From the top, as `docs/architecture.md` lists them.
const LAYERS: [&[&str]; 13] = [
    &["cli"],
    &["window", "terminal"],
    &["launch", "exit"],
    &["session"],
    &["store"],
    &["net"],
    &["ai"],
    &["odds"],
    &["game"],
    &["present"],
    &["rules"],
    &["state"],
    &["content", "os"],
];

/// A module or an item, from the crate's root.
type Name = Vec<String>;

/// The paths that a file mentions outside its tests, as written.
#[derive(Default)]
struct Mentions(Vec<Name>);

impl Mentions {
    fn branch(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.branch(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.branch(prefix, tree)),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(rename) => self.0.push(with(&rename.ident)),
            UseTree::Glob(_) => self.0.push(prefix.to_vec()),
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, import: &ItemUse) {
        self.branch(&[], &import.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

/// What each file's module mentions.
#[derive(Default)]
struct Sources(BTreeMap<Name, Vec<Name>>);

impl Sources {
    fn of_the_game() -> Self {
        // Read at run time, because checkouts that share a target folder share this binary.
        let root = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
        let mut sources = Self::default();
        sources.read(&Path::new(&root).join("src"), &[]);
        sources
    }

    fn read(&mut self, folder: &Path, parent: &[String]) {
        for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = file.file_stem().unwrap().to_str().unwrap();
            let name = [parent, &[stem.to_owned()]].concat();
            match stem {
                "tests" | "main" => {}
                _ if file.is_dir() => self.read(&file, &name),
                _ if file.extension().is_none_or(|extension| extension != "rs") => {}
                "mod" | "lib" => self.add(parent, &fs::read_to_string(&file).unwrap()),
                _ => self.add(&name, &fs::read_to_string(&file).unwrap()),
            }
        }
    }

    fn add(&mut self, module: &[String], code: &str) {
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(code).unwrap());
        let absolute = |written: Name| {
            written.into_iter().fold(module.to_vec(), |mut name, part| {
                match part.as_str() {
                    "crate" => name.clear(),
                    "super" => _ = name.pop(),
                    "self" => {}
                    _ => name.push(part),
                }
                name
            })
        };
        self.0.insert(module.to_vec(), mentions.0.into_iter().map(absolute).collect());
    }

    /// The module that declares `item`, behind any re-exports.
    fn home<'a>(&'a self, item: &'a [String]) -> &'a [String] {
        let depth =
            (0..=item.len()).rfind(|&depth| self.0.contains_key(&item[..depth])).unwrap_or(0);
        let module = &item[..depth];
        let is_re_export = |other: &&Name| {
            other.len() > depth + 1
                && other.last() == item.get(depth)
                && other.starts_with(module)
                && self.0.contains_key(&other[..=depth])
        };
        let source = self.0.get(module).and_then(|mentions| mentions.iter().find(is_re_export));
        source.map_or(module, |source| self.home(source))
    }

    /// Who imports from whom, among the files and folders that share a folder.
    fn imports(&self) -> BTreeSet<(&[String], &[String])> {
        let between_siblings = |module, item| {
            let (module, home): (&Name, _) = (module, self.home(item));
            let shared = module.iter().zip(home).take_while(|(a, b)| a == b).count();
            module.get(..=shared).zip(home.get(..=shared))
        };
        let mentions =
            self.0.iter().flat_map(|(module, items)| items.iter().map(move |item| (module, item)));
        mentions.filter_map(|(module, item)| between_siblings(module, &item[..])).collect()
    }

    /// The imports that remain once every one that leads to a dead end has been taken away.
    fn circles(&self) -> Vec<String> {
        let mut imports = self.imports();
        loop {
            let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().copied().unzip();
            let before = imports.len();
            imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
            if imports.len() == before {
                let line = |(from, to): (&[String], &[String])| {
                    format!("{} → {}", from.join("::"), to.join("::"))
                };
                return imports.into_iter().map(line).collect();
            }
        }
    }
}

#[test]
fn each_module_imports_only_from_those_below_it() {
    let layer = |module: &String| {
        let found = LAYERS.iter().position(|layer| layer.contains(&module.as_str()));
        found.unwrap_or_else(|| panic!("{module} belongs to no layer"))
    };
    let sources = Sources::of_the_game();
    let imports = sources.imports();
    assert!(imports.contains(&(&["rules".to_owned()], &["content".to_owned()])));
    for (from, to) in imports.into_iter().filter(|(from, _)| from.len() == 1) {
        assert!(layer(&from[0]) < layer(&to[0]), "{from:?} imports from {to:?}");
    }
}

#[test]
fn there_are_no_import_cycles() {
    assert_eq!(Sources::of_the_game().circles(), [""; 0]);
}

#[test]
fn a_circle_is_found_behind_a_re_export() {
    let mut sources = Sources::default();
    sources.add(&[], "pub use a::Axe;");
    sources.add(&["a".into()], "use super::b::Bow;");
    sources.add(&["b".into()], "fn chop(_: crate::Axe) {}");
    sources.add(&["c".into()], "use crate::{a, b};");
    assert_eq!(sources.circles(), ["a → b", "b → a"]);
}
