//! Reads `overview.txt`, whose first lines explain its format.

use super::{Arrow, Overview, PlacedBox, lookup};
use crate::dot::{self, escape};
use crate::error::Error;
use crate::imports::Imports;
use crate::model::{Class, ItemPath, Link, Member, Model, Relation};

/// The overview that `list` describes, if the code bears all of it out.
pub fn parse(list: &str, model: &Model, imports: &Imports) -> Result<Overview, Error> {
    let mut reader = Reader { model, imports, shown: Vec::new(), overview: Overview::default() };
    let mut lines = list.lines().zip(1..).peekable();
    while let Some((line, number)) = lines.next() {
        let mut members = Vec::new();
        while let Some((more, _)) = lines.next_if(|(next, _)| next.starts_with(' ')) {
            members.extend(more.split_whitespace());
        }
        reader.statement(line, &members).map_err(|fault| Error::List(number, fault))?;
    }
    Ok(reader.overview)
}

/// Builds the overview a statement at a time.
struct Reader<'a> {
    /// The crate's classes.
    model: &'a Model,
    /// What its modules mention.
    imports: &'a Imports<'a>,
    /// The class of each box so far.
    shown: Vec<&'a ItemPath>,
    /// The result so far.
    overview: Overview,
}

impl Reader<'_> {
    /// Reads a line, with the words of the indented lines below it.
    fn statement(&mut self, line: &str, members: &[&str]) -> Result<(), String> {
        let (head, text) = line.split_once('|').unwrap_or((line, ""));
        let number = |word: &str| word.parse().map_err(|_| format!("`{word}` is not a number"));
        let text = text.trim();
        match head.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            [first, ..] if first.starts_with('#') => {}
            ["group", colour] => self.overview.groups.push((text.into(), colour.into())),
            [name, "at", x, y, "width", width] => {
                let path = lookup::class(self.model, name)?;
                let (_, colour) = self.overview.groups.last().ok_or("a group must come first")?;
                let label = label(&self.model[path], text, colour, number(width)?, members)?;
                let corner = (number(x)?, number(y)?);
                self.overview.boxes.push(PlacedBox { name: name.into(), corner, label });
                self.shown.push(path);
            }
            [from, "->", to, ref evidence @ ..] => {
                let (start, end) = (self.index(from)?, self.index(to)?);
                let link = self.link(self.shown[start], self.shown[end], evidence)?;
                let link = link.ok_or(format!("the code does not link `{from}` to `{to}` so"))?;
                self.overview.arrows.push(Arrow { from: start, to: end, link, words: text.into() });
            }
            _ => return Err("expected a group, a box or an arrow".into()),
        }
        Ok(())
    }

    /// Which of the boxes so far is called `name`.
    fn index(&self, name: &str) -> Result<usize, String> {
        let found = self.shown.iter().position(|path| path.ends_with(&[name.into()]));
        found.ok_or(format!("`{name}` has no box above this line"))
    }

    /// The link that the code shows, at the place that `evidence` names if it names any.
    fn link(
        &self,
        from: &ItemPath,
        to: &ItemPath,
        evidence: &[&str],
    ) -> Result<Option<Link>, String> {
        Ok(match evidence {
            [] => lookup::link(self.model, &self.shown, from, to),
            ["through", view] => {
                let view = lookup::class(self.model, view)?;
                let link = self.model[view].links.get(to);
                let link =
                    link.filter(|link| link.is_held() && self.model[from].links.contains_key(view));
                // The view only borrows what the world owns.
                link.map(|&link| Link { relation: Relation::Composition, ..link })
            }
            ["in", module] => {
                let module = lookup::path(module);
                let mut names = [from, to].into_iter().filter_map(|path| path.last());
                let meet = names.all(|name| self.imports.mentions(&module, name));
                meet.then_some(Link::single(Relation::Dependency))
            }
            _ => return Err("expected `through TYPE` or `in MODULE`".into()),
        })
    }
}

/// The box of `class` with the `chosen` members. A method's name is followed by `()`.
fn label(
    class: &Class,
    caption: &str,
    colour: &str,
    width: i32,
    chosen: &[&str],
) -> Result<String, String> {
    // About how many letters of the overview's size fit.
    let letters = (width / 6) as usize;
    let compartment = |all: &[Member], names: Vec<&str>| {
        let mut lines = Vec::new();
        for name in &names {
            let member = all.iter().find(|member| member.name == *name);
            let member = member.ok_or(format!("`{}` has no member `{name}`", class.title))?;
            lines.extend(dot::entry(member, &member.full_text, letters));
        }
        Ok::<_, String>(lines)
    };
    let fields: Vec<_> = chosen.iter().copied().filter(|name| !name.ends_with("()")).collect();
    let methods = chosen.iter().filter_map(|name| name.strip_suffix("()")).collect();
    let is_partial = (1..class.members.len()).contains(&fields.len());
    let mut fields = compartment(&class.members, fields)?;
    fields.extend(is_partial.then(|| "…".into()));
    let compartments = [fields, compartment(&class.methods, methods)?];
    let heading = format!("{}<br/><i>{}</i>", dot::heading(class, 17), escape(caption));
    Ok(dot::label(&heading, colour, width, &compartments))
}
