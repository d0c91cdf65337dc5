//! Turns declarations and `impl` blocks into classes.

use std::collections::BTreeMap;

use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::visit::Visit;
use syn::{
    Attribute, Field, FieldsUnnamed, Generics, Ident, ImplItem, Item, ItemImpl, Macro, Path, Token,
    TraitItem, Type, Visibility, parse_quote,
};

use crate::model::{Class, Count, ItemPath, Kind, Link, Model, Relation};
use crate::notation;
use crate::resolve::Scope;
use crate::sources::{Source, is_test};

/// The traits that say what part a type plays, and so become its stereotypes.
const ROLES: [&str; 15] = [
    "Component",
    "Resource",
    "Message",
    "Event",
    "States",
    "SubStates",
    "SystemParam",
    "SystemSet",
    "ScheduleLabel",
    "QueryData",
    "Bundle",
    "Plugin",
    "Error",
    "Parser",
    "Subcommand",
];

/// The classes that `sources` declare, with their methods and links.
pub fn model(sources: &[Source]) -> Model {
    let mut model = Model::new();
    let mut found = Vec::new();
    for source in sources {
        let mut reader =
            Reader { source, model: &mut model, fields: Vec::new(), blocks: Vec::new() };
        source.items.iter().for_each(|item| reader.visit_item(item));
        found.push((Scope::new(source), reader.fields, reader.blocks));
    }
    // Names can be looked up only once every class is known.
    for (scope, fields, blocks) in found {
        for (owner, ty, link) in fields {
            let links = scope.mentions(&model, link, |mentions| mentions.visit_type(&ty));
            connect(&mut model, &owner, links);
        }
        for block in blocks {
            implement(&mut model, &scope, &block);
        }
    }
    model
}

/// Reads the declarations of one module, those inside functions too.
struct Reader<'a> {
    /// The module.
    source: &'a Source,
    /// Where its classes go.
    model: &'a mut Model,
    /// The owner and type of each field, and how the owner holds it.
    fields: Vec<(ItemPath, Type, Link)>,
    /// Its `impl` blocks.
    blocks: Vec<ItemImpl>,
}

impl Reader<'_> {
    /// The path of the type called `name` in this module.
    fn path(&self, name: &Ident) -> ItemPath {
        [&self.source.path[..], &[name.to_string()]].concat()
    }

    /// Adds a class that has no members yet.
    fn declare(
        &mut self,
        kind: Kind,
        visibility: &Visibility,
        name: &Ident,
        generics: &Generics,
        attributes: &[Attribute],
    ) -> &mut Class {
        let derived = attributes
            .iter()
            .filter(|attribute| attribute.path().is_ident("derive"))
            .flat_map(|attribute| {
                attribute.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)
            })
            .flatten();
        self.model.entry(self.path(name)).or_insert(Class {
            title: notation::title(name, generics),
            kind,
            is_private: matches!(visibility, Visibility::Inherited),
            stereotypes: derived.filter_map(|path| role(&path)).collect(),
            members: Vec::new(),
            methods: Vec::new(),
            links: BTreeMap::new(),
        })
    }

    /// Notes that the type called `name` holds `count` of each of `fields`.
    fn hold<'f>(&mut self, name: &Ident, count: Count, fields: impl Iterator<Item = &'f Field>) {
        let owner = self.path(name);
        let link = Link { relation: Relation::Composition, count };
        self.fields.extend(fields.map(|field| (owner.clone(), field.ty.clone(), link)));
    }

    /// Reads a macro call that holds whole items, or a newtype such as `pub Hp(u16)`.
    fn expand(&mut self, call: &Macro) {
        let items = call.parse_body::<syn::File>().map(|file| file.items);
        for item in items.or_else(|_| call.parse_body_with(newtypes)).unwrap_or_default() {
            self.visit_item(&item);
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Struct(item) if !is_test(&item.attrs) => {
                let fields = item.fields.iter().filter(|field| !is_test(&field.attrs));
                let members =
                    fields.clone().enumerate().map(|(index, field)| notation::field(index, field));
                self.declare(Kind::Struct, &item.vis, &item.ident, &item.generics, &item.attrs)
                    .members = members.collect();
                self.hold(&item.ident, Count::One, fields);
            }
            Item::Enum(item) if !is_test(&item.attrs) => {
                let variants = item.variants.iter().filter(|variant| !is_test(&variant.attrs));
                self.declare(Kind::Enum, &item.vis, &item.ident, &item.generics, &item.attrs)
                    .members = variants.clone().map(notation::variant).collect();
                self.hold(
                    &item.ident,
                    Count::Optional,
                    variants.flat_map(|variant| &variant.fields),
                );
            }
            Item::Trait(item) if !is_test(&item.attrs) => {
                let methods = item.items.iter().filter_map(|member| match member {
                    TraitItem::Fn(method) => Some(notation::method(&item.vis, &method.sig)),
                    _ => None,
                });
                self.declare(Kind::Trait, &item.vis, &item.ident, &item.generics, &item.attrs)
                    .methods = methods.collect();
            }
            Item::Impl(item) if !is_test(&item.attrs) => {
                self.blocks.push(item.clone());
                self.visit_item_impl(item);
            }
            Item::Fn(item) if !is_test(&item.attrs) => self.visit_block(&item.block),
            Item::Macro(item) if !is_test(&item.attrs) => self.expand(&item.mac),
            _ => {}
        }
    }
}

/// Parses tuple structs that are written without the keyword.
fn newtypes(input: ParseStream) -> syn::Result<Vec<Item>> {
    let mut items = Vec::new();
    while !input.is_empty() {
        input.call(Attribute::parse_outer)?;
        input.parse::<Visibility>()?;
        let (name, fields): (Ident, FieldsUnnamed) = (input.parse()?, input.parse()?);
        let types = fields.unnamed.iter().map(|field| &field.ty);
        items.push(parse_quote!(struct #name(#(pub #types),*);));
    }
    Ok(items)
}

/// Gives a class the methods, or the role, of one `impl` block.
fn implement(model: &mut Model, scope: &Scope, block: &ItemImpl) {
    let Type::Path(subject) = &*block.self_ty else {
        return;
    };
    let Some(owner) = scope.find(model, &subject.path) else {
        return;
    };
    let (mut links, mut methods, mut roles) = (Vec::new(), Vec::new(), Vec::new());
    if let Some((_, name, _)) = &block.trait_ {
        match scope.find(model, name) {
            Some(ours) => links.push((ours, Link::single(Relation::Realisation))),
            None => roles.extend(role(name)),
        }
    }
    for item in &block.items {
        if let ImplItem::Fn(method) = item
            && !matches!(method.vis, Visibility::Inherited)
            && !is_test(&method.attrs)
        {
            methods.push(notation::method(&method.vis, &method.sig));
            let link = Link::single(Relation::Dependency);
            links.extend(
                scope.mentions(model, link, |mentions| mentions.visit_signature(&method.sig)),
            );
        }
    }
    connect(model, &owner, links);
    if let Some(class) = model.get_mut(&owner) {
        class.methods.append(&mut methods);
        class.stereotypes.append(&mut roles);
    }
}

/// Adds `links` to the class at `owner`.
fn connect(model: &mut Model, owner: &ItemPath, links: Vec<(ItemPath, Link)>) {
    if let Some(class) = model.get_mut(owner) {
        for (target, link) in links {
            link.record(&mut class.links, target);
        }
    }
}

/// The stereotype that the trait at `path` confers, if any.
fn role(path: &Path) -> Option<String> {
    let name = path.segments.last()?.ident.to_string();
    ROLES.contains(&name.as_str()).then_some(name)
}
