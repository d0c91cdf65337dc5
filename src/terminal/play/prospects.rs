//! What may happen next in a fight: the odds of each choice, and what monsters intend.

use crate::{
    content::Trait,
    narration::{TOE_TO_TOE, count, percent},
    odds::{DuelOdds, kill_chance, next_attack},
    rules::{Deed, Field, Fighter, Orders, delve::tactics, disarm, disarm_chance},
    terminal::wording,
    view::View,
};

/// What `monster` will do if the board stays as it is, as the words after "will".
pub(super) fn intent(field: &Field, monster: &Fighter, view: &View) -> String {
    let Orders { path, deed, .. } = tactics::intent(field, monster);
    let deed = match deed {
        Some(Deed::Attack(target)) => Some(format!("attack {}", view.name(target))),
        Some(Deed::Disarm(target)) => Some(format!("try to disarm {}", view.name(target))),
        Some(Deed::Summon(cell)) => Some(format!("summon an assistant at {cell}")),
        Some(Deed::Blink(cell)) => Some(format!("vanish to {cell}")),
        _ => None,
    };
    match (path.last(), deed) {
        (Some(cell), Some(deed)) => format!("move to {cell} and {deed}"),
        (Some(cell), None) => format!("move to {cell}"),
        (None, Some(deed)) => deed,
        (None, None) => "wait".to_owned(),
    }
}

/// The answer to `odds`.
pub(super) fn odds(
    field: &Field,
    active: &Fighter,
    view: &View,
    odds: Option<&DuelOdds>,
) -> String {
    let mut lines: Vec<String> =
        field.foes(active).map(|foe| exchange(field, active, foe, view)).collect();
    lines.extend(odds.into_iter().flat_map(|odds| chances_to_win(odds, view)));

    let mut traits: Vec<Trait> =
        field.fighters.iter().flat_map(|fighter| fighter.traits.iter()).collect();
    traits.sort_by_key(|each| each.name());
    traits.dedup();
    lines.extend(traits.iter().map(|each| each.entry(&field.rules.perks)));
    lines.join("\n")
}

/// Both sides of a fight with one foe.
fn exchange(field: &Field, active: &Fighter, foe: &Fighter, view: &View) -> String {
    let [yours, theirs] = [next_attack(field, active, foe), next_attack(field, foe, active)];
    let disarm = disarm::check_target(foe)
        .map(|()| format!(", {} to disarm", percent(disarm_chance(active.stats, foe.stats))));
    let danger = theirs.fewest_blows(active.health.current).map_or_else(
        || "cannot hurt you".to_owned(),
        |blows| format!("needs at least {} to kill you", count(blows.into(), "blow")),
    );
    format!(
        "Against {name}: {}, {} to kill{}.\n  {name} has {}, and {danger}.",
        wording::attack(&yours),
        percent(kill_chance(&yours, foe.health.current)),
        disarm.unwrap_or_default(),
        wording::attack(&theirs),
        name = view.name(foe.id),
    )
}

fn chances_to_win(odds: &DuelOdds, view: &View) -> Vec<String> {
    // A tenth of a point can be all that tells the two apart.
    let exactly = |chance: f64| format!("{:.1}%", chance * 100.0);
    let choice = odds.choice(view).map(|choice| {
        let disarm = choice.disarm.map(|chance| format!(", {} if you disarm", exactly(chance)));
        format!(
            "Chance to win with best play: {} if you attack{}.",
            exactly(choice.attack),
            disarm.unwrap_or_default()
        )
    });
    choice.into_iter().chain(odds.ranges_differ().then(|| TOE_TO_TOE.to_owned())).collect()
}
