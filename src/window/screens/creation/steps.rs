//! What each step of creation asks.

use std::cmp::Ordering;

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Key, Rect, Sense, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use super::{Creation, Step};
use crate::{
    content::{HeroLook, Name, Stat, Stats, Weapon},
    present::words,
    window::{
        art::{self, Figure, weapon_picture},
        hero_stats,
        player_data::PlayerData,
        theme::{
            button::Button,
            card::Card,
            colours::{DIM, EMBER, GOLD, INK, PARCHMENT, WHITE},
            focus::{drop_focus, focus_by_default},
            pager::Pager,
            paint::{self, Portrait},
            text, widgets,
        },
    },
};

/// More code points than any name can have, so that pasting a book does not stall the field.
const LONGEST_INPUT: usize = 400;

impl Creation {
    pub(super) fn show_step(&mut self, ui: &mut Ui, player_data: &mut PlayerData) {
        match self.step {
            Step::Name => self.ask_name(ui),
            Step::Method => self.ask_method(ui, player_data),
            Step::Stats => self.ask_stats(ui, player_data),
            Step::Weapon => self.ask_weapon(ui, player_data),
            Step::Summary => self.sum_up(ui),
        }
    }

    fn ask_name(&mut self, ui: &mut Ui) {
        let label = ui.label(text::subheading("Name"));
        let field = egui::TextEdit::singleline(&mut self.draft.name)
            .font(text::title_font())
            .margin(8)
            .char_limit(LONGEST_INPUT)
            .desired_width(f32::INFINITY);
        let field = ui.add(field).labelled_by(label.id);
        let submitted = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        focus_by_default(ui, &field);
        match self.name_problem() {
            None if submitted => self.step = Step::Method,
            Some(problem) if !self.draft.name.is_empty() => {
                _ = ui.label(text::tinted_note(text::capitalised(problem), EMBER))
            }
            _ => {
                let limit = Name::HERO_LIMIT;
                ui.label(text::note(format!("Type up to {limit} characters, in any script.")));
            }
        }
        if Button::new("Suggest a name").icon("icon-die").pressed(ui) {
            self.draft.name = self.suggestion();
        }

        ui.add_space(6.0);
        ui.label(text::subheading("Look"));
        let side = vec2((ui.available_width() - 24.0) / 4.0 - 0.5, 90.0);
        for row in HeroLook::ALL.chunks(4) {
            ui.horizontal(|ui| {
                for &look in row {
                    let button = Button::new(look.name());
                    let button = button.chosen(look == self.look()).show_blank(ui, side);
                    let portrait = Portrait::new(Figure::of_look(look), None);
                    let rect = button.response.rect;
                    portrait.paint(ui.painter(), rect.with_max_y(rect.bottom() - 20.0));
                    let (under, font) = (rect.center_bottom() - vec2(0.0, 8.0), text::label_font());
                    ui.painter().text(under, Align2::CENTER_BOTTOM, look.name(), font, PARCHMENT);
                    if button.accepted {
                        self.draft.look = Some(look);
                    }
                }
            });
        }
    }

    /// The next free name after the present one, for those who play without a keyboard.
    fn suggestion(&self) -> String {
        const NAMES: [&str; 12] = [
            "Aldith", "Borrin", "Cressa", "Dunmow", "Edda", "Fenwick", "Gudrun", "Hob", "Isolde",
            "Jarl", "Kestrel", "Mungo",
        ];
        let numbered = (2..).flat_map(|number| NAMES.map(|name| format!("{name} {number}")));
        let after =
            NAMES.iter().position(|&name| name == self.draft.name).map_or(0, |place| place + 1);
        let plain = NAMES[after..].iter().chain(&NAMES[..after]).map(|&name| name.to_owned());
        let mut names = plain.chain(numbered);
        names.find(|name| !self.taken.iter().any(|taken| taken.is(name))).unwrap_or_default()
    }

    fn ask_method(&mut self, ui: &mut Ui, player_data: &mut PlayerData) {
        ui.label(format!(
            "A hero has {} points, spread over strength, dexterity and constitution.",
            Stats::POOL
        ));
        ui.add_space(4.0);
        let width = ui.available_width();
        let card = |title, about| Card { title, about, picture: vec2(36.0, 56.0), width };
        let manual = card("Manual stats", "Place each point yourself.");
        let button = Button::new(manual.title).default_focus(true);
        if manual.with_picture(ui, button, art::picture("icon-quill")) {
            (self.step, self.draft.rolled) = (Step::Stats, false);
        }
        let random =
            card("Random stats", "Let the dice place them. Every split is as likely as the next.");
        if random.with_picture(ui, Button::new("Random stats"), art::picture("icon-die")) {
            (self.step, self.draft.rolled, self.draft.stats) =
                (Step::Stats, true, player_data.seeds.random_stats());
        }
    }

