//! The class diagram of a module, or of a part of one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::diagram::{Content, Diagram};
use crate::dot;
use crate::model::{Class, ItemPath, Kind, Member, Model, Relation};

/// The most characters in a line of a box.
const WIDTH: usize = 46;
/// The most fields or variants in a box.
const MOST_MEMBERS: usize = 10;
/// The most methods in a box.
const MOST_METHODS: usize = 5;
/// A type that more than this many on a page hold gets no arrows, which would cross all others.
const MOST_HOLDERS: usize = 3;

/// Some types that are drawn together.
#[derive(Clone)]
pub struct Page<'a> {
    /// Every class of the crate.
    model: &'a Model,
    /// Those on this page. There is at least one.
    pub types: BTreeSet<&'a ItemPath>,
}

/// An arrow's start, end and style.
type Arrow<'a> = (&'a ItemPath, &'a ItemPath, Relation);

impl<'a> Page<'a> {
    /// A page for each top-level module, however large.
    pub fn of_modules(model: &'a Model) -> Vec<Self> {
        Self { model, types: notable(model).collect() }.children(0)
    }

    /// Its types, grouped by the part of their paths at `depth`.
    pub fn children(&self, depth: usize) -> Vec<Self> {
        self.group_by(|path| path.get(depth))
    }

    /// Its types, grouped as in `lists`. Any that are in no list make a further page.
    pub fn split_as(&self, lists: &[Vec<String>]) -> Vec<Self> {
        self.group_by(|path| lists.iter().position(|list| list.contains(&path.join("::"))))
    }

    /// One page with the types of both.
    pub fn with(&self, other: &Self) -> Self {
        Self { model: self.model, types: &self.types | &other.types }
    }

    /// How many of its types have a link to a type of `other`, counting each pair.
    pub fn links_to(&self, other: &Self) -> usize {
        let targets = self.types.iter().flat_map(|&path| self.model[path].links.keys());
        targets.filter(|target| other.types.contains(target)).count()
    }

    /// Its diagram.
    pub fn diagram(&self) -> Diagram {
        let (name, title) = self.name_and_title();
        let arrows = self.arrows();
        let graphs = self.connected(&arrows).into_iter().map(|page| page.graph(&arrows));
        let types = self.types.iter().map(|path| path.join("::")).collect();
        Diagram { name, title, types, content: Content::Graphs(graphs.collect()) }
    }

    /// A page for each `key`.
    fn group_by<K: Ord>(&self, key: impl Fn(&'a ItemPath) -> K) -> Vec<Self> {
        let mut groups = BTreeMap::<K, BTreeSet<_>>::new();
        for &path in &self.types {
            groups.entry(key(path)).or_default().insert(path);
        }
        groups.into_values().map(|types| Self { model: self.model, types }).collect()
    }

    /// Names it after the module that it shows whole, or else after the parts that it shows.
    fn name_and_title(&self) -> (String, String) {
        let part = |page: &Self, depth: usize| page.types.first().map(|path| path[depth].clone());
        let mut module = ItemPath::new();
        loop {
            let mut children = self.children(module.len());
            if let [only] = &children[..] {
                module.extend(part(only, module.len()));
                let all = notable(self.model).filter(|path| path.starts_with(&module));
                if all.count() == self.types.len() {
                    return (module.join("-"), module.join("::"));
                }
            } else {
                children.sort_by_key(|child| Reverse(child.types.len()));
                let parts: Vec<_> =
                    children.iter().filter_map(|child| part(child, module.len())).collect();
                let name = format!("{}-{}-etc", module.join("-"), parts[0]);
                return (name, format!("{}: {}", module.join("::"), parts.join(", ")));
            }
        }
    }

    /// The arrows worth drawing. The boxes show signatures and plain values already.
    fn arrows(&self) -> Vec<Arrow<'a>> {
        let all: Vec<_> = self
            .types
            .iter()
            .flat_map(|&from| {
                self.model[from].links.iter().map(move |(to, link)| (from, to, link.relation))
            })
            .filter(|&(from, to, relation)| {
                from != to
                    && relation != Relation::Dependency
                    && self.types.contains(to)
                    && !self.model[to].is_plain_value()
            })
            .collect();
        let holders = |target| all.iter().filter(|(_, to, _)| *to == target).count();
        let is_clear = |&(_, to, relation): &Arrow<'a>| {
            relation == Relation::Realisation || holders(to) <= MOST_HOLDERS
        };
        all.iter().copied().filter(is_clear).collect()
    }

    /// Its types, grouped so that no arrow joins two groups.
    fn connected(&self, arrows: &[Arrow<'a>]) -> Vec<Self> {
        let mut leaders: BTreeMap<_, _> = self.types.iter().map(|&path| (path, path)).collect();
        for (from, to, _) in arrows {
            let (kept, dropped) = (leaders[from], leaders[to]);
            leaders.values_mut().filter(|leader| **leader == dropped).for_each(|it| *it = kept);
        }
        self.group_by(|path| leaders[path])
    }

    /// Its boxes, and those of `arrows` that start from them.
    fn graph(&self, arrows: &[Arrow<'a>]) -> String {
        let boxes = self
            .types
            .iter()
            .map(|&path| format!("\"{}\" [label={}];", path.join("::"), label(&self.model[path])));
        let own = arrows.iter().filter(|(from, ..)| self.types.contains(from));
        let arrows = own.map(|(from, to, relation)| {
            format!("\"{}\" -> \"{}\" [{}];", from.join("::"), to.join("::"), dot::arrow(*relation))
        });
        let statements: Vec<_> = boxes.chain(arrows).collect();
        dot::graph("rankdir=LR, nodesep=0.22, ranksep=0.6", 12, &statements)
    }
}

/// Every type but those that are private, play no role and are in no field.
fn notable(model: &Model) -> impl Iterator<Item = &ItemPath> {
    let links = model.values().flat_map(|class| &class.links);
    let held: BTreeSet<_> = links.filter(|(_, link)| link.is_held()).map(|(to, _)| to).collect();
    model.iter().filter_map(move |(path, class)| {
        (!class.is_private || !class.stereotypes.is_empty() || held.contains(path)).then_some(path)
    })
}

/// A class's box, with a colour that tells its kind.
fn label(class: &Class) -> String {
    let plays = |role: &str| class.stereotypes.iter().any(|other| other == role);
    let colour = match class.kind {
        _ if plays("Component") => "#d3e8b0",
        _ if plays("Resource") => "#bfe3f3",
        Kind::Struct => "#eddcb2",
        Kind::Enum => "#e6d3ee",
        Kind::Trait => "#d5d9e3",
    };
    // The public methods are the last to be trimmed.
    let mut methods = class.methods.clone();
    methods.sort_by_key(|method| !method.text.starts_with('+'));
    let compartments = [trimmed(&class.members, MOST_MEMBERS), trimmed(&methods, MOST_METHODS)];
    dot::label(&dot::heading(class, 14), colour, 60, &compartments)
}

/// At most `most` entries, of which the last counts any that are left out.
fn trimmed(members: &[Member], most: usize) -> Vec<String> {
    let (shown, rest) =
        members.split_at(if members.len() > most { most - 1 } else { members.len() });
    let lines = shown.iter().flat_map(|member| dot::entry(member, &member.text, WIDTH));
    lines.chain((!rest.is_empty()).then(|| format!("… {} more", rest.len()))).collect()
}
