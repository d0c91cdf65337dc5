//! What is shown is what happens, up to the dice.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    properties::random_delve,
    trial::{Trial, hero, id},
};
use crate::{
    ai::delve::{Delver, Policy},
    content::{HeroClass, Hp, Terms, delve::DelveRules},
    present::{Act, Forecast, Intent, Outcome},
    rules::{
        Action, Command, DelveAction, Lookahead, Plan, Setup, Situation,
        combat::pathfinding::Reach, effects::abilities::aims,
    },
    state::{Blow, Cause, Cell, DelveEvent, Event, FightView, GameWorld, Terrain},
};

/// Every legal action that is not a way out of the fight.
fn legal_actions(fight: &FightView) -> Vec<Action> {
    let hero = fight.active().unwrap();
    let mut actions = vec![Action::EndTurn; 4];
    let reach = Reach::new(fight, hero, hero.steps());
    actions.extend(reach.destinations().step_by(6).map(|arrival| Action::MoveTo(arrival.cell)));
    actions
        .extend(fight.foes(hero).flat_map(|foe| [Action::Engage(foe.id), Action::Disarm(foe.id)]));
    for def in hero.abilities().filter_map(|id| fight.game.catalog().ability(id)) {
        actions.extend(
            aims(fight, hero, def).take(5).map(|at| Action::from(DelveAction::Use(def.id, at))),
        );
    }
    actions.retain(|&action| Plan::of(fight, Command::new(hero.id, action)).is_ok());
    actions
}

/// Plays with some choices at random. `check` gets each fight as it stood, a command's action, what
/// was shown for it, and what came of it.
fn play(
    setup: &Setup,
    seed: u64,
    wildness: f64,
    mut check: impl FnMut(&FightView, Action, Forecast, &[Event]),
) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut trial, opening) = Trial::begin_with(setup, seed, &[], DelveRules::built_in());
    let (mut before, mut lookahead) = (GameWorld::after(&opening), Lookahead::default());
    let mut delver = Delver::new(Policy::Mash);
    while let Some(mut command) = delver.decide(&trial.state()) {
        let events = if let Situation::Fight(fight) = &Situation::of(&before.state()) {
            if rng.random_bool(wildness) {
                command.action = *legal_actions(fight).choose(rng).unwrap();
            }
            let shown = Forecast::of(&mut lookahead, fight, &Plan::of(fight, command).unwrap());
            let events = trial.send(command).unwrap();
            check(fight, command.action, shown, &events);
            events
        } else {
            trial.send(command).unwrap()
        };
        before.apply(&events);
    }
}

/// Counts what the end of the turn brings among the outcomes.
fn add_parting(shown: &mut Forecast) {
    for later in shown.parting.drain(..) {
        match shown.outcomes.iter_mut().find(|earlier| earlier.actor == later.actor) {
            Some(earlier) => {
                earlier.notes.extend(later.notes);
                earlier.damage =
                    (earlier.damage.0 + later.damage.0, earlier.damage.1 + later.damage.1);
                earlier.falls |= later.falls;
            }
            None => shown.outcomes.push(later),
        }
    }
}

/// Whether a die decided something that later monsters go by: who stands, and who can move or strike.
fn is_twist(event: &Event) -> bool {
    matches!(
        event,
        Event::Fell { .. }
            | Event::DisarmTried { turns: None, .. }
            | Event::Delve(DelveEvent::Healed { .. } | DelveEvent::PushTried { .. })
    ) || matches!(*event, Event::Delve(DelveEvent::StatusGained { status, .. }) if status == id("fleeing"))
}

/// Compares the monsters' turns with their intents, and returns how many it has compared.
fn compare_intents(fight: &FightView, shown: &Forecast, events: &[Event]) -> usize {
    let turns = events.chunk_by(|_, next| !matches!(next, Event::TurnBegan { .. }));
    let rolled = |turn: &[Event]| {
        turn.iter().any(|event| {
            matches!(
                event,
                Event::Attacked { .. }
                    | Event::DisarmTried { .. }
                    | Event::Delve(
                        DelveEvent::PushTried { .. } | DelveEvent::Hurt { by: Cause::Spikes, .. }
                    )
            )
        })
    };
    let (mut compared, mut has_rolled) = (0, false);
    for turn in turns {
        has_rolled |= rolled(turn);
        let is_lost = |event: &Event| {
            matches!(event, Event::Delve(DelveEvent::FightEnded { .. }) | Event::Ended { .. })
        };
        if has_rolled && turn.iter().any(is_twist) || turn.iter().any(is_lost) {
            break;
        }
        // A fall that was shown to hang on the dice may not have come.
        let Some(done) = Intent::all(turn, fight).pop() else { continue };
        let Some(shown) = shown.intent(done.monster) else { break };
        let gist = |intent: &Intent| {
            let act = match intent.act {
                Some(Act::Attack { victim, .. }) => Some(Act::Disarm(victim)),
                other => other,
            };
            let blow = intent.blow.as_ref().map(|blow| {
                (
                    blow.cells.clone(),
                    blow.victims.iter().chain(&blow.knock_ons).map(|it| it.0).collect::<Vec<_>>(),
                )
            });
            (blow, intent.path.clone(), act, intent.icon.clone())
        };
        assert_eq!(gist(&done), gist(shown), "{fight:?}\n{events:?}");
        compared += 1;
    }
    compared
}

