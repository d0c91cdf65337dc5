//! Chooses the boxes and arrows of each diagram.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::error::Error;
use crate::model::{Class, ItemPath, Link, Model, Relation};

/// What a diagram is of.
pub enum Subject<'a> {
    /// The game's main types, by name alone.
    Overview,
    /// Every type of one module, in full.
    Module(&'a ItemPath),
}

/// One class diagram.
pub struct Diagram<'a> {
    /// What it is of.
    pub subject: Subject<'a>,
    /// Its boxes.
    pub classes: BTreeMap<&'a ItemPath, &'a Class>,
    /// Its arrows, by where each starts and ends.
    pub arrows: BTreeMap<(&'a ItemPath, &'a ItemPath), Link>,
}

impl<'a> Diagram<'a> {
    /// One diagram for each module that declares a type.
    pub fn of_modules(model: &'a Model) -> impl Iterator<Item = Self> {
        let modules: BTreeSet<_> = model.values().map(|class| &class.module).collect();
        modules.into_iter().map(|module| {
            let classes: BTreeMap<_, _> =
                model.iter().filter(|(_, class)| class.module == *module).collect();
            let mut arrows = BTreeMap::new();
            for (&from, class) in &classes {
                for (to, link) in &class.links {
                    // Arrows for signatures and plain values would bury the rest, and the
                    // boxes show both already.
                    if link.relation != Relation::Dependency
                        && classes.get(to).is_some_and(|target| !target.is_plain_value())
                    {
                        link.record(&mut arrows, (from, to));
                    }
                }
            }
            Self { subject: Subject::Module(module), classes, arrows }
        })
    }

    /// The overview of the types that `list` names, one a line, with `#` before comments.
    pub fn overview(model: &'a Model, list: &str) -> Result<Self, Error> {
        let names =
            list.lines().filter_map(|line| line.split('#').next()).flat_map(str::split_whitespace);
        let classes = names.map(|name| featured(model, name)).collect::<Result<_, _>>()?;
        let mut diagram = Self { subject: Subject::Overview, classes, arrows: BTreeMap::new() };
        for (from, class) in diagram.classes.clone() {
            diagram.trace(model, from, class);
        }
        Ok(diagram)
    }

    /// The stem of its files' names.
    pub fn name(&self) -> String {
        match self.subject {
            Subject::Overview => "overview".into(),
            Subject::Module(module) => module.join("-"),
        }
    }

    /// Its heading.
    pub fn title(&self) -> String {
        match self.subject {
            Subject::Overview => "Overview".into(),
            Subject::Module(module) => module.join("::"),
        }
    }

    /// Draws the arrows from one class, following fields through the classes that are left out.
    fn trace(&mut self, model: &'a Model, from: &'a ItemPath, class: &'a Class) {
        let mut queue: VecDeque<_> = class.links.iter().map(|(to, link)| (to, *link)).collect();
        let mut seen = BTreeSet::from([from]);
        while let Some((to, link)) = queue.pop_front() {
            if to != from && self.classes.contains_key(to) {
                link.record(&mut self.arrows, (from, to));
            } else if link.is_held() && seen.insert(to) {
                let onward = model.get(to).into_iter().flat_map(|class| &class.links);
                let held = onward.filter(|(_, next)| next.is_held());
                queue.extend(held.map(|(to, next)| (to, link.then(*next))));
            }
        }
    }
}

/// The one class that `name` means. It may start with modules, as in `rules::Event`.
fn featured<'a>(model: &'a Model, name: &str) -> Result<(&'a ItemPath, &'a Class), Error> {
    let parts: ItemPath = name.split("::").map(String::from).collect();
    let modules = &parts[..parts.len() - 1];
    let mut matches: Vec<_> = model
        .iter()
        .filter(|(path, _)| path.last() == parts.last() && path.starts_with(modules))
        .collect();
    // `rules::Event` means the one in that folder, if a folder below has another.
    if matches.iter().any(|(_, class)| class.module == modules) {
        matches.retain(|(_, class)| class.module == modules);
    }
    match matches[..] {
        [only] => Ok(only),
        [] => Err(Error::Unknown(name.into())),
        _ => Err(Error::Ambiguous(
            name.into(),
            matches.iter().map(|(path, _)| path.join("::")).collect(),
        )),
    }
}
