//! Whether definitions fit together: each id is defined, and each gap can be filled.

use std::collections::HashSet;

use super::{
    AbilityDef, Aim, Catalog, Change, Consequence, HeroClass, Id, IncidentDef, Template, TraitDef,
    TraitKind, Turns, VariantDef,
    delve::{ClassBonuses, DelveRules, MoveRules},
    effects::{Effect, EffectKind, Targets, Trigger},
    tactics::Behaviour,
    tourney::{TimedStatus, TourneyRules},
};

/// An entry that does not fit, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{entry}: {problem}")]
pub(crate) struct EntryError {
    pub(super) entry: String,
    pub(super) problem: String,
}

/// The most JSON in one definition. It bounds all of its lists at once, also in a save.
const LONGEST_DEFINITION: usize = 4_000;
const MOST_CHOICES: usize = 4;

type Check = Result<(), String>;

fn require(holds: bool, problem: impl ToString) -> Check {
    if holds { Ok(()) } else { Err(problem.to_string()) }
}

fn in_entry(entry: impl ToString, check: Check) -> Result<(), EntryError> {
    check.map_err(|problem| EntryError { entry: entry.to_string(), problem })
}

impl TourneyRules {
    pub(crate) fn check_references(&self) -> Result<(), EntryError> {
        let catalog = &self.catalog;
        catalog.check_entries()?;
        HeroClass::ALL
            .into_iter()
            .try_for_each(|it| in_entry(it, catalog.check_class(self.class(it))))?;
        in_entry("moves", catalog.check_moves(self.moves))?;
        in_entry("relics", catalog.check_held(&self.relics))?;
        let TimedStatus { id, turns } = self.underdog;
        let underdog = Effect { to: Targets::Owner, does: EffectKind::Status { id, turns } };
        in_entry("underdog", catalog.check_effect(&underdog, None))?;
        self.boards.iter().try_for_each(|def| {
            let gifts: Vec<Id> = def.gifts.iter().map(|gift| gift.what).collect();
            in_entry(def.id, catalog.check_abilities(&gifts).and(check_sentences([&def.text], &[])))
        })
    }
}

impl DelveRules {
    pub(crate) fn check_references(&self) -> Result<(), EntryError> {
        let catalog = &self.catalog;
        catalog.check_entries()?;
        in_entry("elites", catalog.check_held(&self.elites.habits))?;
        HeroClass::ALL
            .into_iter()
            .try_for_each(|it| in_entry(it, catalog.check_class(self.class(it))))?;
        if let Some(moves) = self.moves {
            in_entry("moves", catalog.check_moves(moves))?;
            in_entry("moves", catalog.check_held(&[moves.stand_in]))?;
            in_entry("moves", catalog.check_monsters(&[moves.risen]))?;
        }
        for plan in &self.floors {
            let mut packs = plan.packs.iter().chain(&plan.elite_packs).chain([&plan.guardian]);
            in_entry(&plan.name, packs.try_for_each(|pack| catalog.check_monsters(pack)))?;
        }
        in_entry(&self.study.name, catalog.check_monsters(&self.study.monsters))
    }
}

impl Catalog {
    fn check_entries(&self) -> Result<(), EntryError> {
        let catalog @ Self { traits, abilities, monsters, .. } = self;
        let mut seen = HashSet::new();
        for id in catalog.ids() {
            in_entry(id, require(seen.insert(id), "this id is used twice"))?;
            let length = catalog.json(id).to_string().len();
            in_entry(id, require(length <= LONGEST_DEFINITION, "it has too many parts"))?;
        }
        catalog
            .incidents
            .iter()
            .try_for_each(|def| in_entry(def.id, catalog.check_incident(def)))?;
        catalog.variants().try_for_each(|def| in_entry(def.id, catalog.check_variant(def)))?;
        for def in &catalog.feats {
            in_entry(def.id, catalog.check_held(&def.relics))?;
            in_entry(def.id, catalog.check_text(def.id, &def.text))?;
        }
        traits.iter().try_for_each(|def| in_entry(def.id, catalog.check_trait(def)))?;
        abilities.iter().try_for_each(|def| in_entry(def.id, catalog.check_ability(def)))?;
        monsters.iter().try_for_each(|def| in_entry(def.id, catalog.check_held(&def.traits)))
    }

    fn check_class(&self, class: &ClassBonuses) -> Check {
        self.check_held(&class.traits).and(self.check_abilities(&class.abilities))
    }

    fn check_moves(&self, moves: MoveRules) -> Check {
        let statuses = [
            moves.guarded,
            moves.burning,
            moves.steady,
            moves.restless,
            moves.outpaced,
            moves.dodged,
        ];
        statuses.into_iter().try_for_each(|id| self.check_status(id))?;
        self.check_abilities(&[moves.shove])?;
        require(moves.burning_turns > Turns(0), "a status lasts at least 1 turn")
    }

