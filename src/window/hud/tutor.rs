//! Teaches each of Delve's moves in the first turn in which the computer player would use it.

use bevy::prelude::*;

use crate::{
    ai::delve::best_deed,
    rules::{Deed, Lookahead},
    state::{Actor, DelveEvent, Event},
    window::{
        keys::{Bindings, Control},
        play::{Playback, Previews, keyed_abilities},
        player_data::PlayerData,
    },
};

/// A hint about one move.
pub(super) struct Lesson {
    /// Its name in the settings file.
    pub(super) id: String,
    pub(super) words: String,
}

/// The name of the hint that teaches a move.
fn lesson_id(deed: Deed) -> Option<String> {
    match deed {
        Deed::Use(ability, _) => Some(format!("move-{ability}")),
        Deed::Disarm(_) => Some("move-disarm".to_owned()),
        _ => None,
    }
}

/// The move that would help most in this turn, while the hero has any left to learn.
#[derive(Resource, Default)]
pub(super) struct Tutor {
    lookahead: Option<Lookahead>,
    /// How many events had been shown when it last looked.
    seen: usize,
    best: Option<Deed>,
}

pub(super) fn find_lesson(
    mut tutor: ResMut<Tutor>,
    mut player_data: ResMut<PlayerData>,
    playback: Res<Playback>,
    previews: Res<Previews>,
) {
    if !previews.is_current || tutor.seen == playback.shown.len() {
        return;
    }
    let (tutor, learned) = (&mut *tutor, &mut player_data.settings.hints_seen);
    let news = playback.shown.get(tutor.seen..).unwrap_or_default();
    (tutor.seen, tutor.best) = (playback.shown.len(), None);
    let is_hero = |actor| playback.state().actor(actor).is_some_and(Actor::is_hero);
    learned.extend(news.iter().filter_map(|event| match *event {
        Event::Delve(
            DelveEvent::AbilityUsed { actor, ability, at }
            | DelveEvent::WoundUp { actor, ability, at },
        ) if is_hero(actor) => lesson_id(Deed::Use(ability, at)),
        Event::DisarmTried { attacker, target, .. } if is_hero(attacker) && !is_hero(target) => {
            lesson_id(Deed::Disarm(target))
        }
        _ => None,
    }));
    let Some((fight, hero)) = previews.fighter().filter(|(fight, _)| fight.game.is_delve()) else {
        return;
    };
    let deeds =
        hero.abilities().map(|ability| Deed::Use(ability, hero.at)).chain([Deed::Disarm(hero.id)]);
    if !hero.has_acted() && deeds.filter_map(lesson_id).any(|id| !learned.contains(&id)) {
        tutor.best = best_deed(tutor.lookahead.get_or_insert_default(), &fight);
    }
}

impl Tutor {
    pub(super) fn lesson(&self, previews: &Previews, bindings: Bindings) -> Option<Lesson> {
        let ((fight, hero), deed) = previews.fighter().zip(self.best)?;
        let catalog = fight.game.catalog();
        let (name, control, does) = match deed {
            Deed::Use(ability, _) => {
                let (_, control) =
                    keyed_abilities(&hero, fight.game).find(|&(id, _)| id == ability)?;
                (catalog.name(ability), control, catalog.describe(ability))
            }
            _ => (
                "Disarm",
                Control::Second,
                "It breaks a wind-up, and sends the weapon flying.".to_owned(),
            ),
        };
        let place = if hero.steps().0 > 0 { ", from the right cell" } else { "" };
        let words =
            format!("{name} ({}) can help in this turn{place}. {does}", bindings.label(control));
        Some(Lesson { id: lesson_id(deed)?, words })
    }
}
