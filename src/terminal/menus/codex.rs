//! The codex of what has been met.

use super::Menus;
use crate::{
    content::delve::DelveRules,
    present::reference::{Chapter, Entry},
    terminal::console::TermResult,
};

impl Menus {
    pub(super) fn codex(&mut self) -> TermResult {
        let career = self.launch.store.career();
        let is_known = |entry: &Entry| career.knows(entry.id);
        loop {
            self.console.heading("Codex")?;
            let chapters = Chapter::ALL.map(|chapter| {
                let entries = chapter.entries(DelveRules::built_in());
                let known = entries.iter().filter(|it| is_known(it)).count();
                (format!("{chapter}: {known} of {}", entries.len()), (chapter, entries))
            });
            let Some((chapter, entries)) = self.choose_or_back(chapters)? else { return Ok(()) };
            self.console.heading(chapter)?;
            self.console.say_each(entries.iter().filter_map(|entry| {
                let mark = match (chapter, is_known(entry)) {
                    (Chapter::Feats, true) => "[x] ",
                    (Chapter::Feats, false) => "[ ] ",
                    (_, true) => "",
                    (_, false) => return None,
                };
                Some(format!("{mark}{}: {}", entry.name, entry.about()))
            }))?;
        }
    }
}
