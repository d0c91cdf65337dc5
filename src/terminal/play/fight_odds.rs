//! What may happen next in a fight: the odds of each choice.

use super::fight::FightDialog;
use crate::{
    content::Id,
    odds::{DuelOdds, kill_chance},
    present::{TOE_TO_TOE, count, forecast::next_attack, percent},
    rules::combat::disarm,
    state::{FightView, Fighter, GameState},
    terminal::wording,
};

impl FightDialog<'_> {
    /// The answer to `odds`.
    pub(super) fn odds_report(&self) -> String {
        let Self { fight, active, state, odds, .. } = self;
        let mut lines: Vec<_> =
            fight.foes(active).map(|foe| exchange(fight, active, foe)).collect();
        lines.extend(odds.iter().flat_map(|odds| chances_to_win(odds, state)));

        let held = fight.fighters.iter().flat_map(|fighter| fighter.held());
        let mut traits: Vec<(&str, Id)> =
            held.map(|(def, _)| (def.name.as_str(), def.id)).collect();
        let theirs = fight.foes(active).flat_map(|foe| foe.abilities());
        traits.extend(theirs.map(|id| (state.catalog().name(id), id)));
        traits.sort_unstable();
        traits.dedup();
        lines.extend(traits.iter().map(|&(_, id)| state.catalog().entry(id)));
        lines.join("\n")
    }
}

/// Both sides of a fight with one foe.
fn exchange(fight: &FightView, active: &Fighter, foe: &Fighter) -> String {
    let [yours, theirs] = [next_attack(fight, active, foe), next_attack(fight, foe, active)];
    let disarm = disarm::check_target(foe)
        .map(|()| format!(", {} to disarm", percent(fight.disarm_chance(active, foe))));
    let danger = theirs.fewest_blows(active.hp()).map_or_else(
        || "cannot hurt you".to_owned(),
        |blows| format!("needs at least {} to kill you", count(blows.into(), "blow")),
    );
    format!(
        "Against {name}: {}, {} to kill{}.\n  {name} has {}, and {danger}.",
        wording::attack(&yours),
        percent(kill_chance(&yours, foe.hp())),
        disarm.unwrap_or_default(),
        wording::attack(&theirs),
        name = foe.name,
    )
}

fn chances_to_win(odds: &DuelOdds, state: &GameState) -> Vec<String> {
    // A tenth of a point can be all that tells the two apart.
    let exactly = |chance: f64| format!("{:.1}%", chance * 100.0);
    let choice = odds.choice(state).map(|choice| {
        let disarm = choice.disarm.map(|chance| format!(", {} if you disarm", exactly(chance)));
        let (attack, disarm) = (exactly(choice.attack), disarm.unwrap_or_default());
        format!("Chance to win with best play: {attack} if you attack{disarm}.")
    });
    choice.into_iter().chain(odds.ranges_differ().then(|| TOE_TO_TOE.to_owned())).collect()
}
