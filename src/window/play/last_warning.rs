//! The question before a sure death.

use crate::{
    content::Steps,
    present::Forecast,
    rules::{Action, Lookahead, Plan, Situation},
    state::Fighter,
};

/// What to say if the active hero is sure to fall by an `action` that takes no thought, and could still
/// do something else.
pub(super) fn last_warning(
    action: Action,
    situation: &Situation,
    lookahead: &mut Option<Lookahead>,
) -> Option<&'static str> {
    let Situation::Fight(fight) = situation else { return None };
    let has_a_choice = |hero: &&Fighter| !hero.has_acted() || hero.steps() > Steps(0);
    let hero = fight.active().filter(has_a_choice).filter(|_| fight.game.is_tactical())?;
    let (plan, words) = match action {
        Action::EndTurn => (Plan::default(), "To end the turn here is sure death."),
        // A rival's marks are laid for just this.
        Action::Fight(foe) if fight.game.tourney.is_some() => {
            (Plan::engage(fight, hero, fight.fighter(foe)?), "To fight there is sure death.")
        }
        _ => return None,
    };
    Forecast::of(lookahead.get_or_insert_default(), fight, &plan)
        .doomed
        .contains(&hero.id)
        .then_some(words)
}
