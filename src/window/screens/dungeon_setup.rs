//! Setting up a dungeon: class and size.

use bevy_egui::egui::{self, Ui, vec2};

use super::page::{Nav, Page};
use crate::{
    content::{BUILT_IN, Class, Player},
    odds::{LIKELY_ENOUGH, enough_gold_chance},
    present::percent,
    rules::Scenario,
    state::Size,
    window::{
        art::{self, Figure},
        player_data::PlayerData,
        theme::{button::Button, card::Card, focus::follow_focus, paint::Portrait, text, widgets},
    },
};

const PRESETS: [u16; 4] = [7, 10, 25, 1000];

/// The form.
pub(super) struct DungeonSetup {
    class: Class,
    /// Width and height, as typed.
    sides: [String; 2],
}

impl DungeonSetup {
    pub(super) fn new(size: Size) -> Self {
        let sides = [size.width(), size.height()].map(|side| side.to_string());
        Self { class: Class::Warrior, sides }
    }

    fn size(&self) -> Result<Size, String> {
        let side = |name, typed: &str| {
            let side = typed.trim().parse().ok().filter(|&side| Size::new(side, 1).is_ok());
            side.ok_or_else(|| {
                format!("The {name} must be a whole number from 1 to {}.", Size::MOST)
            })
        };
        Ok(Size::clamped(side("width", &self.sides[0])?, side("height", &self.sides[1])?))
    }

    fn class_card(&mut self, ui: &mut Ui, class: Class) {
        let (hp, training) = class.classic();
        let (weapon, remark) = match class {
            Class::Warrior => ("weapon-longsword", "Takes gold as it is found.".to_owned()),
            Class::Thief => (
                "weapon-dagger",
                format!("Finds {}% more gold, but is the harder class.", training.extra_gold),
            ),
        };
        let about = format!("{hp} HP, {} damage.\n{remark}", training.damage);
        let (title, width) = (&class.to_string(), ui.available_width());
        let card = Card { title, about: &about, picture: vec2(56.0, 76.0), width };
        let (button, spot) = card.show(ui, Button::new(title).chosen(class == self.class));
        let portrait = Portrait::new(Figure::of_class(class), Some(art::picture(weapon)));
        portrait.paint(ui.painter(), spot);
        if button.accepted {
            self.class = class;
        }
    }
}

fn side_field(ui: &mut Ui, name: &str, typed: &mut String) {
    let label = ui.label(name);
    let now: u16 = typed.trim().parse().unwrap_or(1);
    // Here and on the button that enters, a tooltip would cover what the form says of the size.
    let stepper =
        |verb, icon| Button::tool(format!("{verb} the {}", name.to_lowercase()), icon).quiet(true);
    if stepper("Lower", "icon-minus").disabled_if(now <= 1, "That is the least.").pressed(ui) {
        *typed = (now - 1).min(Size::MOST).to_string();
    }
    let field = egui::TextEdit::singleline(typed)
        .font(text::label_font())
        .margin(7)
        .char_limit(6)
        .desired_width(62.0);
    follow_focus(&ui.add(field.horizontal_align(egui::Align::Center)).labelled_by(label.id));
    let raise = stepper("Raise", "icon-plus");
    if raise.disabled_if(now >= Size::MOST, "That is the most.").pressed(ui) {
        *typed = (now + 1).to_string();
    }
}

impl Page for DungeonSetup {
    fn title(&self) -> String {
        "Dungeon".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, _: &mut PlayerData) -> Option<Nav> {
        ui.label(text::subheading("Class"));
        ui.columns(2, |columns| {
            columns.iter_mut().zip(Class::ALL).for_each(|(ui, class)| self.class_card(ui, class))
        });
        ui.add_space(6.0);
        ui.label(text::subheading("Size in rooms"));
        let presets = PRESETS.map(|side| {
            ([side.to_string(), side.to_string()], Button::new(format!("{side} × {side}")))
        });
        widgets::choice(ui, &mut self.sides, presets);
        ui.horizontal(|ui| {
            ui.set_height(36.0);
            side_field(ui, "Width", &mut self.sides[0]);
            ui.add_space(14.0);
            side_field(ui, "Height", &mut self.sides[1]);
        });
        let goal = BUILT_IN.dungeon.goal;
        match self.size().map(|size| enough_gold_chance(self.class, size)) {
            Err(problem) => widgets::warning(ui, problem),
            Ok(chance) if chance < LIKELY_ENOUGH => {
                let chance = percent(chance);
                let doubt = format!(
                    "So few rooms may not hold {goal} gp: the chance that they do is {chance}."
                );
                widgets::warning(ui, doubt);
            }
            Ok(_) => {
                let enough = format!("Room enough for the {goal} gp that you owe.");
                widgets::remark(ui, "icon-coin", enough);
            }
        }
        None
    }

    fn actions(&mut self, ui: &mut Ui, player_data: &mut PlayerData) -> Option<Nav> {
        let size = self.size();
        let enter = Button::new("Enter the dungeon").icon("icon-door").primary().quiet(true);
        enter.default_focus(true).unless(size.as_ref().err()).pressed(ui).then_some(())?;
        let monsters = player_data.lists.monsters.clone();
        let dungeon = Scenario::Dungeon { class: self.class, size: size.ok()?, monsters };
        Some(Nav::begin(dungeon.try_into().ok()?, [Player::Human; 2], player_data))
    }
}
