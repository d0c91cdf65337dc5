//! The forms, used through their labels as a screen reader would.

use bevy_egui::egui::{Key, Order, accesskit::Role, vec2};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};

use super::{creation::Creation, roster::Roster, settings::SettingsPage, start::StartGame, *};
use crate::{
    content::{BUILT_IN, Class, Hero, Pace, Player, Stats, Weapon},
    rules::{Scenario, Venue},
    state::Size,
    store::{Loss, NewGame, Speed},
};

/// A stack of pages, as the window keeps it.
struct FormState {
    stack: Vec<Box<dyn Page>>,
    player_data: PlayerData,
    started: Option<NewGame>,
    styled: bool,
    visits: u64,
    _folder: tempfile::TempDir,
}

impl FormState {
    fn go(&mut self, nav: Nav) {
        match nav {
            Nav::Open(page) => self.stack.push(page),
            Nav::Back => _ = self.stack.pop(),
            Nav::Show(Start::New(game)) => self.started = Some(*game),
            _ => panic!("no form under test goes there"),
        }
        self.visits += 1;
        if let Some(top) = self.stack.last_mut() {
            top.refresh(&mut self.player_data);
        }
    }
}

struct Form(Harness<'static, FormState>);

impl Form {
    fn open(page: impl Page + 'static, heroes: &[Hero]) -> Self {
        let (player_data, _folder) = PlayerData::fresh();
        heroes.iter().for_each(|hero| player_data.store.add_hero(hero.clone()).unwrap());
        let mut state = FormState {
            stack: Vec::new(),
            player_data,
            started: None,
            styled: false,
            visits: 0,
            _folder,
        };
        state.go(Nav::open(page));
        let show = |ui: &mut bevy_egui::egui::Ui, state: &mut FormState| {
            if !std::mem::replace(&mut state.styled, true) {
                return theme::apply_style(ui.ctx());
            }
            let top = state.stack.last_mut();
            if let Some(nav) = top.and_then(|top| {
                page::show(ui.ctx(), top.as_mut(), state.visits, &mut state.player_data)
            }) {
                state.go(nav);
            }
        };
        let mut form =
            Self(Harness::builder().with_size(vec2(1280.0, 720.0)).build_ui_state(show, state));
        form.0.run_steps(4);
        form
    }

    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            self.0.get_by_role_and_label(Role::Button, label).click();
            self.0.run_steps(4);
        }
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.0.key_press(key);
            self.0.run_steps(4);
        }
    }

    /// Types into the first text field.
    fn enter(&mut self, text: &str) {
        self.0.get_all_by_role(Role::TextInput).next().unwrap().focus();
        self.0.run_steps(2);
        self.0.get_all_by_role(Role::TextInput).next().unwrap().type_text(text);
        self.0.run_steps(2);
    }

    fn says(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    /// What pointing at a disabled button says.
    fn refuses(&mut self, label: &str, why: &str) -> bool {
        let button = self.0.get_by_role_and_label(Role::Button, label);
        let disabled = button.accesskit_node().is_disabled();
        button.hover();
        self.0.run_steps(3);
        disabled && self.says(why)
    }

    fn saved(&self) -> Vec<Hero> {
        self.0.state().player_data.store.heroes().into_iter().map(|saved| saved.hero).collect()
    }

    fn started(&self) -> &Scenario {
        self.0.state().started.as_ref().unwrap().setup.scenario()
    }
}

fn hero(name: &str, [str, dex, con]: [u8; 3]) -> Hero {
    Hero::new(name, Stats::new(str, dex, con).unwrap(), Weapon::standard()[4].clone()).unwrap()
}

fn duel_form(heroes: &[Hero]) -> Form {
    Form::open(DuelSetup::new(Pace::Classic, [Player::Human; 2], Venue::Arena), heroes)
}

#[test]
fn manual_stats_update_the_numbers_and_must_all_be_spent() {
    let mut form = Form::open(Creation::single(None), &[]);
    form.enter("Ada");
    form.click(&["Next", "Manual stats", "Add CON", "Add CON", "Add DEX", "Take back CON"]);
    assert!(form.says("Points left: 8") && form.says("HP 46") && form.says("AC 11"));
    assert!(form.refuses("Finish", "8 left"));
    form.click(&["Reset"]);
    assert!(form.says("Points left: 10") && form.refuses("Take back STR", "no point here"));
    form.click(&[["Add STR"; 5], ["Add DEX"; 5]].concat());
    assert!(form.refuses("Add CON", "No points are left"));
    form.click(&["Finish", "Longsword"]);
    assert!(
        form.says("1–10 damage") && form.says(&chrono::Local::now().format("%B %Y").to_string())
    );
    form.click(&["Confirm"]);
    assert_eq!(form.saved()[0].build(), "5/5/0:Longsword");
}

#[test]
fn a_name_must_be_new_whatever_its_case() {
    let mut form = Form::open(Creation::single(None), &[hero("Ada", [5, 5, 0])]);
    assert!(form.refuses("Next", "at least one character"));
    form.enter(" aDA ");
    assert!(form.refuses("Next", "already a hero called Ada"));
}

