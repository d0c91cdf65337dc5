//! Whatever a player must decide on now, read from the entities without changing them.

use bevy::prelude::*;

use super::{
    agenda::Agenda,
    arena::Combatants,
    command::Command,
    components::{ActorId, Encounter, Monster, Position, Purse},
    crawl::Crawl,
    delve::{Camp, Expedition},
    dungeon::Dungeon,
    ending::Outcome,
    field::Field,
    orders::Orders,
    refusal::Refusal,
    sheet::SheetQuery,
};

/// What commands are checked against. Front ends use the same, so a preview never disagrees.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Situation {
    /// A duel, or a fight in Delve.
    Fight(Field),
    /// The classic dungeon.
    Crawl(Crawl),
    /// Delve between fights.
    Camp(Camp),
    #[default]
    Over,
}

/// The situation since the last command, which both the player and the check of the next one read.
#[derive(Resource, Default)]
pub(crate) struct Current(pub(crate) Situation);

impl Situation {
    /// Whose decision it is.
    pub(crate) fn decider(&self) -> Option<ActorId> {
        match self {
            Self::Fight(field) => field.active().map(|fighter| fighter.id),
            Self::Crawl(crawl) => Some(crawl.hero),
            Self::Camp(camp) => Some(camp.decider()),
            Self::Over => None,
        }
    }

    /// Whether `command` would be accepted.
    pub(crate) fn check(&self, command: Command) -> Result<(), Refusal> {
        self.plan(command, &mut Agenda::default())
    }

    /// Puts the tasks of `command` on the agenda, unless it is refused.
    pub(super) fn plan(&self, command: Command, agenda: &mut Agenda) -> Result<(), Refusal> {
        match self {
            Self::Fight(field) => Orders::of(field, command)?.into_tasks(command.actor, agenda),
            Self::Crawl(crawl) => *agenda = crawl.plan(command)?,
            Self::Camp(camp) => *agenda = camp.plan(command)?,
            Self::Over => return Err(Refusal::GameOver),
        }
        Ok(())
    }
}

type Crawler = (&'static ActorId, &'static Position, Option<&'static Encounter>);

pub(super) fn read_situation(
    outcome: Option<Res<Outcome>>,
    dungeon: Option<Res<Dungeon>>,
    expedition: Option<Res<Expedition>>,
    mut actors: ParamSet<(
        Combatants,
        Query<Crawler, With<Purse>>,
        Query<SheetQuery, Without<Monster>>,
    )>,
    purse: Query<&Purse>,
) -> Situation {
    if outcome.is_some() {
        Situation::Over
    } else if let Some(field) = actors.p0().field() {
        Situation::Fight(field)
    } else if let Some(dungeon) = dungeon
        && let Ok((&hero, position, encounter)) = actors.p1().single()
    {
        let monster = encounter.map(|encounter| encounter.0);
        Situation::Crawl(Crawl { hero, room: position.0, size: dungeon.size, monster })
    } else if let Some((expedition, &purse)) = expedition.zip(purse.single().ok()) {
        let party = actors.p2().iter().map(|hero| hero.sheet()).collect();
        Camp::new(&expedition, party, purse).map_or(Situation::Over, Situation::Camp)
    } else {
        Situation::Over
    }
}

pub(super) fn publish(In(situation): In<Situation>, mut current: ResMut<Current>) {
    current.0 = situation;
}
