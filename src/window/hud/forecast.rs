//! The odds of a choice, shown before it is made.

use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, Ui, vec2};

use crate::{
    content::{Hp, Stat},
    odds::{DuelOdds, Risk, damage_spread, encounter_risks, kill_chance},
    present::{
        count,
        forecast::{next_attack, perils},
        percent, words,
    },
    rules::{Action, Command, Deed, Plan},
    state::{Actor, AttackProfile, Blow, Cell, GameState, Hint, Map, disarm_chance},
    store::Settings,
    window::{
        art, hero_stats,
        play::{Playback, Previews},
        theme::{
            colours::{BLOOD, DIM, EMBER, GOLD},
            text, widgets,
        },
    },
};

const WIDTH: f32 = 270.0;

/// What a door gives away about a room, until that has been seen.
pub(super) fn unvisited_hint(map: &Map, room: Cell) -> Option<Hint> {
    map.rooms.hint(room).filter(|_| map.rooms.get(room).is_none())
}

pub(super) fn hint_words(hint: Hint) -> String {
    format!("{}. {}", text::capitalised(hint.name()), hint.meaning())
}

/// What the tooltips work their odds out from.
#[derive(Clone, Copy)]
pub(super) struct Forecast<'a> {
    pub(super) state: &'a GameState<'a>,
    pub(super) previews: &'a Previews,
    /// The solved duel, unless the player has hidden the chance to win.
    pub(super) odds: Option<&'a DuelOdds>,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(
        state: &'a GameState<'a>,
        previews: &'a Previews,
        playback: &'a Playback,
        settings: &Settings,
    ) -> Self {
        Self { state, previews, odds: playback.odds.as_ref().filter(|_| settings.show_win_bar) }
    }

    /// The tooltip of an action.
    pub(super) fn action(self, ui: &mut Ui, action: Action) {
        let Self { state, previews, odds } = self;
        ui.set_width(WIDTH);
        let Some((fight, fighter)) = &previews.fighter() else {
            return encounter_odds(ui, state, action);
        };
        let Ok(plan) = Plan::of(fight, Command::new(fighter.id, action)) else { return };
        let choice = odds.and_then(|odds| odds.choice(state));
        let mut win = None;
        match plan.deed {
            Some(Deed::Attack(target)) if let Some(target) = fight.fighter(target) => {
                let arrived = plan.arrived(fight, fighter);
                attack_odds(ui, &fight.attack_profile(&arrived, target, Blow::Action), target.hp());
                win = choice.map(|choice| choice.attack);
            }
            Some(Deed::Disarm(target)) if let Some(target) = fight.fighter(target) => {
                let chance = percent(disarm_chance(fighter.stats, target.stats));
                let [own, foes] = [fighter, target].map(|it| it.stats.modifier(Stat::Str).term());
                let turns = count(fight.rules.disarm_turns.0.into(), "turn");
                ui.label(text::subheading(format!("{chance} to disarm")));
                ui.label(text::note(format!(
                    "Your d20{own} must beat their d20{foes}. Then they cannot attack for {turns}."
                )));
                win = choice.and_then(|choice| choice.disarm);
            }
            Some(Deed::Flee(door)) => {
                ui.label(format!("Run for the {door} door. The monsters stay, and mend."));
            }
            _ if plan.path.is_empty() => _ = ui.label("No attack is possible this turn."),
            _ => _ = ui.label("Closes in, but cannot attack this turn."),
        }
        for peril in perils(fight, fighter, &plan) {
            widgets::warning(ui, peril);
        }
        if plan.ends_turn {
            ui.label(text::note("Then your turn ends."));
        }
        if let Some(win) = win {
            let ranges_differ = odds.is_some_and(|odds| odds.ranges_differ());
            let caveat = if ranges_differ { ", assuming a toe-to-toe fight" } else { "" };
            let words = format!("With this choice you win {} of duels{caveat}.", percent(win));
            ui.label(text::tinted_note(words, GOLD));
        }
    }

    /// The tooltip of a foe.
    pub(super) fn foe(self, ui: &mut Ui, foe: &Actor) {
        let Self { state, previews, .. } = self;
        ui.set_width(WIDTH);
        ui.label(text::strong(format!("{} · {} HP", foe.name, foe.hp())));
        let deciding = previews.fighter();
        let target = deciding.as_ref().and_then(|(fight, _)| fight.fighter(foe.id));
        let Some(((fight, fighter), target)) = deciding.as_ref().zip(target) else {
            return encounter_odds(ui, state, Action::Attack(foe.id));
        };
        match previews.refusal(Action::Engage(foe.id)) {
            None => self.action(ui, Action::Engage(foe.id)),
            Some(refusal) => _ = ui.label(text::note(refusal.to_string())),
        }
        ui.separator();
        if !matches!(Plan::engage(fight, fighter, target).deed, Some(Deed::Attack(_))) {
            let chance = percent(next_attack(fight, fighter, target).hit_chance());
            ui.label(format!("You would hit {chance} of the time."));
        }

        let theirs = next_attack(fight, target, fighter);
        let (chance, damage) = (percent(theirs.hit_chance()), words::damage_span(&theirs));
        let range = match target.arms().range.0 {
            cells @ 2.. => format!(", from up to {cells} cells in sight"),
            _ => String::new(),
        };
        ui.label(format!("Hits you {chance} of the time, for {damage}{range}."));
        if let Some(blows) = theirs.fewest_blows(fighter.hp()) {
            let words = format!("Could kill you in {}.", count(blows.into(), "blow"));
            ui.label(text::tinted_note(words, if blows <= 2 { EMBER } else { DIM }));
        }
        if let Some(intent) = previews.intent(foe.id) {
            let icon = art::icon_name("icon", &intent.icon);
            widgets::remark(ui, &icon, format!("Will {}.", intent.brief));
        }
        for known in foe.traits.iter() {
            ui.label(text::note(state.catalog().entry(known.id)));
        }
    }
}