#[test]
fn starting_over_keeps_nothing() {
    let mut form = Form::open(Creation::single(None), &[]);
    form.click(&["Suggest a name", "Next", "Random stats", "Finish", "Dagger", "Start over"]);
    assert!(form.says("Nameless") && form.saved().is_empty());
}

#[test]
fn a_duel_without_heroes_leads_through_creating_two_by_keyboard_alone() {
    let mut form = duel_form(&[]);
    form.press(&[Key::Enter]);
    form.enter("Ada");
    form.press(&[Key::Enter, Key::Enter, Key::Enter, Key::Enter, Key::ArrowDown]);
    form.press(&[Key::Enter; 8]);
    form.press(&[Key::Enter, Key::ArrowDown, Key::Enter, Key::Enter]);
    assert!(form.says("Second hero"));
    form.enter("Bo");
    form.press(&[
        Key::Enter,
        Key::ArrowDown,
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Enter,
        Key::Enter,
    ]);
    let Scenario::Duel { heroes, .. } = form.started() else { panic!("not a duel") };
    assert_eq!((heroes[0].build().as_str(), heroes[1].name().as_str()), ("2/8/0:Longsword", "Bo"));
}

#[test]
fn one_click_takes_the_ready_made_heroes() {
    let mut form = duel_form(&[]);
    form.click(&["Use ready-made heroes"]);
    assert!(matches!(form.started(), Scenario::Duel { heroes, .. } if *heroes == BUILT_IN.heroes));
}

#[test]
fn set_up_warns_of_a_fighter_who_cannot_hit() {
    assert!(
        duel_form(&[hero("Ox", [10, 0, 0]), hero("Eel", [0, 10, 0])]).says("Ox cannot hit Eel")
    );
}

#[test]
fn the_dungeon_form_warns_of_small_sizes_and_refuses_bad_ones() {
    let mut form = Form::open(DungeonSetup::new(Size::clamped(2, 2)), &[]);
    assert!(form.says("may not hold 100 gp"));
    form.enter("x");
    assert!(form.refuses("Enter the dungeon", "width must be a whole number from 1 to 1000"));
    for button in ["Enter the dungeon", "Lower the width", "Raise the height"] {
        form.0.get_by_role_and_label(Role::Button, button).hover();
        form.0.run_steps(3);
        let has_tooltip = form.0.ctx.memory(|memory| {
            memory.areas().visible_layer_ids().iter().any(|layer| layer.order == Order::Tooltip)
        });
        assert!(!has_tooltip, "that of {button} would cover the error");
    }
    form.click(&["25 × 25", "Raise the height", "Thief", "Enter the dungeon"]);
    assert!(
        matches!(form.started(), Scenario::Dungeon { class: Class::Thief, size, .. } if *size == Size::clamped(25, 26))
    );
}

#[test]
fn a_delve_takes_one_hero_or_two() {
    let mut form = Form::open(DelveSetup::new(&[], None), &[hero("Ada", [5, 5, 0])]);
    form.click(&["Two heroes", "Begin the delve"]);
    let Scenario::Delve { party, .. } = form.started() else { panic!("not a delve") };
    let party: Vec<_> = party.iter().map(|(hero, class)| (hero.name().as_str(), *class)).collect();
    assert_eq!(
        party,
        [("Ada", Class::Warrior.into()), ("Sigrun", Class::Thief.into())],
        "Brannoch would look like Ada"
    );
}

#[test]
fn the_roster_edits_copies_and_deletes_only_after_confirmation() {
    let mut form = Form::open(Roster::default(), &[hero("Ada", [5, 5, 0])]);
    form.click(&["Edit Ada", "Next", "Manual stats", "Finish", "Greataxe", "Confirm"]);
    form.click(&[
        "Copy Ada",
        "Suggest a name",
        "Next",
        "Manual stats",
        "Finish",
        "Greataxe",
        "Confirm",
    ]);
    assert_eq!(form.saved().iter().map(Hero::build).collect::<Vec<_>>(), ["5/5/0:Greataxe"; 2]);
    form.click(&["Delete Ada", "Cancel"]);
    assert_eq!(form.saved().len(), 2);
    form.click(&["Delete Ada", "Delete"]);
    assert!(matches!(form.saved().as_slice(), [copy] if !copy.name().is("Ada")));
}

#[test]
fn the_licences_open_from_settings_and_only_the_lines_in_sight_are_laid_out() {
    let mut form = Form::open(SettingsPage::default(), &[]);
    form.click(&["Licences"]);
    let (first, last) = ("Third-party notices", "(Cargo.lock");
    assert!(form.says(first) && !form.says(last));
    assert!(form.0.query_all_by_role(Role::Label).count() < 40);
    form.press(&[Key::End]);
    assert!(!form.says(first) && form.says(last));
    form.press(&[Key::Home]);
    assert!(form.says(first));
    form.press(&[Key::ArrowDown; 2]);
    assert!(!form.says(first));
    form.press(&[Key::PageUp]);
    assert!(form.says(first));
}

