//! Lists in the forms that tabletop games and their fans publish.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

use crate::content::{
    DungeonMonster, Weapon,
    table::{EitherList, Entry, Reading, read},
};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/fixtures/tabletop/", $name))
    };
}

/// The entries as `show` writes them, and the notes.
#[track_caller]
fn shown<T: Entry>(text: &str, show: fn(&T) -> String) -> (String, String) {
    let Reading { entries, notes } =
        read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (entries.iter().map(show).collect::<Vec<_>>().join("; "), notes.sentences().join("\n"))
}

/// Such as `Club 1d4 +0 1`.
#[track_caller]
fn weapons(text: &str) -> (String, String) {
    shown(text, |each: &Weapon| {
        format!("{} {} {:+} {}", each.name(), each.damage(), each.bonus(), each.range())
    })
}

#[track_caller]
fn monsters(text: &str) -> (String, String) {
    shown(text, |each: &DungeonMonster| format!("{} {} {}", each.name, each.hp, each.most_damage))
}

#[track_caller]
fn assert_read((entries, notes): (String, String), expected: &str, told: &str) {
    assert_eq!(entries, expected, "{notes}");
    assert!(notes.contains(told), "{told:?} is not in:\n{notes}");
}

#[track_caller]
fn assert_refused<T: Entry + std::fmt::Debug>(text: &str, expected: &str) {
    let message = read::<T>(text.as_bytes()).expect_err(text).to_string();
    assert!(message.contains(expected), "{text:?} gave: {message}");
}

#[test]
fn a_list_without_bonuses_tells_all_that_was_assumed() {
    let (entries, notes) = weapons(fixture!("no-bonus.csv"));
    assert_eq!(entries, "Cudgel 1d4 +0 1; Heavy Flail 2d6 +0 1; Peashooter 1d1 +0 1");
    let expected = r#"There is no bonus column, so every bonus is 0.
There is no range column, so every range is 1.
Columns ignored: "category", "properties", "weight", "cost".
Left out for having no damage: "Snare".
The words after the damage, such as its type, are ignored: "Cudgel", "Heavy Flail", "Peashooter".
Flat damage is shown as a one-sided die, so 1 is 1d1: "Peashooter"."#;
    assert_eq!(notes, expected);
}