    /// Traits that an actor holds for good.
    pub(crate) fn check_held(&self, ids: &[Id]) -> Check {
        ids.iter().try_for_each(|&id| {
            let lasts = self.trait_def(id).is_some_and(|def| def.kind != TraitKind::Status);
            require(lasts, format_args!("no perk, relic or habit has the id {id}"))
        })
    }

    pub(crate) fn check_monsters(&self, ids: &[Id]) -> Check {
        ids.iter().try_for_each(|&id| {
            require(self.monster(id).is_some(), format_args!("no monster has the id {id}"))
        })
    }

    pub(crate) fn check_abilities(&self, ids: &[Id]) -> Check {
        ids.iter().try_for_each(|&id| {
            require(self.ability(id).is_some(), format_args!("no ability has the id {id}"))
        })
    }

    pub(crate) fn check_item(&self, id: Id) -> Check {
        require(self.items().any(|def| def.id == id), format_args!("no item has the id {id}"))
    }

    fn check_incident(&self, def: &IncidentDef) -> Check {
        require(
            (1..=MOST_CHOICES).contains(&def.choices.len()),
            "it has too few or too many choices",
        )?;
        let mut consequences = def.choices.iter().flat_map(|choice| &choice.brings);
        consequences.try_for_each(|consequence| match *consequence {
            Consequence::Item(id) => self.check_item(id),
            Consequence::Relic(id) => self.check_held(&[id]),
            _ => Ok(()),
        })?;
        self.check_text(def.id, &def.text)
    }

    fn check_variant(&self, def: &VariantDef) -> Check {
        def.changes.iter().try_for_each(|change| match *change {
            Change::HeroTrait(id) | Change::MonsterTrait(id) => self.check_held(&[id]),
            _ => Ok(()),
        })?;
        self.check_text(def.id, &def.text)
    }

    fn check_status(&self, id: Id) -> Check {
        require(self.status(id).is_some(), format_args!("no status has the id {id}"))
    }

    fn check_trait(&self, def: &TraitDef) -> Check {
        let fits_its_kind = match def.kind {
            TraitKind::Status => {
                matches!(def.counts_down, Some(Trigger::TurnStart | Trigger::TurnEnd))
            }
            _ => def.counts_down.is_none() && def.max_stacks.is_none() && def.says.is_none(),
        };
        let rule = "a status counts_down at turn_start or turn_end, and nothing else has \
                    counts_down, max_stacks or says";
        require(fits_its_kind, rule)?;
        let is_chained = |it: &Consequence| {
            matches!(it, Consequence::Relic(_) | Consequence::AnyRelic | Consequence::Item(_))
        };
        require(
            def.same_as.is_none_or(|id| self.trait_def(id).is_some()),
            "same_as names no trait",
        )?;
        require(!def.pickup.iter().any(is_chained), "a pickup brings no relic and no item")?;
        self.check_abilities(&def.abilities)?;
        for tactic in &def.tactics {
            if let Behaviour::Use { ability, .. } = tactic.does {
                let is_granted = def.abilities.contains(&ability);
                require(is_granted, format_args!("{ability} is not among its abilities"))?;
            }
        }
        let mut effects = def.reactions.iter().flat_map(|reaction| &reaction.effects);
        effects.try_for_each(|effect| self.check_effect(effect, None))?;
        self.check_text(def.id, &def.text).and(check_sentences(&def.says, &["actor"]))
    }

    fn check_ability(&self, def: &AbilityDef) -> Check {
        def.effects.iter().try_for_each(|effect| self.check_effect(effect, Some(def.aim)))?;
        let intents = def.intent.iter().flat_map(|words| [&words.brief, &words.full]);
        check_sentences(intents.chain(&def.says), &["actor", "cell"])?;
        self.check_text(def.id, &def.text)
    }

    fn check_effect(&self, effect: &Effect, aim: Option<Aim>) -> Check {
        let needs_floor = "teleport and jump need an ability that is aimed at empty_floor";
        let has_floor =
            || require(matches!(aim, Some(Aim::EmptyFloor | Aim::FloorInLine)), needs_floor);
        match effect.does {
            EffectKind::Status { id, turns } => self
                .check_status(id)
                .and(require(turns > Turns(0), "a status lasts at least 1 turn")),
            EffectKind::KnockBack { dazed, .. } => self.check_status(dazed),
            EffectKind::Summon(id) => self.check_monsters(&[id]),
            EffectKind::Become(id) => self.check_held(&[id]),
            EffectKind::Teleport | EffectKind::Jump => has_floor(),
            _ => Ok(()),
        }
    }

    fn check_text(&self, id: Id, text: &Template) -> Check {
        text.gaps().try_for_each(|gap| {
            require(self.number(id, gap).is_some(), format_args!("it has no number for {{{gap}}}"))
        })
    }
}

fn check_sentences<'a>(sentences: impl IntoIterator<Item = &'a Template>, known: &[&str]) -> Check {
    sentences.into_iter().flat_map(Template::gaps).try_for_each(|gap| {
        require(known.contains(&gap), format_args!("{{{gap}}} is none of {}", known.join(", ")))
    })
}
