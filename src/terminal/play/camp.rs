//! Delve between fights: the floor's map, its doors and what the room offers.

use super::dialog::{Dialog, Request, direction, key};
use crate::{
    content::Stat,
    present::{Offer, rooms, words::list_of},
    rules::{Action, Camp, Command, DelveAction, Refusal},
    state::{Actor, ActorId, Direction, Hint, Promotion, RoomContents},
    terminal::{
        console::{index_among, numbered},
        draw, wording,
    },
};

const HELP: &str = "\
w, a, s, d     take the north, west, south or east door
1, 2, ...      take what the room offers
go PLACE       walk back to the stairs, merchant, rack, shrine, event or reward
relics         what the heroes' relics and the party's items do
drink [2]      drink an elixir: the hero who is hurt most, or hero 1 or 2
On the map, @ is you, [ ] a room you have seen and ( ) a hint of one you have not:";

const ADVANCE: &str = "Type a perk's number and str, dex or con, as in 2 dex.";

pub(super) struct CampDialog<'a> {
    pub(super) camp: Camp<'a>,
    /// The one hero that is played here, in a delve with a friend.
    pub(super) own: Option<ActorId>,
}

impl CampDialog<'_> {
    /// Who acts for the party.
    fn actor(&self) -> ActorId {
        self.own.unwrap_or(self.camp.decider())
    }

    /// The heroes that this player decides for.
    fn own_heroes(&self) -> Vec<&Actor<'_>> {
        self.camp.party.iter().filter(|hero| self.own.is_none_or(|own| own == hero.id)).collect()
    }

    fn door(&self, door: Direction) -> String {
        let (rooms, beyond) = (&self.camp.map.rooms, self.camp.map.here.step(door));
        let known = rooms.get(beyond).map(|room| rooms::label(&room.contents));
        let known = known.or(rooms.is_locked(beyond).then_some("locked"));
        let what = known.or(rooms.hint(beyond).map(Hint::name)).unwrap_or("unknown");
        format!("{} {door}, {what}", key(door))
    }

    fn hero_line(hero: &Actor) -> String {
        let class = hero.training.map(|training| format!(" the {}", training.class));
        let (class, condition) = (class.unwrap_or_default(), wording::condition(hero));
        format!("{}{class}, {}: {condition}.", hero.name, hero.stats)
    }

    fn belongings(&self) -> String {
        let Camp { party, game, rules, .. } = &self.camp;
        let held = party.iter().flat_map(|hero| hero.traits.iter().map(|def| def.id));
        let lines: Vec<_> =
            held.chain(game.purse.items()).map(|id| rules.catalog.entry(id)).collect();
        if lines.is_empty() { "You hold nothing yet.".to_owned() } else { lines.join("\n") }
    }

    fn drink(&self, who: &[&str]) -> Request {
        let party = &self.camp.party;
        let hero = match who {
            [] => self.own_heroes().into_iter().max_by_key(|hero| hero.health.missing()),
            [number] => index_among(party.len(), number).map(|index| &party[index]),
            _ => None,
        };
        hero.map_or(Request::Unclear("Type drink, drink 1 or drink 2."), |hero| {
            Request::act(hero.id, DelveAction::Drink)
        })
    }

    fn walk_to(&self, place: &str) -> Request {
        let rooms = &self.camp.map.rooms;
        let is_goal =
            |cell| rooms.get(cell).is_some_and(|room| rooms::label(&room.contents) == place);
        let step = |door| Command::new(self.actor(), Action::Go(door));
        match rooms.route(self.camp.map.here, is_goal) {
            Some(doors) if doors.is_empty() => Request::Unclear("You are there."),
            Some(doors) => Request::Play(doors.into_iter().map(step).collect()),
            None => Request::Unclear("You know no safe way to such a place."),
        }
    }

    /// The room's offers as numbered choices. With two heroes, a personal one is made to each.
    fn choices(&self) -> Vec<(String, Command)> {
        let party = self.own_heroes();
        let mut choices = Vec::new();
        for offer in party.iter().take(1).flat_map(|hero| Offer::all(&self.camp, hero)) {
            let by = |actor| Command::new(actor, offer.action.into());
            let to_hero = |hero: &Actor| (format!("{} ({})", offer.line, hero.name), by(hero.id));
            if offer.is_personal && party.len() > 1 {
                let takers = party
                    .iter()
                    .filter(|hero| self.camp.check(by(hero.id)) != Err(Refusal::AlreadyPicked));
                choices.extend(takers.map(|hero| to_hero(hero)));
            } else if self.camp.check(by(self.actor())) != Err(Refusal::AlreadyPicked) {
                choices.push((offer.line.clone(), by(self.actor())));
            }
        }
        choices
    }

    /// A perk's number and a stat's name, as in `2 dex`.
    fn advance(promotion: &Promotion, words: &[&str]) -> Option<DelveAction> {
        let [number, stat] = words else { return None };
        let is_meant = |each: &Stat| each.to_string().eq_ignore_ascii_case(stat);
        let perk = promotion.perks[index_among(promotion.perks.len(), number)?];
        Some(DelveAction::Advance(Stat::ALL.into_iter().find(is_meant)?, perk))
    }
}