    fn ask_stats(&mut self, ui: &mut Ui, player_data: &mut PlayerData) {
        let (stats, left) = (self.draft.stats, self.draft.stats.points_left());
        if self.draft.rolled {
            ui.label(text::subheading("The dice have spoken"));
        } else {
            ui.label(text::subheading(format!("Points left: {left}")));
        }
        for stat in Stat::ALL {
            widgets::well(ui, |ui| {
                ui.horizontal(|ui| self.stat_row(ui, stats, stat));
                let (modifier, effect) =
                    (stats.modifier(stat).signed(), hero_stats::stat_use(stat));
                ui.label(text::note(format!("Modifier {modifier}. {effect}")));
            });
        }
        if self.draft.rolled && Button::new("Roll again").icon("icon-die").pressed(ui) {
            self.draft.stats = player_data.seeds.random_stats();
        }
        let reset = Button::new("Reset").icon("icon-undo");
        let reset = reset.disabled_if(left == Stats::POOL, "No points are spent yet.");
        if !self.draft.rolled && reset.pressed(ui) {
            self.draft.stats = Stats::default();
        }
    }

    /// One of `stats`, between buttons that change it unless it was rolled.
    fn stat_row(&mut self, ui: &mut Ui, stats: Stats, stat: Stat) {
        ui.set_height(36.0);
        widgets::icon(ui, hero_stats::stat_icon(stat));
        ui.add_sized([38.0, 24.0], egui::Label::new(text::strong(stat.to_string())));
        if self.draft.rolled {
            pips(ui, stats.get(stat), 0.0, Sense::hover());
            return;
        }
        let left = stats.points_left();
        let (lowered, raised) = (stats.lowered(stat), stats.raised(stat).filter(|_| left > 0));
        let less = Button::tool(format!("Take back {stat}"), "icon-minus");
        if less.disabled_if(lowered.is_none(), "There is no point here to take back.").pressed(ui) {
            self.draft.stats = lowered.unwrap_or(stats);
        }
        // Not focusable: the keys have the buttons beside them.
        if let Some(pip) = pips(ui, stats.get(stat), 44.0, Sense::CLICK) {
            self.draft.stats = with_pip(stats, stat, pip);
        }
        let more = Button::tool(format!("Add {stat}"), "icon-plus")
            .default_focus(stat == Stat::Str && left > 0);
        if more.disabled_if(raised.is_none(), "No points are left.").pressed(ui) {
            self.draft.stats = raised.unwrap_or(stats);
            if left == 1 {
                drop_focus(ui);
            }
        }
    }

