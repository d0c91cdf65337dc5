//! Reads the source tree into modules, leaving out what only tests compile.

use std::fs;
use std::path::Path;

use syn::{Attribute, Expr, ExprLit, Item, Lit, Meta};

use crate::error::{Error, read};
use crate::model::ItemPath;

/// The items of one Rust module.
pub struct Source {
    /// The module's path.
    pub path: ItemPath,
    /// The first sentence of its documentation.
    pub summary: String,
    /// What it declares.
    pub items: Vec<Item>,
}

/// The modules of the crate whose code is in `folder`.
pub fn load(folder: &Path) -> Result<Vec<Source>, Error> {
    let mut tree = Tree::default();
    tree.walk(folder, &[])?;
    let Tree { mut sources, tests } = tree;
    sources.retain(|source| !tests.iter().any(|test| source.path.starts_with(test)));
    sources.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(sources)
}

/// Whether these attributes include `#[cfg(test)]` or `#[cfg(all(test, …))]`.
pub fn is_test(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}

/// The first sentence of the documentation among `attributes`.
fn summary(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| {
        match &attribute.meta.require_name_value().ok()?.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        }
    });
    let text = lines.collect::<String>().replace(['`', '[', ']'], "");
    text.split(". ").next().unwrap_or_default().trim().trim_end_matches('.').into()
}

/// The modules found so far.
#[derive(Default)]
struct Tree {
    /// All of them.
    sources: Vec<Source>,
    /// The paths of those that only tests compile.
    tests: Vec<ItemPath>,
}

impl Tree {
    /// Adds every file under `folder`, which holds the module `parent`.
    fn walk(&mut self, folder: &Path, parent: &[String]) -> Result<(), Error> {
        for entry in fs::read_dir(folder).map_err(Error::at(folder))? {
            let file = entry.map_err(Error::at(folder))?.path();
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let named = [parent, &[stem.to_string()]].concat();
            if file.is_dir() {
                self.walk(&file, &named)?;
            } else if file.extension().is_some_and(|extension| extension == "rs") {
                let syntax = syn::parse_file(&read(&file)?)
                    .map_err(|error| Error::Syntax(file.clone(), error))?;
                let is_root =
                    stem == "mod" || (parent.is_empty() && (stem == "lib" || stem == "main"));
                let path = if is_root { parent } else { &named };
                if is_test(&syntax.attrs) {
                    self.tests.push(path.to_vec());
                }
                self.add(path, summary(&syntax.attrs), syntax.items);
            }
        }
        Ok(())
    }

    /// Adds a module, and those written inline in it.
    fn add(&mut self, path: &[String], summary: String, all: Vec<Item>) {
        let mut items = Vec::new();
        for item in all {
            let Item::Mod(inner) = item else {
                items.push(item);
                continue;
            };
            let inner_path = [path, &[inner.ident.to_string()]].concat();
            if is_test(&inner.attrs) {
                self.tests.push(inner_path);
            } else if let Some((_, content)) = inner.content {
                self.add(&inner_path, self::summary(&inner.attrs), content);
            }
        }
        self.sources.push(Source { path: path.to_vec(), summary, items });
    }
}
