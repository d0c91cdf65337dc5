//! Finds in the code what `overview.txt` names, or says what is wrong with the name.

use std::collections::{BTreeSet, VecDeque};

use crate::model::{ItemPath, Link, Model};

/// The parts of a path such as `rules::Event`.
pub fn path(written: &str) -> ItemPath {
    written.split("::").map(String::from).collect()
}

/// The one class that `name` means. It may start with modules, as in `state::Event`.
pub fn class<'a>(model: &'a Model, name: &str) -> Result<&'a ItemPath, String> {
    let parts = path(name);
    let modules = &parts[..parts.len() - 1];
    let matches: Vec<_> = model
        .keys()
        .filter(|path| path.last() == parts.last() && path.starts_with(modules))
        .collect();
    match matches[..] {
        [only] => Ok(only),
        [] => Err(format!("src has no type `{name}`")),
        _ => {
            let paths: Vec<_> = matches.iter().map(|path| path.join("::")).collect();
            Err(format!("for `{name}`, write one of {}", paths.join(", ")))
        }
    }
}

/// A field's link between two classes, or else the strongest through those that are not `shown`.
pub fn link(model: &Model, shown: &[&ItemPath], from: &ItemPath, to: &ItemPath) -> Option<Link> {
    let direct = &model[from].links;
    if let Some(link) = direct.get(to).filter(|link| link.is_held()) {
        return Some(*link);
    }
    let mut queue: VecDeque<_> = direct.iter().map(|(next, link)| (next, *link)).collect();
    let mut seen: BTreeSet<_> = shown.iter().copied().collect();
    let mut strongest = None;
    while let Some((class, link)) = queue.pop_front() {
        if class == to {
            strongest = strongest.max(Some(link));
        } else if link.is_held() && seen.insert(class) {
            let held = model[class].links.iter().filter(|(_, next)| next.is_held());
            queue.extend(held.map(|(class, next)| (class, link.then(*next))));
        }
    }
    strongest
}