    fn ask_weapon(&mut self, ui: &mut Ui, player_data: &PlayerData) {
        let lists = &player_data.lists;
        let mut weapons =
            if self.with_delve_weapons { lists.delve_weapons() } else { lists.weapons.clone() };
        weapons.extend(self.heirloom.clone().filter(|own| !weapons.contains(own)));
        let is_held = |weapon| Some(weapon) == self.draft.weapon.as_ref();
        let held = weapons.iter().position(is_held).unwrap_or(0);
        let page = self.weapon_page.get_or_insert(Pager::at(held)).show(ui, weapons.len());

        let (header, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
        let headings = ["Weapon", "Dice", "To hit", "Range", "You deal"];
        table_row(ui, header, headings.map(str::to_owned), DIM);
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut pointed_at = None;
        for (place, weapon) in page.clone().zip(&weapons[page.clone()]) {
            let button = Button::new(weapon.name().as_str())
                .default_focus(place == held)
                .show_blank(ui, vec2(ui.available_width(), 44.0));
            if ui.is_rect_visible(button.response.rect) {
                self.weapon_row(ui, button.response.rect, weapon);
            }
            if button.accepted
                || button.response.hovered()
                || (button.response.has_focus() && pointed_at.is_none())
            {
                pointed_at = Some(weapon);
            }
            if button.accepted {
                self.step = Step::Summary;
                break;
            }
        }
        Pager::note_the_rest(ui, page, weapons.len());
        self.draft.weapon = pointed_at.or(weapons.get(held)).cloned();
    }

    fn weapon_row(&self, ui: &Ui, rect: Rect, weapon: &Weapon) {
        let at = rect.left_center() + vec2(24.0, 0.0);
        paint::picture(ui.painter(), weapon_picture(weapon), at, Color32::WHITE);
        let cells = [
            weapon.name().to_string(),
            weapon.damage().to_string(),
            weapon.bonus().signed(),
            weapon.range().to_string(),
            words::damage_span(&hero_stats::bare_attack(self.draft.stats, weapon)),
        ];
        table_row(ui, rect, cells, PARCHMENT);
    }

    fn sum_up(&self, ui: &mut Ui) {
        let Ok(hero) = self.hero() else { return };
        let stat = |stat: Stat| {
            let (points, modifier) = (hero.stats().get(stat), hero.stats().modifier(stat).signed());
            (text::subheading(stat.to_string()), format!("{points} (modifier {modifier})"))
        };
        let rows = [
            (text::subheading("Name"), hero.name().to_string()),
            (text::subheading("Created"), hero.created().format("%-d %B %Y").to_string()),
            stat(Stat::Str),
            stat(Stat::Dex),
            stat(Stat::Con),
            (text::subheading("Weapon"), hero_stats::weapon(hero.weapon())),
        ];
        widgets::well(ui, |ui| widgets::table(ui, "summary", [20.0, 12.0], rows));
        ui.label(text::note("Confirm, and this hero joins your roster."));
    }
}

/// `stats` after a click on a pip: filled up to it as far as the points go, or emptied of the last.
fn with_pip(stats: Stats, stat: Stat, pip: u8) -> Stats {
    let wanted = if pip == stats.get(stat) { pip - 1 } else { pip };
    let nearer = |stats: &Stats| match stats.get(stat).cmp(&wanted) {
        Ordering::Less => stats.raised(stat).filter(|_| stats.points_left() > 0),
        Ordering::Equal => None,
        Ordering::Greater => stats.lowered(stat),
    };
    std::iter::successors(Some(stats), nearer).last().unwrap_or(stats)
}

/// A stat as ten boxes and a number, leaving some room to their right. Returns the box that was
/// clicked, from 1.
fn pips(ui: &mut Ui, points: u8, leave: f32, sense: Sense) -> Option<u8> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width() - leave, 24.0), sense);
    let pitch = (rect.width() - 30.0) / f32::from(Stats::MOST);
    let pointed_at = (response.hover_pos().filter(|_| sense.senses_click()))
        .map(|at| ((at.x - rect.left()) / pitch) as u8 + 1)
        .filter(|&pip| pip <= Stats::MOST);
    for pip in 0..Stats::MOST {
        let corner = rect.min + vec2(pitch * f32::from(pip), 3.0);
        let glow = if Some(pip) < pointed_at { 0.55 } else { 0.2 };
        let fill = if pip < points { GOLD } else { INK.lerp_to_gamma(DIM, glow) };
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(pitch - 3.0, 18.0)), 0.0, fill);
    }
    let at = rect.right_center() - vec2(14.0, 0.0);
    ui.painter().text(at, Align2::CENTER_CENTER, points, text::title_font(), WHITE);
    pointed_at.filter(|_| response.clicked())
}

fn table_row(ui: &Ui, rect: Rect, cells: [String; 5], colour: Color32) {
    let width = rect.width();
    let starts = [48.0, width * 0.41, width * 0.58, width * 0.71, width * 0.84, width];
    for (column, cell) in cells.into_iter().enumerate() {
        let font =
            if rect.height() > 20.0 { text::label_font() } else { FontId::proportional(14.0) };
        let mut job = LayoutJob::simple_singleline(cell, font, colour);
        job.wrap = TextWrapping::truncate_at_width(starts[column + 1] - starts[column] - 2.0);
        let galley = ui.painter().layout_job(job);
        let corner = rect.left_center() + vec2(starts[column], -galley.size().y / 2.0 - 1.0);
        ui.painter().galley(corner, galley, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pip_sets_a_stat_as_far_as_the_points_go_and_the_last_pip_comes_off() {
        let stats = with_pip(with_pip(Stats::default(), Stat::Str, 3), Stat::Dex, 4);
        let after = [1, 3, 5, 10].map(|pip| with_pip(stats, Stat::Str, pip).get(Stat::Str));
        assert_eq!(after, [1, 2, 5, 6]);
    }
}
