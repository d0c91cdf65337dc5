//! A replica is enough to play from, and is told no secret. [`Trial`](super::trial::Trial) holds
//! every test to the first, and the random games to both.

use serde_json::{Value, to_value};

use crate::{
    content::Stat,
    present::{Forecast, Offer, forecast},
    rules::{
        Action, Command, DelveAction, Host, Lookahead, Plan, Seed, Situation,
        combat::pathfinding::Reach,
    },
    state::{Cell, DelveEvent, Detail, Direction, Event, GameState},
};

/// Every kind of action, at every target that the state has, and at the cells around the decider.
fn candidates(state: &GameState) -> Vec<Action> {
    use DelveAction::{Advance, Buy, Challenge, Descend, Drink, PayFee, Pray, Take, Use};
    let mut actions = vec![Action::TakeBack, Action::EndTurn, Action::Resign, Action::Run];
    actions.extend([Drink, Pray, Descend, PayFee, Challenge].map(Action::from));
    actions.extend((0..5).flat_map(|place| [Buy(place), Take(place)]).map(Action::from));
    actions.extend(Direction::ALL.into_iter().flat_map(|way| [Action::Step(way), Action::Go(way)]));
    for perk in state.catalog().perks() {
        actions.extend(Stat::ALL.map(|stat| Action::from(Advance(stat, perk.id))));
    }
    for actor in &state.actors {
        actions.extend(
            [Action::Attack, Action::Disarm, Action::Engage, Action::Fight].map(|at| at(actor.id)),
        );
        let Some(Cell { x, y }) = actor.position else { continue };
        actions.push(Action::MoveTo(Cell::new(x + 2, y - 1)));
        let abilities = state.active().into_iter().flat_map(|active| active.abilities());
        actions.extend(abilities.map(|ability| Action::from(Use(ability, Cell::new(x, y)))));
    }
    actions
}

/// All that a front end could offer or preview in `state`, as text.
pub(super) fn offers_and_previews(state: &GameState, lookahead: &mut Lookahead) -> Vec<String> {
    let (situation, actions) = (Situation::of(state), candidates(state));
    let commands = || {
        state.heroes().flat_map(|hero| actions.iter().map(|&action| Command::new(hero.id, action)))
    };
    let Situation::Fight(fight) = &situation else {
        let mut lines: Vec<String> =
            commands().map(|command| format!("{:?}", situation.check(command))).collect();
        if let Situation::Camp(camp) = &situation {
            let offers = camp.party.iter().flat_map(|hero| Offer::all(camp, hero));
            lines.extend(offers.map(|offer| offer.line + &offer.terms));
        }
        return lines;
    };
    let hero = fight.active().unwrap();
    let preview = |plan: Plan| (forecast::perils(fight, hero, &plan), plan);
    let mut lines: Vec<String> =
        commands().map(|command| format!("{:?}", Plan::of(fight, command).map(preview))).collect();
    lines.extend(
        fight.foes(hero).map(|foe| format!("{:?}", forecast::next_attack(fight, hero, foe))),
    );
    lines.push(format!("{:?}", Forecast::of(lookahead, fight, &Plan::default())));
    lines.push(format!(
        "{:?}",
        Reach::new(fight, hero, hero.steps()).destinations().collect::<Vec<_>>()
    ));
    lines
}

fn holds(value: &Value, secret: &Value) -> bool {
    value == secret
        || match value {
            Value::Array(items) => items.iter().any(|item| holds(item, secret)),
            Value::Object(fields) => fields.values().any(|field| holds(field, secret)),
            Value::String(text) => secret.is_number() && text.contains(&secret.to_string()),
            _ => false,
        }
}

/// `events` are those that `host` has just reported. Its `seed` must be too long to occur by chance.
pub(super) fn assert_no_secret(events: &[Event], host: &Host, seed: Seed) {
    let (sent, secrets, state) = (to_value(events).unwrap(), host.secrets(), host.state());
    // The rules are the same for every seed, and may name any sum.
    let is_news = |event: &&Event| !matches!(event, Event::Delve(DelveEvent::Began { .. }));
    let news = to_value(events.iter().filter(is_news).collect::<Vec<_>>()).unwrap();
    let mut words = to_value(&secrets.dice).unwrap()["s"].as_array().unwrap().clone();
    words.push(seed.0.into());
    assert!(words.len() == 5 && !words.iter().any(|word| holds(&sent, word)), "{sent}");

    let (Some(hidden), Some(map)) = (&secrets.delve, state.map) else { return };
    for event in events {
        if let Event::Delve(DelveEvent::Surveyed { room, .. })
        | Event::Detail(Detail::Room { room, .. }) = event
        {
            assert!(map.rooms.get(*room).is_some(), "{event:?}");
        }
    }
    // Two rooms can hold the same, so only what no visited room began with gives one away.
    let (seen, unseen): (Vec<_>, Vec<_>) =
        hidden.floor.rooms.iter().partition(|room| map.rooms.get(room.at).is_some());
    for room in
        unseen.iter().filter(|room| seen.iter().all(|other| other.contents != room.contents))
    {
        let contents = to_value(&room.contents).unwrap();
        assert!(!contents.is_object() || !holds(&news, &contents), "{contents} is in {news}");
    }
}
