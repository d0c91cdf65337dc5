//! The pages around the games.

use super::walker::{Device, Walker};

pub fn before_any_game(walker: &mut Walker) {
    assert!(walker.look("title").is_title());
    walker.visit("How to Play", "help, Duel");
    for topic in ["Dungeon", "Delve", "Fights", "Moves", "Keys"] {
        walker.visit(topic, &format!("help, {topic}"));
    }
    walker.back();
    for page in ["Heroes", "History", "Codex"] {
        walker.visit(page, &format!("{page}, empty"));
        walker.back();
    }
    walker.visit("Play with a Friend", "friend");
    walker.visit("Join", "join");
    walker.back();
    walker.visit("Host", "host");
    walker.visit("Internet, by my own relay", "host, own relay");
    walker.press("Same network");
    walker.press("Make an invitation");
    walker.game.wait("the invitation", |frame| frame.widget("Copy the invitation").is_some());
    walker.visit("Tourney", "lobby");
    walker.act("Leave", "Escape");
    walker.back();
    walker.back();
    walker.visit("Start Game", "modes");
    walker.visit("Quick duel", "duel form, empty");
    walker.back();
    walker.back();
}

/// Leaves the game at instant speed.
pub fn settings(walker: &mut Walker) {
    walker.visit("Settings", "settings");
    walker.press("Instant");
    walker.visit("Plain type", "settings, plain type");
    walker.press("Plain type");
    walker.visit("Keys", "settings, keys");
    walker.visit("W", "settings, awaiting a key");
    let cancelled = walker.act("Press…", "Escape");
    assert!(cancelled.widget("W").is_some() && cancelled.widget("Press…").is_none());
    walker.visit("Files", "settings, files");
    walker.visit("Write out the built-in lists", "notice");
    walker.act("Close", "Escape");
    walker.visit("Licences", "licences");
    walker.back();
    walker.back();
}

pub fn create_characters(walker: &mut Walker) {
    walker.visit("Create Characters", "creation, name");
    name(walker, "Aldith");
    walker.visit("Next", "creation, method");
    walker.press("Manual stats");
    for (stat, points) in [("Add STR", 3), ("Add DEX", 5), ("Add CON", 2)] {
        walker.look("creation, manual stats");
        (0..points).for_each(|_| _ = walker.press(stat));
    }
    walker.visit("Finish", "creation, weapon");
    walker.visit("Longsword", "creation, summary");
    walker.visit("Confirm", "creation, the first is saved");

    name(walker, "Borrin");
    walker.press("Dwarf");
    walker.press("Next");
    walker.visit("Random stats", "creation, random stats");
    for button in ["Finish", "Warhammer", "Confirm"] {
        walker.press(button);
    }
    assert!(walker.game.settle().is_title());
}

/// Types the name that a mouse is given as a suggestion.
fn name(walker: &mut Walker, name: &str) {
    let form = match walker.device {
        Device::Mouse => walker.press("Suggest a name"),
        Device::Keyboard => walker.game.write(name),
    };
    assert!(form.widgets.iter().any(|field| field.text.as_deref() == Some(name)), "{form:?}");
}

pub fn after_some_games(walker: &mut Walker) {
    walker.look("title, with Continue");
    walker.visit("Continue", "unfinished games");
    walker.visit("Discard this game", "discarding a game");
    walker.press("Discard");
    walker.back();
    assert!(walker.visit("Continue", "a continued game").mode.is_some());
    walker.leave_the_game();

    walker.visit("Codex", "codex, Feats");
    for chapter in ["Classes", "Relics", "Monsters", "Bosses", "Events"] {
        walker.visit(chapter, &format!("codex, {chapter}"));
    }
    walker.back();

    walker.visit("Heroes", "heroes");
    walker.visit("Delete Borrin", "deleting a hero");
    assert!(walker.press("Delete").widget("Delete Borrin").is_none());
    walker.back();

    walker.visit("History", "history");
    walker.visit("Best runs", "best runs");
    walker.press("Watch");
    walker.game.wait("the replay", |frame| frame.replay);
    walker.act("Step back", "Left");
    walker.look("replay of a run");
    walker.press("Main menu");
}
