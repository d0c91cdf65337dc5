//! The question before a press that is most likely a slip.

use crate::{
    content::Steps,
    present::Forecast,
    rules::{Action, Lookahead, Plan, Situation, combat::disarm},
    state::{FightView, Fighter},
};

/// What to say if an `action` that takes no thought is sure death or disarms the wrong foe, while the
/// active hero could still do something else.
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
        Action::Disarm(foe) => return wrong_foe(fight, hero, fight.fighter(foe)?),
        _ => return None,
    };
    Forecast::of(lookahead.get_or_insert_default(), fight, &plan)
        .doomed
        .contains(&hero.id)
        .then_some(words)
}

/// Disarm acts at once, while the moves beside it are aimed first.
fn wrong_foe(fight: &FightView, hero: &Fighter, target: &Fighter) -> Option<&'static str> {
    let can_disarm = |foe: &Fighter| disarm::check(hero, foe).is_ok();
    let can_interrupt = fight.foes(hero).any(|foe| foe.wind_up.is_some() && can_disarm(foe));
    (can_interrupt && target.wind_up.is_none() && can_disarm(target))
        .then_some("Your target is not the one who is winding up.")
}