#[test]
fn a_list_in_the_games_own_form_has_nothing_to_tell_but_its_extra_columns() {
    assert_eq!(weapons("Name,Damage,Bonus\nClub,1d6,1").1, "");
    assert_eq!(weapons("Club,1d6,1\nBow,1d6,0,10").1, "");
    assert_eq!(monsters("Rat,3,2").1, "");
    assert_eq!(weapons("Club,1d6,1,1,oak").1, "Columns ignored: column 5.");
    let own = "Name,Dice count,Damage,Bonus,RangeFt\nClub,2,d6,1,30";
    assert_read(weapons(own), "Club 1d6 +1 1", r#"ignored: "Dice count", "RangeFt""#);
}

#[test]
fn damage_is_read_as_books_print_it() {
    for (cell, dice, told) in [
        ("1d4 + 2 piercing or slashing", "1d4+2", "such as its type"),
        ("1d6 (B/P)", "1d6", "such as its type"),
        ("2W6", "2d6", "W is read as d"),
        ("w8−1 Wucht", "1d8-1", "W is read as d"),
        ("1d8/1d10", "1d8", "the first is used"),
        ("1d8+5/1d10+5", "1d8+5", "the first is used"),
        ("1d8 slashing (1d10 two-handed)", "1d8", "the first is used"),
        ("5 (1d6 + 2) slashing", "1d6+2", "dice in brackets"),
        ("1", "1d1", "Flat damage"),
        ("3", "1d1+2", "Flat damage"),
        ("4 fire", "1d1+3", "Flat damage"),
    ] {
        let read = weapons(&format!("Name,Damage\nA,1d4\nB,{cell}"));
        assert_read(read, &format!("A 1d4 +0 1; B {dice} +0 1"), told);
    }
    for cell in
        ["1d8 + 1d6 fire", "1d8 plus poison", "1d6+STR", "1d6 x2", "1d6x", "1 sp", "1-6", "-2"]
    {
        assert_refused::<Weapon>(&format!("Name,Damage\nA,1d4\nB,{cell}"), "line 3, column 2");
    }
}

#[test]
fn every_row_without_damage_is_left_out_by_name() {
    let text = "Name,Cost,Damage\nSimple weapons\nClub,1,1d4\nNet,1,—\nLasso,1,\nShield,9,0\n\
                Martial weapons,Cost,Damage\nBolas,1,N/A\nTrap,5,Special\n,3,";
    let told = r#"damage: "Simple weapons", "Net", "Lasso", "Shield", "Bolas", "Trap", line 10."#;
    assert_read(weapons(text), "Club 1d4 +0 1", told);
    assert_refused::<Weapon>("Name,Damage\nNet,-", "no row has any damage");
}

#[test]
fn count_and_sides_are_joined() {
    let expected = "Cudgel 1d4 +0 1; Heavy Flail 2d6 +0 1; Throwing Knife 1d4 +0 4";
    assert_read(weapons(fixture!("split-dice.csv")), expected, r#"sides from "DamageDice""#);
    for headings in [
        "Count,Sides",
        "Dice,Sides",
        "Dice,Die",
        "# of dice,Die type",
        "dmg_dice_num,dmg_dice_size",
        "DamageDiceMultiplier,DamageDice",
        "Number of dice,Number of sides",
        "Dice count,Damage",
    ] {
        let text = format!("Name,{headings}\nMaul,2,6\nAxe,1,d8\nPipe,0,1\nNet,0,0\nRope,,");
        let expected = "Maul 2d6 +0 1; Axe 1d8 +0 1; Pipe 1d1 +0 1";
        assert_read(weapons(&text), expected, r#"no damage: "Net", "Rope""#);
    }
    let two_handed = "Name,Dice count,Sides,Versatile\nStaff,1,6,1d8";
    assert_read(weapons(two_handed), "Staff 1d6 +0 1", r#"ignored: "Versatile""#);
    assert_read(monsters("Name,HP,Dice count,Sides\nRat,7,2,4"), "Rat 7 8", "highest roll");
}

#[test]
fn bare_sides_never_pass_for_flat_damage() {
    let unclear = "unclear whether that is flat damage or the sides of a die";
    for (text, expected) in [
        ("Name,Damage\nClub,4\nAxe,8", unclear),
        ("Name,Damage\nClub,4 bludgeoning\nAxe,8 slashing", unclear),
        ("Name,Damage,Bonus\nMaul,2d6,0\nAxe,8,0", unclear),
        ("Name,Wurfel,Damage\nMaul,2,6", unclear),
        ("Name,Number,Damage\nMaul,2,6", unclear),
        ("Name,Dice,Pips\nClub,1,4", unclear),
        ("Club,4,1", unclear),
        ("Name,Sides\nClub,4", "no column says how many"),
        ("Name,Damage,Sides\nClub,1,4", "no column says how many"),
        ("Name,Count,Sides\nClub,,4", "column 2 (dice count): found nothing"),
        ("Name,Count,Sides\nClub,2,", "expected the sides"),
        ("Name,Count,Sides\nClub,101,6", "expected 1 to 100 dice"),
    ] {
        assert_refused::<Weapon>(text, expected);
    }
    assert_read(weapons("Name,Damage\nPipe,1"), "Pipe 1d1 +0 1", "Flat damage");
}

#[test]
fn the_one_column_with_dice_is_the_damage() {
    let (expected, told) = ("Cudgel 1d4 +0 1; Heavy Flail 2d6 +0 1", r#"taken from "roll_text""#);
    assert_read(weapons(fixture!("unknown-heading.csv")), expected, told);
    for (text, told) in [
        ("Waffe;Schaden;Preis\nA;1W6 Hieb;3", r#"name is taken from "Waffe""#),
        ("Name,Damage,Roll,Properties\nA,slashing,1d6,Versatile (1d8)", r#"from "Roll""#),
        ("display_name,internal_name,Dmg (M)\n,A,1d6", r#"from "internal_name""#),
    ] {
        assert_read(weapons(text), "A 1d6 +0 1", told);
    }
    let both = r#""Dmg (S)" and "Dmg (M)" both hold dice"#;
    assert_refused::<Weapon>("Name,Dmg (S),Dmg (M)\nClub,1d4,1d6", both);
    let few = "Name,Pips,Versatile\nClub,4,\nAxe,8,\nStaff,6,1d8";
    assert_refused::<Weapon>(few, "expected a column headed \"damage\"");
}

#[test]
fn ranges_in_feet_become_cells() {
    for (heading, cells, expected, told) in [
        ("Range", "20/60|30 ft|30 ft.|150/600 feet|10'", "4 6 6 30 2", "5 feet a cell"),
        ("Range", "melee|Melee|—|", "1 1 1 1", "melee or none is 1"),
        ("Range", "Thrown (range 20/60)|20 ft./60 ft.|12 ft|3 ft", "4 4 2 1", "5 feet a cell"),
        ("Range", "5|10|2|80/320", "1 2 2 16", r#"in cells, not feet: "W2"."#),
        ("Range", "600 ft|500 ft", "100 100", r#"cut to 100 cells: "W0"."#),
        ("Range", "5|150", "1 30", "taken to be feet"),
        ("Range", "5|80", "5 80", "taken to be cells"),
        ("Range (ft)", "0|80", "1 16", "5 feet a cell"),
        ("Range (cells)", "5|4/12", "5 4", "the first figure"),
        ("short_range", "|20", "1 4", "taken to be feet"),
        ("Distance", "melee|ranged", "1 1", r#"no distance given, so the range is 1: "W1""#),
        ("Reichweite", "6/18 m|4,5 m|9", "4 3 6", "1.5 metres a cell"),
    ] {
        let row = |(index, cell)| format!("W{index};1d6;{cell}\n");
        let rows: String = cells.split('|').enumerate().map(row).collect();
        let entry = |(index, range)| format!("W{index} 1d6 +0 {range}");
        let expected: Vec<_> = expected.split(' ').enumerate().map(entry).collect();
        assert_read(weapons(&format!("Name;Damage;{heading}\n{rows}")), &expected.join("; "), told);
    }
    let with_reach = "Name,Damage,Bonus,Reach,Range\nDart,1d4,1,no,20/60";
    assert_read(weapons(with_reach), "Dart 1d4 +1 4", r#"ignored: "Reach""#);
    for cell in ["far", "30 yards", "-5 ft", "20-60", "2.5", "1.000 ft", "101", "20-Jun"] {
        assert_refused::<Weapon>(&format!("Name;Damage;Range\nBow;1d6;{cell}"), "column 3 (range)");
    }
}

#[test]
fn monsters_are_read_from_their_stat_blocks() {
    let (entries, notes) = monsters(fixture!("monsters.csv"));
    assert_eq!(entries, "Cave Rat 7 6; Bog Troll 84 16");
    assert!(
        ["\"AC\"", "HP is the first figure", "highest roll"].iter().all(|it| notes.contains(it))
    );

    let text = "Name,Avg HP,Hit dice,Attack\nRat,7 hp,2d6,4 (1d4 + 2) piercing\nFrog,1,1d4-1,—";
    assert_read(monsters(text), "Rat 7 6", r#"no damage: "Frog""#);
    assert_refused::<DungeonMonster>("Name,HP,Hit dice\nRat,7,2d6", "headed \"most damage\"");
    assert_refused::<DungeonMonster>("Rat,2d6,3", "as in 7 or 7 (2d6)");
    for dice in ["1d4-4", "100d20", "much"] {
        assert_refused::<DungeonMonster>(&format!("Rat,7,{dice}"), "whose most is 1 to 1000");
    }
}

#[test]
fn a_file_with_other_columns_is_told_that_it_needs_a_header() {
    for text in [
        "Club,1 sp,1d4 bludgeoning,2 lb.",
        "Club,Simple,1d4\nAxe,Martial,1d8",
        "Club,1d4,bludgeoning",
        "Ase,Hinta,Vahinko\nNuija,1,1d4",
    ] {
        assert_refused::<Weapon>(text, "needs a header");
    }
    assert_refused::<DungeonMonster>("Rat,12,7 (2d6),1d4+2", "needs a header");
    assert_refused::<DungeonMonster>("Rat,12,7 (2d6),1d4+2 piercing", "needs a header");
    assert_read(weapons("Club,1d4 bludgeoning"), "Club 1d4 +0 1", "There is no header");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_the_cells_hold_all_that_is_said_is_safe_to_print(
        headings in prop::collection::vec(
            select(&["Damage", "Count", "Sides", "Range", "HP", "Bonus", "\u{1b}[2J", ""][..]),
            1..4,
        ),
        rows in prop::collection::vec(
            "[A\u{1b}]{0,2}(,([0-9]{1,2}|[dW+−/(). é\u{202e}]|1d6| ft| fire){0,4}){1,3}",
            1..3,
        ),
    ) {
        let text = format!("Name,{}\n{}", headings.join(","), rows.join("\n"));
        let said = match EitherList::read(text.as_bytes()) {
            Ok(EitherList::Weapons(Reading { notes, .. }))
            | Ok(EitherList::Monsters(Reading { notes, .. })) => notes.sentences().concat(),
            Err(error) => error.to_string(),
        };
        prop_assert!(!said.contains(crate::content::name::is_control), "{said:?}");
    }
}
