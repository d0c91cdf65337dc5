//! Finds which modules use which.

use std::collections::{BTreeMap, BTreeSet};

use syn::visit::{self, Visit};
use syn::{ItemFn, ItemImpl, ItemUse, Path, UseTree};

use crate::model::ItemPath;
use crate::sources::{Source, is_test};

/// The paths that each module mentions outside its tests, from the crate's root.
pub struct Imports<'a>(BTreeMap<&'a [String], Vec<ItemPath>>);

impl<'a> Imports<'a> {
    /// Reads those of `sources`.
    pub fn new(sources: &'a [Source]) -> Self {
        let read = |source: &'a Source| {
            let mut paths = Paths::default();
            source.items.iter().for_each(|item| paths.visit_item(item));
            let absolute = paths.0.iter().map(|written| absolute(&source.path, written));
            (&source.path[..], absolute.collect())
        };
        Self(sources.iter().map(read).collect())
    }

    /// Whether `module` mentions something called `name`.
    pub fn mentions(&self, module: &[String], name: &String) -> bool {
        self.0.get(module).is_some_and(|paths| paths.iter().any(|path| path.contains(name)))
    }

    /// Which child of `parent` uses which other.
    pub fn among_children(&self, parent: &[String]) -> BTreeSet<(&String, &String)> {
        let mut pairs = BTreeSet::new();
        for (module, paths) in &self.0 {
            for path in paths {
                if let Some([from, ..]) = module.strip_prefix(parent)
                    && let Some([to, ..]) = self.home(path).strip_prefix(parent)
                    && from != to
                {
                    pairs.insert((from, to));
                }
            }
        }
        pairs
    }

    /// The module that declares `item`, behind any re-exports from that module's children.
    fn home<'s>(&'s self, item: &'s [String]) -> &'s [String] {
        let is_module = |path: &[String]| self.0.contains_key(path);
        let depth = (0..=item.len()).rfind(|&depth| is_module(&item[..depth])).unwrap_or(0);
        let module = &item[..depth];
        let re_export = self.0.get(module).into_iter().flatten().find(|other| {
            other.len() > depth + 1
                && other.last() == item.get(depth)
                && other.starts_with(module)
                && is_module(&other[..=depth])
        });
        re_export.map_or(module, |original| self.home(original))
    }
}

/// The path from the crate's root of what `module` calls `written`.
pub fn absolute(module: &[String], written: &[String]) -> ItemPath {
    let mut path = module.to_vec();
    for part in written {
        match part.as_str() {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            _ => path.push(part.clone()),
        }
    }
    path
}

/// Collects paths as they are written.
#[derive(Default)]
struct Paths(Vec<ItemPath>);

impl Paths {
    /// Notes one branch of a `use`.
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

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, import: &ItemUse) {
        if !is_test(&import.attrs) {
            self.branch(&[], &import.tree);
        }
    }

    fn visit_item_fn(&mut self, function: &ItemFn) {
        if !is_test(&function.attrs) {
            visit::visit_item_fn(self, function);
        }
    }

    fn visit_item_impl(&mut self, block: &ItemImpl) {
        if !is_test(&block.attrs) {
            visit::visit_item_impl(self, block);
        }
    }

    fn visit_path(&mut self, path: &Path) {
        self.0.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}
