//! The classic dungeon.

use super::dialog::{Dialog, Request, direction};
use crate::{
    odds::{Risk, encounter_risks},
    present::percent,
    rules::{Action, Crawl},
    state::GameState,
    terminal::{
        console::numbered,
        draw::{self, ScreenSize},
    },
};

const HELP: &str = "\
w, a, s, d     go up, left, down or right
1, attack      the monster strikes, then you do
2, run         the monster strikes once, and is gone";

pub(super) struct CrawlDialog<'a> {
    pub(super) crawl: Crawl,
    pub(super) state: GameState<'a>,
}

impl CrawlDialog<'_> {
    fn encounter(&self) -> Option<String> {
        let monster = self.state.actor(self.crawl.monster?)?;
        let risks = encounter_risks(&self.state)?;
        let risk = |Risk { expected_loss, death }| {
            format!("{expected_loss:.1} HP lost on average, {} to die", percent(death))
        };
        let longer = (risks.fight_out.expected_loss > risks.attack.expected_loss)
            .then(|| format!("; fighting to the end: {}", risk(risks.fight_out)));
        let choices = [
            format!("Attack ({}{})", risk(risks.attack), longer.unwrap_or_default()),
            format!("Run ({})", risk(risks.run)),
        ];
        Some(format!("{} has {} HP.\n{}", monster.name, monster.hp(), numbered(choices)))
    }
}

impl Dialog for CrawlDialog<'_> {
    fn prompt(&self) -> String {
        if self.crawl.monster.is_some() { "1 attack, 2 run" } else { "w, a, s, d" }.to_owned()
    }

    fn drawing(&self) -> Option<String> {
        draw::dungeon(&self.state, ScreenSize::measure())
    }

    fn status(&self, is_drawn: bool) -> Vec<String> {
        let hero = self.state.actor(self.crawl.hero).filter(|_| !is_drawn);
        let figures = hero.map(|hero| {
            format!("Room {}\nGP = {}\nHP = {}", self.crawl.room, self.state.purse.gold, hero.hp())
        });
        figures.into_iter().chain(self.encounter()).collect()
    }

    fn help(&self) -> String {
        HELP.to_owned()
    }

    fn interpret(&self, words: &[&str]) -> Request {
        let Crawl { hero, monster, .. } = self.crawl;
        match words {
            // With no monster here, the rules refuse the attack and say why.
            ["1" | "attack"] => Request::act(hero, Action::Attack(monster.unwrap_or(hero))),
            ["2" | "run"] => Request::act(hero, Action::Run),
            [word] if let Some(door) = direction(word) => Request::act(hero, Action::Go(door)),
            _ if monster.is_some() => Request::Unclear("Type 1 to attack or 2 to run, or help."),
            _ => Request::Unclear("Type w, a, s or d to move, or help."),
        }
    }
}
