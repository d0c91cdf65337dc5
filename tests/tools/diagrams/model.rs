//! The crate's types and their relations, as UML sees them.

use std::collections::BTreeMap;

/// The names that lead from the crate's root to a module or an item.
pub type ItemPath = Vec<String>;

/// Every class, by its path.
pub type Model = BTreeMap<ItemPath, Class>;

/// Which keyword declares a type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A `struct`.
    Struct,
    /// An `enum`.
    Enum,
    /// A `trait`.
    Trait,
}

/// A type: one box in a diagram.
pub struct Class {
    /// Its name, with any type parameters.
    pub title: String,
    /// Struct, enum or trait.
    pub kind: Kind,
    /// Whether only its own module can name it.
    pub is_private: bool,
    /// The roles that it plays, such as `Component`.
    pub stereotypes: Vec<String>,
    /// Its fields or variants.
    pub members: Vec<Member>,
    /// The methods that other files can call.
    pub methods: Vec<Member>,
    /// Its arrows, by the class that each points to.
    pub links: BTreeMap<ItemPath, Link>,
}

/// A field, a variant or a method: one entry in a box.
#[derive(Clone)]
pub struct Member {
    /// Its name alone.
    pub name: String,
    /// Its entry.
    pub text: String,
    /// Its entry with the names of any parameters.
    pub full_text: String,
    /// Whether it is a function without `self`, which UML underlines.
    pub is_static: bool,
}

impl Class {
    /// Whether it only wraps one value, such as a number or a string, from outside the crate.
    pub fn is_plain_value(&self) -> bool {
        let holds_ours = self.links.values().any(|link| link.is_held());
        self.kind == Kind::Struct && self.members.len() == 1 && !holds_ours
    }
}

/// How one type relates to another, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    /// A method takes or returns it.
    Dependency,
    /// It is a trait that this type implements.
    Realisation,
    /// A field borrows or shares it.
    Association,
    /// A field owns it.
    Composition,
}

/// How many of the other type there are, fewest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Count {
    /// None or one.
    Optional,
    /// Exactly one.
    One,
    /// Several.
    Many,
}

/// An arrow from one class to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    /// Its style.
    pub relation: Relation,
    /// Its multiplicity.
    pub count: Count,
}

impl Link {
    /// A link to exactly one.
    pub fn single(relation: Relation) -> Self {
        Self { relation, count: Count::One }
    }

    /// This link followed by `next`: as weak as the weaker, and as many as either.
    pub fn then(self, next: Self) -> Self {
        let count = match (self.count, next.count) {
            (Count::Many, _) | (_, Count::Many) => Count::Many,
            (first, second) => first.min(second),
        };
        Self { relation: self.relation.min(next.relation), count }
    }

    /// Whether a field makes this link.
    pub fn is_held(self) -> bool {
        self.relation >= Relation::Association
    }

    /// Adds it to `links`, where only the strongest arrow to each `target` is kept.
    pub fn record<K: Ord>(self, links: &mut BTreeMap<K, Self>, target: K) {
        let kept = links.entry(target).or_insert(self);
        *kept = self.max(*kept);
    }
}