impl Dialog for CampDialog<'_> {
    fn prompt(&self) -> String {
        if self.camp.promotion.is_some() { "Perk and stat" } else { "Where to" }.to_owned()
    }

    fn drawing(&self) -> Option<String> {
        Some(draw::floor(self.camp.map))
    }

    fn status(&self, _: bool) -> Vec<String> {
        let Camp { game, rules, map, party, .. } = &self.camp;
        let place = map.name.as_ref().map_or("", |name| name.as_str());
        let (due, amount) =
            if game.is_at_the_bottom() { ("fee", rules.fee) } else { ("toll", rules.toll) };
        let mut lines = vec![format!(
            "{place}, depth {}. Gold: {} gp; the {due} is {amount}. Elixirs: {}.",
            map.depth.0, game.purse.gold, game.purse.elixirs
        )];
        let items = list_of(game.purse.items().map(|id| rules.catalog.name(id)));
        lines.extend((!items.is_empty()).then(|| format!("Items: {items}.")));
        lines.extend(rooms::curfew(map).map(|words| words + "."));
        lines.extend(party.iter().map(Self::hero_line));

        if let Some(Promotion { actor, perks, .. }) = self.camp.promotion
            && let Some(hero) = self.camp.hero(*actor)
        {
            lines.push(format!("{} earns a perk and a stat point. {ADVANCE}", hero.name));
            lines.push(numbered(perks.iter().map(|&perk| rules.catalog.entry(perk))));
            return lines;
        }
        if let RoomContents::Incident { id, .. } = *self.camp.contents {
            lines.push(rules.catalog.entry(id));
        }
        let offers = self.choices();
        lines.extend((!offers.is_empty()).then(|| numbered(offers.iter().map(|(label, _)| label))));
        let doors: Vec<String> = self.camp.doors().map(|door| self.door(door)).collect();
        lines.extend((!doors.is_empty()).then(|| format!("Doors: {}.", doors.join("; "))));
        lines
    }

    fn help(&self) -> String {
        let hints = Hint::ALL.map(|hint| format!("{:15}{}", hint.name(), hint.meaning()));
        format!("{HELP}\n{}", hints.join("\n"))
    }

    fn interpret(&self, words: &[&str]) -> Request {
        if let Some(promotion) = self.camp.promotion {
            let act = |advance| Request::act(promotion.actor, advance);
            return Self::advance(promotion, words).map_or(Request::Unclear(ADVANCE), act);
        }
        let offers = self.choices();
        match words {
            ["relics"] => Request::Answer(self.belongings()),
            ["drink", who @ ..] => self.drink(who),
            [number] if let Some(index) = index_among(offers.len(), number) => {
                Request::Play(vec![offers[index].1])
            }
            [word] | ["go", word] if let Some(door) = direction(word) => {
                Request::act(self.actor(), Action::Go(door))
            }
            ["go", place] => self.walk_to(place),
            _ => Request::Unclear("Type w, a, s or d for a door, an offer's number, or help."),
        }
    }
}
