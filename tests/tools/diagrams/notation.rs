//! Writes Rust's fields, variants and signatures in UML's notation.

use quote::ToTokens;
use syn::{Field, Fields, FnArg, Generics, Ident, ReturnType, Signature, Variant, Visibility};

/// A type's name with its type parameters.
pub fn title(name: &Ident, generics: &Generics) -> String {
    let parameters = list(generics.type_params().map(|parameter| parameter.ident.to_string()));
    if parameters.is_empty() { name.to_string() } else { format!("{name}<{parameters}>") }
}

/// The field at `index`, as in `+ name: Type`.
pub fn field(index: usize, field: &Field) -> String {
    let name = field.ident.as_ref().map_or(index.to_string(), Ident::to_string);
    format!("{} {name}: {}", mark(&field.vis), text(&field.ty))
}

/// A variant with its data.
pub fn variant(variant: &Variant) -> String {
    let name = &variant.ident;
    let data = list(variant.fields.iter().map(|field| match &field.ident {
        Some(name) => format!("{name}: {}", text(&field.ty)),
        None => text(&field.ty),
    }));
    match variant.fields {
        Fields::Named(_) => format!("{name} {{ {data} }}"),
        Fields::Unnamed(_) => format!("{name}({data})"),
        Fields::Unit => name.to_string(),
    }
}

/// A method, as in `+ name(Type): Type`.
pub fn method(visibility: &Visibility, signature: &Signature) -> String {
    let inputs = list(signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(input) => Some(text(&input.ty)),
        FnArg::Receiver(_) => None,
    }));
    let output = match &signature.output {
        ReturnType::Type(_, output) => format!(": {}", text(output)),
        ReturnType::Default => String::new(),
    };
    format!("{} {}({inputs}){output}", mark(visibility), signature.ident)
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
    const TIDYING: [(&str, &str); 17] = [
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
        ("&'static ", "&"),
    ];
    let spaced = syntax.to_token_stream().to_string();
    let joined = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
    TIDYING.iter().fold(joined, |text, (from, to)| text.replace(from, to))
}
