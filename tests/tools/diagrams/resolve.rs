//! Works out which of the crate's types a piece of syntax mentions, and how it holds them.

use std::collections::BTreeMap;

use syn::visit::{self, Visit};
use syn::{Item, Path, TypeArray, TypeBareFn, TypeReference, TypeSlice, UseTree};

use crate::imports::absolute;
use crate::model::{Count, ItemPath, Link, Model, Relation};
use crate::sources::Source;

/// The names that one module can use.
pub struct Scope<'a> {
    /// The module's path.
    path: &'a [String],
    /// What each imported name stands for, as written.
    imports: BTreeMap<String, ItemPath>,
    /// The modules imported whole, as written.
    globs: Vec<ItemPath>,
}

impl<'a> Scope<'a> {
    /// Reads the imports of `source`.
    pub fn new(source: &'a Source) -> Self {
        let mut scope = Self { path: &source.path, imports: BTreeMap::new(), globs: Vec::new() };
        for item in &source.items {
            if let Item::Use(import) = item {
                scope.import(&[], &import.tree);
            }
        }
        scope
    }

    /// The class that `path` names here, if it is one of the crate's.
    pub fn find(&self, model: &Model, path: &Path) -> Option<ItemPath> {
        let written: ItemPath = path.segments.iter().map(|part| part.ident.to_string()).collect();
        let (first, rest) = written.split_first()?;
        if let Some(import) = self.imports.get(first) {
            return self.nearest(model, &[import, rest].concat());
        }
        if !rest.is_empty() {
            return self.nearest(model, &written);
        }
        let local = [self.path, &written].concat();
        if model.contains_key(&local) {
            return Some(local);
        }
        self.globs.iter().find_map(|glob| self.nearest(model, &[&glob[..], &written].concat()))
    }

    /// The classes that `walk` comes across, each with the link that leads to it from `link`.
    pub fn mentions(
        &self,
        model: &Model,
        link: Link,
        walk: impl FnOnce(&mut Mentions),
    ) -> Vec<(ItemPath, Link)> {
        let mut mentions = Mentions { link, found: Vec::new() };
        walk(&mut mentions);
        let found = mentions.found.into_iter();
        found.filter_map(|(path, link)| Some((self.find(model, &path)?, link))).collect()
    }

    /// Notes one branch of a `use`.
    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.import(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.import(prefix, tree)),
            UseTree::Glob(_) => self.globs.push(prefix.to_vec()),
            UseTree::Name(name) if name.ident == "self" => {
                self.imports.extend(prefix.last().map(|last| (last.clone(), prefix.to_vec())));
            }
            UseTree::Name(name) => {
                self.imports.insert(name.ident.to_string(), with(&name.ident));
            }
            UseTree::Rename(rename) => {
                self.imports.insert(rename.rename.to_string(), with(&rename.ident));
            }
        }
    }

    /// The class of that name declared closest to where `written` points, since a path
    /// often leads to a re-export rather than to the declaration.
    fn nearest(&self, model: &Model, written: &[String]) -> Option<ItemPath> {
        let first = written.first()?;
        let child = [self.path, &written[..1]].concat();
        let is_ours = matches!(first.as_str(), "crate" | "super" | "self")
            || model.keys().any(|class| class.starts_with(&child));
        if !is_ours {
            return None;
        }
        let target = absolute(self.path, written);
        let shared =
            |class: &ItemPath| class.iter().zip(&target).take_while(|(a, b)| a == b).count();
        model
            .keys()
            .filter(|class| class.last() == target.last())
            .min_by_key(|class| (usize::MAX - shared(class), class.len()))
            .cloned()
    }
}

/// Collects the paths in a type, with what the wrappers around each say of its link.
pub struct Mentions {
    /// The link to whatever is met next.
    link: Link,
    /// The paths met so far.
    found: Vec<(Path, Link)>,
}

impl Mentions {
    /// Runs `walk` inside a wrapper that holds `count` of its contents by `relation`.
    fn within(&mut self, relation: Relation, count: Count, walk: impl FnOnce(&mut Self)) {
        let outer = self.link;
        self.link = outer.then(Link { relation, count });
        walk(self);
        self.link = outer;
    }
}

impl Visit<'_> for Mentions {
    fn visit_path(&mut self, path: &Path) {
        self.found.push((path.clone(), self.link));
        let name = path.segments.last().map(|part| part.ident.to_string());
        let (relation, count) =
            match name.unwrap_or_default().as_str() {
                "Option" | "OnceLock" | "OnceCell" => (Relation::Composition, Count::Optional),
                "Vec" | "VecDeque" | "BinaryHeap" | "HashMap" | "HashSet" | "BTreeMap"
                | "BTreeSet" => (Relation::Composition, Count::Many),
                "Arc" | "Rc" | "Weak" | "Res" | "ResMut" | "Single" => {
                    (Relation::Association, Count::One)
                }
                "Query" | "Sender" | "SyncSender" | "Receiver" | "MessageReader"
                | "MessageWriter" => (Relation::Association, Count::Many),
                "Fn" | "FnMut" | "FnOnce" | "PhantomData" => (Relation::Dependency, Count::One),
                _ => (Relation::Composition, Count::One),
            };
        self.within(relation, count, |this| visit::visit_path(this, path));
    }

    fn visit_type_reference(&mut self, reference: &TypeReference) {
        self.within(Relation::Association, Count::One, |this| this.visit_type(&reference.elem));
    }

    fn visit_type_array(&mut self, array: &TypeArray) {
        self.within(Relation::Composition, Count::Many, |this| this.visit_type(&array.elem));
    }

    fn visit_type_slice(&mut self, slice: &TypeSlice) {
        self.within(Relation::Composition, Count::Many, |this| this.visit_type(&slice.elem));
    }

    fn visit_type_bare_fn(&mut self, function: &TypeBareFn) {
        self.within(Relation::Dependency, Count::One, |this| {
            visit::visit_type_bare_fn(this, function)
        });
    }
}