#[test]
fn when_the_turn_ends_every_monster_does_what_it_showed() {
    let mut compared = 0;
    for seed in 0..100 {
        let setup = random_delve(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        play(&setup, seed, 0.6, |fight, action, shown, events| {
            if action == Action::EndTurn {
                compared += compare_intents(fight, &shown, events);
            }
        });
    }
    assert!(compared > 500, "only {compared} turns were compared");
}

#[test]
fn no_two_of_a_pack_announce_the_same_cell() {
    let party = vec![(hero("Dex", [0, 10, 0], "Greataxe"), HeroClass::Warrior)];
    let (setup, mut packs) = (Setup::delve(party, Terms::default()).unwrap(), 0);
    for seed in 20..50 {
        play(&setup, seed, 0.3, |fight, _, shown, _| {
            // A sluice, or a companion's heavy attack, makes room for the next.
            let blows = || shown.intents.iter().filter_map(|intent| intent.blow.as_ref());
            let is_struck = |id| {
                blows().any(|blow| blow.victims.iter().chain(&blow.knock_ons).any(|it| it.0 == id))
            };
            let strikers =
                shown.intents.iter().filter(|it| it.victim().is_some() && !is_struck(it.monster));
            let stays =
                |&&cell: &&Cell| !matches!(fight.board.terrain(cell), Some(Terrain::Sluice(_)));
            let stands: Vec<_> = strikers.filter_map(|it| it.path.last().filter(stays)).collect();
            assert!(
                (1..stands.len()).all(|place| !stands[..place].contains(&stands[place])),
                "{shown:?}"
            );
            packs += usize::from(stands.len() > 1);
        });
    }
    assert!(packs >= 5, "only {packs} packs closed in");
}

#[test]
fn a_move_whose_rolls_succeed_does_what_its_preview_showed() {
    let mut compared = 0;
    for seed in 100..220 {
        let setup = random_delve(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        play(&setup, seed, 0.7, |fight, action, mut shown, events| {
            let hero = fight.active().unwrap().id;
            let is_over = |event: &Event| {
                matches!(
                    event,
                    Event::TurnBegan { .. }
                        | Event::Delve(DelveEvent::FightEnded { .. } | DelveEvent::Washed { .. })
                )
            };
            let own = events.split(is_over).next().unwrap();
            let went_otherwise = own.iter().any(|event| match *event {
                Event::Attacked { blow: Blow::Action, damage, .. } => {
                    damage.is_none_or(|damage| damage.critical)
                }
                Event::Attacked { damage, .. } => damage.is_some(),
                Event::DisarmTried { turns, .. } => turns.is_none(),
                Event::Delve(DelveEvent::PushTried { attack, defence, .. }) => {
                    !attack.beats(defence)
                }
                _ => false,
            });
            let done = Outcome::all(own, hero, fight);
            if own.len() < events.len() && matches!(action, Action::EndTurn | Action::Fight(_)) {
                add_parting(&mut shown);
            }
            let is_down = |each: &Outcome| each.falls || each.notes.contains(&"gets up".to_owned());
            let flees = |each: &Outcome| each.notes.contains(&"fleeing".to_owned());
            // More than the least damage can rout someone, or fell one who is then not pushed or pinned.
            let was_lucky = done.iter().any(|each| {
                let foreseen = shown.outcomes.iter().find(|shown| shown.actor == each.actor);
                let could =
                    |shown: &Outcome| shown.damage.1 >= fight.fighter(shown.actor).unwrap().hp();
                is_down(each) && foreseen.is_some_and(|shown| !is_down(shown) && could(shown))
                    || flees(each)
                        && foreseen.is_some_and(|it| !flees(it) && it.damage.0 < it.damage.1)
            });
            // Or it can fell one whom a blast would have finished, and so earn a bounty.
            let bounties = |all: &[Outcome]| {
                all.iter().flat_map(|each| &each.notes).filter(|note| note.ends_with(" gp")).count()
            };
            let was_paid_early = bounties(&done) > bounties(&shown.outcomes)
                && shown.outcomes.iter().any(|it| it.falls && it.damage.0 < it.damage.1);
            if went_otherwise || was_lucky || was_paid_early {
                return;
            }
            let gist = |each: &Outcome| {
                let is_wounded = each.damage.1 > Hp(0);
                (
                    each.actor,
                    each.rolls.clone(),
                    is_wounded,
                    each.moved_to,
                    each.collides_with,
                    each.falls,
                    each.notes.clone(),
                )
            };
            assert_eq!(
                done.iter().map(gist).collect::<Vec<_>>(),
                shown.outcomes.iter().map(gist).collect::<Vec<_>>(),
                "{own:?}"
            );
            for shown in shown.outcomes.iter().filter(|shown| !shown.falls) {
                let lost = own.iter().filter_map(|event| match *event {
                    Event::Attacked { target, damage, .. } if target == shown.actor => {
                        damage.map(|damage| damage.total())
                    }
                    Event::Delve(DelveEvent::Hurt { actor, damage, .. })
                        if actor == shown.actor =>
                    {
                        Some(damage)
                    }
                    _ => None,
                });
                assert!(
                    (shown.damage.0..=shown.damage.1).contains(&lost.sum()),
                    "{shown:?}\n{own:?}"
                );
                compared += 1;
            }
        });
    }
    assert!(compared > 500, "only {compared} outcomes were compared");
}

#[test]
fn nobody_is_wounded_before_their_first_turn_or_loses_two_in_a_row() {
    let mut fights = 0;
    for seed in 200..320 {
        let setup = random_delve(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let (mut trial, mut delver) = (Trial::begin(&setup, seed, &[]), Delver::new(Policy::Mash));
        // What a hero does to a companion is the player's own choice, and is previewed.
        let (mut waiting, mut pinned, mut is_heros_turn) = (Vec::new(), Vec::new(), false);
        while let Some(command) = delver.decide(&trial.state()) {
            for event in trial.send(command).unwrap() {
                match event {
                    Event::Delve(DelveEvent::FightBegan { .. }) => {
                        (fights, waiting, pinned) = (fights + 1, vec![], vec![])
                    }
                    Event::Delve(DelveEvent::Deployed { actor, .. }) => waiting.push(actor),
                    Event::TurnBegan { actor, steps, .. } => {
                        is_heros_turn = trial.state().heroes().any(|hero| hero.id == actor);
                        waiting.retain(|&id| id != actor);
                        assert!(
                            steps.0 > 0 || !pinned.contains(&actor),
                            "seed {seed}: {:?}",
                            trial.told
                        );
                        pinned.retain(|&id| id != actor);
                        pinned.extend((steps.0 == 0).then_some(actor));
                    }
                    Event::Attacked { target: actor, .. }
                    | Event::Delve(DelveEvent::Hurt { actor, .. }) => {
                        assert!(
                            is_heros_turn || !waiting.contains(&actor),
                            "seed {seed}: {:?}",
                            trial.told
                        );
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(fights > 150, "only {fights} fights");
}

#[test]
fn only_an_attack_that_fells_a_monster_for_good_earns_its_bounty() {
    let plain = DelveRules::built_in().moves.unwrap().bounty;
    let (mut paid, mut unpaid) = (0, 0);
    for seed in 400..430 {
        let setup = random_delve(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        play(&setup, seed, 0.3, |fight, _, _, events| {
            for foe in
                fight.fighters.iter().filter(|foe| events.contains(&Event::Fell { actor: foe.id }))
            {
                let is_last_blow = |event: &Event| matches!(*event, Event::Attacked { target, hp: Hp(0), .. } if target == foe.id);
                let bounty = fight.bounty(foe).unwrap_or(plain);
                let is_due = fight.bounty(foe).is_some() && events.iter().any(is_last_blow);
                let is_paid = events.iter().any(
                    |event| matches!(*event, Event::GoldFound { found, .. } if found == bounty),
                );
                let falls =
                    events.iter().filter(|event| matches!(event, Event::Fell { .. })).count();
                assert!(
                    is_paid == is_due || falls > 1 || foe.second_wind().is_some(),
                    "{events:?}"
                );
                *(if is_due { &mut paid } else { &mut unpaid }) += 1;
            }
        });
    }
    assert!(paid > 10 && unpaid > 10, "{paid} and {unpaid}");
}
