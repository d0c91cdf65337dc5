//! Edits of JSON, for whatever reads text that anyone may have written.

use proptest::sample::Index;
use serde_json::{Value, json};

/// Every place in `value`, as a JSON pointer.
pub(crate) fn pointers(value: &Value, here: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect()
        }
        Value::Object(fields) => fields.iter().map(|(name, item)| (name.clone(), item)).collect(),
        _ => Vec::new(),
    };
    let below =
        children.into_iter().flat_map(|(key, child)| pointers(child, &format!("{here}/{key}")));
    below.chain([here.to_owned()]).collect()
}

/// Changes a value into another that is likely still to parse.
pub(crate) fn mutate(value: &mut Value, choice: Index) {
    let number = value.as_i64().unwrap_or(0);
    let numbers = [0, 1, -1, 2, 21, 100, 255, 1000, 32_767, -32_768, 65_535, u32::MAX.into()];
    let near = [number.saturating_sub(1), number.saturating_add(1)];
    let words = ["", "\u{1b}[2J", "Goblin", "monsters", "second", "up_left", "tenured", "100d1000"];
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) => *value = (*choice.get(&[&numbers[..], &near].concat())).into(),
        Value::String(_) => *value = (*choice.get(&words)).into(),
        Value::Array(items) if !items.is_empty() => {
            let (at, way) = (choice.index(items.len() * 5) / 5, choice.index(items.len() * 5) % 5);
            match way {
                0 => drop(items.remove(at)),
                1 => items.insert(at, items[at].clone()),
                2 => items.truncate(at),
                3 => items.swap(0, at),
                _ => items.extend(vec![items[at].clone(); 300]),
            }
        }
        Value::Null => {
            *value = choice.get(&[json!(0), json!(1), json!([0, 0]), json!("up")]).clone()
        }
        _ => *value = Value::Null,
    }
}
