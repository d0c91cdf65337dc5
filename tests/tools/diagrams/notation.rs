//! Writes Rust's fields, variants and signatures in UML's notation.

use quote::ToTokens;
use syn::{Field, Fields, FnArg, Generics, Ident, ReturnType, Signature, Variant, Visibility};

use crate::model::Member;

/// A type's name with its type parameters.
pub fn title(name: &Ident, generics: &Generics) -> String {
    let parameters = list(generics.type_params().map(|parameter| parameter.ident.to_string()));
    if parameters.is_empty() { name.to_string() } else { format!("{name}<{parameters}>") }
}

/// The field at `index`, as in `+ name: Type`.
pub fn field(index: usize, field: &Field) -> Member {
    let name = field.ident.as_ref().map_or(index.to_string(), Ident::to_string);
    let text = format!("{} {name}: {}", mark(&field.vis), text(&field.ty));
    Member { name, full_text: text.clone(), text, is_static: false }
}

/// A variant with the types of its data, or the names of its first fields.
pub fn variant(variant: &Variant) -> Member {
    const MOST_FIELDS: usize = 3;
    let name = variant.ident.to_string();
    let fields = variant.fields.iter();
    let text = match variant.fields {
        Fields::Named(_) => {
            let rest = if fields.len() > MOST_FIELDS { ", …" } else { "" };
            let names = list(fields.take(MOST_FIELDS).map(|field| text(&field.ident)));
            format!("{name} {{ {names}{rest} }}")
        }
        Fields::Unnamed(_) => format!("{name}({})", list(fields.map(|field| text(&field.ty)))),
        Fields::Unit => name.clone(),
    };
    Member { name, full_text: text.clone(), text, is_static: false }
}

/// A method, as in `+ name(Type): Type`.
pub fn method(visibility: &Visibility, signature: &Signature) -> Member {
    let inputs = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(input) => Some(input),
        FnArg::Receiver(_) => None,
    });
    let output = match &signature.output {
        ReturnType::Type(_, output) => format!(": {}", text(output)),
        ReturnType::Default => String::new(),
    };
    let name = signature.ident.to_string();
    let with = |inputs: String| format!("{} {name}({inputs}){output}", mark(visibility));
    let named = inputs.clone().map(|input| format!("{}: {}", text(&input.pat), text(&input.ty)));
    Member {
        text: with(list(inputs.map(|input| text(&input.ty)))),
        full_text: with(list(named)),
        is_static: signature.receiver().is_none(),
        name,
    }
}

/// UML's sign for who can see a member.
fn mark(visibility: &Visibility) -> char {
    match visibility {
        Visibility::Public(_) => '+',
        Visibility::Restricted(_) => '~',
        Visibility::Inherited => '-',
    }
}

/// `parts` with commas between.
fn list(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(", ")
}

/// Syntax as a person would space it, without the lifetime parameters that only add length.
fn text(syntax: &impl ToTokens) -> String {
    const TIDYING: [(&str, &str); 23] = [
        (" :: ", "::"),
        (" <", "<"),
        ("< ", "<"),
        (" >", ">"),
        (" ,", ","),
        (" ;", ";"),
        ("& ", "&"),
        (",>", ">"),
        (",)", ")"),
        ("Fn (", "Fn("),
        ("FnMut (", "FnMut("),
        ("FnOnce (", "FnOnce("),
        ("fn (", "fn("),
        ("'w, ", ""),
        ("'s, ", ""),
        ("<'_>", ""),
        ("<'a>", ""),
        ("<'s>", ""),
        ("&'static ", "&"),
        ("&'a ", "&"),
        (" + '_", ""),
        (" + use<'_, 'a>", ""),
        (" + use", ""),
    ];
    let spaced = syntax.to_token_stream().to_string();
    let joined = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
    TIDYING.iter().fold(joined, |text, (from, to)| text.replace(from, to))
}