fn encounter_odds(ui: &mut Ui, state: &GameState, action: Action) {
    let Some(risks) = encounter_risks(state) else { return };
    let lines = match action {
        Action::Run => vec![("Running", risks.run)],
        _ => vec![("This attack", risks.attack), ("Fighting it out", risks.fight_out)],
    };
    for (heading, Risk { expected_loss, death }) in lines {
        ui.label(text::subheading(heading));
        widgets::remark(ui, "icon-heart", format!("Expect to lose {expected_loss:.1} HP"));
        widgets::remark(ui, "icon-skull", format!("{} chance of death", percent(death)));
    }
}

pub(super) fn risk_summary(state: &GameState) -> Option<String> {
    let risks = encounter_risks(state)?;
    let words = |risk: Risk| {
        format!("−{:.1} HP expected, {} death", risk.expected_loss, percent(risk.death))
    };
    Some(format!("Fight it out: {}\nRun: {}", words(risks.fight_out), words(risks.run)))
}

fn attack_odds(ui: &mut Ui, attack: &AttackProfile, hp: Hp) {
    let [hits, kills] = [attack.hit_chance(), kill_chance(attack, hp)].map(percent);
    ui.label(text::subheading(format!("{hits} to hit · {kills} to kill")));
    let (to_hit, damage) = (hero_stats::to_hit_how(attack), hero_stats::damage_how(attack));
    ui.label(text::note(format!("{to_hit}, against AC {}\n{damage}", attack.armor)));

    let spread = damage_spread(attack);
    let (area, _) = ui.allocate_exact_size(vec2(WIDTH, 50.0), Sense::hover());
    let tallest = spread.iter().map(|&(_, chance)| chance).fold(f64::MIN_POSITIVE, f64::max);
    let pitch = (area.width() / spread.len() as f32).min(34.0);
    let label_every = (24.0 / pitch).ceil().max(1.0) as usize;
    for (place, &(damage, chance)) in spread.iter().enumerate() {
        let foot = egui::pos2(area.left() + pitch * place as f32, area.bottom() - 15.0);
        let height = 2.0 + 30.0 * (chance / tallest) as f32;
        let bar = Rect::from_two_pos(foot, foot + vec2((pitch - 2.0).max(1.0), -height));
        ui.painter().rect_filled(bar, 0.0, if damage >= hp { BLOOD } else { GOLD });
        if place % label_every == 0 || spread.len() <= 12 {
            let label = if damage >= hp { format!("{damage}†") } else { damage.to_string() };
            let under = egui::pos2(bar.center().x, area.bottom());
            ui.painter().text(under, Align2::CENTER_BOTTOM, label, FontId::proportional(11.0), DIM);
        }
    }
    if spread.iter().any(|&(damage, _)| damage >= hp) {
        ui.label(text::note("† enough to kill"));
    }
}