#[test]
fn settings_take_effect_and_key_conflicts_are_shown() {
    let mut form = Form::open(SettingsPage::default(), &[]);
    form.click(&["Fast", "Reduced motion", "Keys", "W"]);
    let FormState { stack, player_data, .. } = form.0.state_mut();
    assert!(
        player_data.speed() == Speed::Fast
            && player_data.settings.reduced_motion
            && stack[0].awaits_key()
    );
    stack[0].take_key(KeyCode::KeyF, player_data);
    form.0.run_steps(2);
    assert!(form.says("F is also bound to “Fight"));
}

#[test]
fn a_double_click_on_exit_cannot_lose_a_game() {
    let loss = Loss { things: vec!["a game".to_owned()], cause: "the disk is full".to_owned() };
    let (player_data, _folder) = PlayerData::fresh();
    let mut page = Unsaved::new(loss, &player_data);
    // However long the form takes to open, it has only just been asked.
    page.asked += std::time::Duration::from_secs(3_600);
    let form = Form::open(page, &[]);
    assert!(form.0.get_by_label("Leave and lose it").accesskit_node().is_disabled());
}

#[test]
fn a_long_roster_has_pages_and_a_search_that_ignores_accents() {
    let names =
        ["Élodie".to_owned()].into_iter().chain((1..=24).map(|number| format!("Hero {number}")));
    let hero = |name: String| {
        Hero::new(&name, Stats::new(4, 4, 2).unwrap(), Weapon::standard()[0].clone())
    };
    let heroes: Vec<Hero> = names.map(|name| hero(name).unwrap()).collect();
    let mut form = Form::open(Roster::default(), &heroes);
    let listed = |form: &Form| {
        ["Hero 24", "Élodie", "Sigrun"].map(|name| form.0.query_by_label(name).is_some())
    };
    assert_eq!(listed(&form), [true, false, true]);
    form.click(&["Next page"]);
    assert_eq!(listed(&form), [false, true, true]);

    form.0.get_by_role(Role::TextInput).focus();
    form.0.get_by_role(Role::TextInput).type_text("ELO");
    form.0.run_steps(4);
    assert_eq!(listed(&form), [false, true, false]);
}

#[test]
fn creation_for_a_quick_duel_shows_its_numbers_and_can_stop_after_the_first_hero() {
    let mut form = Form::open(DuelSetup::new(Pace::Quick, [Player::Human; 2], Venue::Arena), &[]);
    form.click(&["Create two heroes"]);
    assert!(form.says("In a quick duel") && form.says("HP 15") && !form.says("is saved"));
    form.click(&["Suggest a name", "Next", "Random stats", "Finish", "Dagger", "Confirm"]);
    assert!(form.says("Aldith is saved"));
    form.click(&["Stop here", "Create a hero"]);
    form.click(&["Suggest a name", "Next", "Random stats", "Finish", "Dagger", "Confirm"]);
    assert!(matches!(&form.saved()[..], [first, second] if first.look() != second.look()));
}

#[test]
fn the_duel_form_is_remembered_whole_even_after_a_restart() {
    let heroes = [hero("Ada", [5, 5, 0]), hero("Bo", [4, 4, 2]), hero("Cy", [3, 3, 4])];
    let mut form = Form::open(StartGame, &heroes);
    form.0.state_mut().player_data.picked =
        [Some(heroes[0].clone()), Some(BUILT_IN.heroes[1].clone())];
    form.click(&["Quick duel"]);
    form.0.get_all_by_label("Computer").last().unwrap().click();
    form.0.run_steps(4);
    form.click(&["Master", "Begin the duel", "Back"]);
    let first = form.0.state_mut().started.take().unwrap();
    assert_eq!(first.players, [Player::Human, Player::Master]);

    let player_data = &mut form.0.state_mut().player_data;
    let stored = serde_json::to_string(&player_data.settings).unwrap();
    (player_data.settings, player_data.picked) =
        (serde_json::from_str(&stored).unwrap(), [None, None]);
    form.click(&["Quick duel", "Begin the duel"]);
    let second = form.0.state_mut().started.take().unwrap();
    assert_eq!((second.setup.scenario(), second.players), (first.setup.scenario(), first.players));
    assert_eq!(second.billing(), "Quick duel: Ada and Sigrun (master computer)");
}

#[test]
fn tourney_begins_at_once_and_its_ladder_offers_only_the_first_rival() {
    let mut form = Form::open(StartGame, &[hero("Ada", [5, 5, 0])]);
    form.click(&["Tourney", "Best of 5", "First board: any", "Begin the match"]);
    let game = form.0.state_mut().started.take().unwrap();
    let Scenario::Tourney { terms, .. } = game.setup.scenario() else { panic!("{game:?}") };
    assert_eq!((terms.best_of.needed(), terms.board), (3, "quad".parse().ok()));

    form.click(&["The ladder", "Big Hob", "Challenge Fresher Pim"]);
    let game = form.0.state_mut().started.take().unwrap();
    assert_eq!(game.billing(), "Ladder: Ada and Fresher Pim");
}
