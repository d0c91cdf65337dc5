//! The solver, and its reading of a duel in progress.

use proptest::prelude::*;

use super::{ada_and_bo, any_hero, assert_near, hero, played, seeded, standard, weapon};
use crate::{
    content::{Hero, Hp, Pace, RuleSet, Turns},
    odds::{
        Better, DuelOdds, odds,
        pairing::{Duellist, Pairing, PlayStyle},
    },
    rules::{Action, Host, Seed, Setup},
    state::{ActorId, Event, GameWorld, Health, beats},
};

/// The first fighter's chance to win with each side to act, by playing the rules out turn by turn
/// until the values stop changing. It shares none of the solver's algebra.
fn iterated(pairing: &Pairing) -> [f64; 2] {
    let [height, width] = pairing.full_hp().map(|hp| usize::from(hp.0));
    let turns = usize::from(pairing.disarm_turns.0);
    // By both HP, the mover, and the foe's timer: the chance that the mover wins.
    let mut wins = vec![vec![[(); 2].map(|()| vec![0.0; turns + 1]); width + 1]; height + 1];
    for hp in (1..=height).flat_map(|first| (1..=width).map(move |second| [first, second])) {
        let mut change = 1.0;
        while change > 1e-14 {
            change = 0.0;
            for (mover, timer) in
                (0..2).flat_map(|mover| (0..=turns).map(move |timer| (mover, timer)))
            {
                let ending_at = |hp: [usize; 2], timer: usize| match timer {
                    _ if hp[1 - mover] == 0 => 1.0,
                    0 => 1.0 - wins[hp[0]][hp[1]][1 - mover][0],
                    _ => wins[hp[0]][hp[1]][mover][timer - 1],
                };
                let offence = &pairing.offences[mover];
                let attack = offence.attack.outcomes().map(|(damage, chance)| {
                    let mut after = hp;
                    after[1 - mover] = hp[1 - mover].saturating_sub(damage.into());
                    chance * ending_at(after, timer)
                });
                let disarm = offence.disarm * ending_at(hp, turns)
                    + (1.0 - offence.disarm) * ending_at(hp, 0);
                let best = attack.sum::<f64>().max(if timer == 0 { disarm } else { 0.0 });
                let known = &mut wins[hp[0]][hp[1]][mover][timer];
                change += (best - *known).abs();
                *known = best;
            }
        }
    }
    [0, 1].map(|mover| wins[height][width][mover][0])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_rule_set_and_weapons_agree_with_plain_iteration(
        heroes in [any_hero("Ada"), any_hero("Bo")],
        base_hp in 1..12_u16,
        disarm_turns in 0..5_u8,
    ) {
        let (base_hp, disarm_turns) = (Hp(base_hp), Turns(disarm_turns));
        let rules = RuleSet { base_hp, disarm_turns, ..Pace::Quick.rules() };
        let duellists = heroes.map(|hero| Duellist::new(hero.stats(), hero.weapon().arms(), rules));
        let pairing = Pairing::new(duellists, disarm_turns);
        prop_assume!(!pairing.is_stalemate());
        let solution = pairing.solve(PlayStyle::Best);
        for (mover, expected) in iterated(&pairing).into_iter().enumerate() {
            assert_near(solution.wins(mover, pairing.full_hp()), expected, 1e-9);
        }
    }

    #[test]
    fn changing_sides_changes_nothing(first in any_hero("Ada"), second in any_hero("Bo")) {
        let [one, _] = odds(&first, &second, Pace::Classic);
        let [_, other] = odds(&second, &first, Pace::Classic);
        prop_assert!((0.0..=1.0).contains(&one.win));
        assert_near(one.win, other.win, 1e-9);
        assert_near(one.win_attacking_only, other.win_attacking_only, 1e-9);
    }
}

#[test]
fn where_neither_can_hit_neither_wins() {
    let [ada, bo] = ["Ada", "Bo"].map(|name| hero(name, [5, 5, 0], weapon("1d6", -100, 1)));
    assert_eq!(odds(&ada, &bo, Pace::Classic).map(|odds| odds.win), [0.0; 2]);
}

#[test]
fn with_sure_and_deadly_weapons_initiative_decides() {
    let giant = |name, stats| hero(name, stats, weapon("100d1000+1000", 100, 1));
    let [odds, _] = odds(&giant("Ada", [8, 2, 0]), &giant("Bo", [4, 6, 0]), Pace::Classic);
    assert_near(odds.win, odds.initiative, 1e-12);
}

#[test]
fn only_dice_and_choices_move_the_chance_to_win() {
    for seed in 0..20 {
        let events = played(seed, |foe| vec![Action::Disarm(foe), Action::Fight(foe)]);
        let duel = DuelOdds::of(&GameWorld::after(&events).state()).unwrap();
        let mut replica = GameWorld::default();
        for beat in beats(&events) {
            let (event, state) = (&beat[0], replica.state());
            let before = duel.first_wins(&state);
            if let Some((choice, active)) = duel.choice(&state).zip(state.active()) {
                let own = if active.id == ActorId::FIRST { before } else { 1.0 - before };
                assert_near(choice.attack.max(choice.disarm.unwrap_or(0.0)), own, 1e-9);
            }
            replica.apply(beat);
            let state = replica.state();
            if !matches!(
                event,
                Event::OrderSettled { .. } | Event::Attacked { .. } | Event::DisarmTried { .. }
            ) {
                assert_near(duel.first_wins(&state), before, 1e-9);
            }
        }
        let state = replica.state();
        assert_eq!(duel.first_wins(&state), f64::from(state.actors[0].hp() > Hp(0)));
        assert_eq!(duel.choice(&state), None);
    }
}

/// A duel at its first turn, which is the first fighter's.
fn at_first_turn([first, second]: [Hero; 2]) -> GameWorld {
    let setup = Setup::duel(first, second, Pace::Classic).unwrap();
    let mut games = (0..).map(|seed| GameWorld::after(&Host::default().begin(&setup, Seed(seed))));
    games.find(|game| game.state().active().unwrap().id == ActorId::FIRST).unwrap()
}

#[test]
fn the_stronger_disarms_and_a_tie_goes_to_the_attack() {
    let better = |heroes| {
        let game = at_first_turn(heroes);
        let state = game.state();
        DuelOdds::of(&state).unwrap().choice(&state).unwrap().better()
    };
    let [ada, bo] = ada_and_bo();
    assert_eq!(better([ada.clone(), bo.clone()]), Better::Disarm);
    assert_eq!(better([bo, ada]), Better::Attack);
    let [harmless, nimble] = [("Ada", [10, 0, 0]), ("Bo", [0, 10, 0])]
        .map(|(name, stats)| hero(name, stats, standard("Dagger")));
    assert_eq!(better([harmless, nimble]), Better::Attack);
}

#[test]
fn an_edited_replay_is_refused_or_held_to_the_table() {
    let game = at_first_turn(ada_and_bo());
    let with_health = |current, max| {
        let mut state = game.state();
        state.actors[1].health = Health { current: Hp(current), max: Hp(max) };
        state.actors.iter_mut().for_each(|actor| actor.disarmed = Turns(u8::MAX));
        state
    };
    for max in [0, 201, u16::MAX] {
        assert!(DuelOdds::of(&with_health(max, max)).is_none(), "{max} HP");
    }
    let overfull = with_health(u16::MAX, 200);
    assert!((0.0..=1.0).contains(&DuelOdds::of(&overfull).unwrap().first_wins(&overfull)));
}
