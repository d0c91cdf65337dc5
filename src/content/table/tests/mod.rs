//! Tables as people save them, and as they get them wrong.

mod tabletop;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::content::{DamageDice, DungeonMonster, Modifier, Range, Weapon};

const CLEAN: &str = "name,damage,bonus,range\nÉpée,1d6,2,1\nSling,1d4+1,-1,4\n";

fn weapons(text: impl AsRef<[u8]>) -> Result<Vec<Weapon>, String> {
    read(text.as_ref()).map(|reading| reading.entries).map_err(|error| error.to_string())
}

fn utf_16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn a_clean_file_gives_its_values() {
    let sling = Weapon::new("Sling", "1d4+1".parse().unwrap(), Modifier(-1), Range(4));
    assert_eq!(weapons(CLEAN).unwrap()[1], sling.unwrap());
}

#[test]
fn every_usual_way_to_type_a_table_means_the_same() {
    for text in [
        "Épée,1d6,2\r\nSling,1d4+1,-1,4",
        "Épée,1d6,2E+00,１\nSling,1d4+1,－１,'+4",
        "Épée;d6;+2;\rSling;1D4 + 1;−1;4\r;;;\r",
        "Our armoury\n\nÉpée\t1d6\t2\nSling\t1d4+1\t-1\t4\n",
        "Armoury,,,\n,,,\n RANGE , To-Hit , Weapon , Dmg\n,2,Épée,1d6\n\n4,-1,Sling,1d4+1\n",
        "sep=;\nName;Notes;Damage;Bonus;Reach\nÉpée;a, b, c;1d6;2,0;1\nSling;d, e, f;1d4+1;-1;4",
        "\"Épée\" , \"1d6\", \"2\"\n“Sling”, '1d4+1', -1, 4\n",
        "name,damage,bonus,range,notes\nÉpée,1d6,2,1,\"two\nlines, \"\"quoted\"\"\"\nSling,1d4+1,-1,4,\n",
        ",,Épée,1d6,2.0,1,from France\n,,Sling,1d4+1,-1,4,a;b;c\n\u{1a}",
    ] {
        assert_eq!(weapons(text), weapons(CLEAN), "{text:?}");
    }
}

#[test]
fn every_usual_encoding_means_the_same() {
    let marked = format!("\u{feff}{CLEAN}");
    for bytes in [
        marked.clone().into_bytes(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        utf_16(CLEAN, u16::to_le_bytes),
        utf_16(CLEAN, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
    ] {
        assert_eq!(weapons(&bytes), weapons(CLEAN), "{bytes:?}");
    }
}

#[test]
fn a_weapon_may_be_named_like_a_heading() {
    assert_eq!(weapons("Weapon,1d6,1\nClub,1d4,0").unwrap().len(), 2);
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_with_its_place() {
    for (text, expected) in [
        ("Club,six,1\nAxe,1d8,0", "line 1, column 2 (damage): found \"six\"; expected dice"),
        ("\r\n\r\nClub,1d6,1\r\n\r\nAxe,1d8", "line 5, column 3 (bonus): found nothing"),
        ("sep=,\nClub,1d6,1.5", "line 2, column 3 (bonus)"),
        ("Club,1d6,1\nCLUB,1d8,0", "line 2, column 1 (name): found \"CLUB\"; expected a new"),
        ("Club,1d6,1\nAxe 1d8", "line 2, column 1: expected cells separated"),
        ("Club,1d6,1\nClub\u{200b},1d8,0", "expected a new name"),
        ("\u{3164},1d6,1", "a name needs at least one character"),
        ("Club,1d6,1,0", "line 1, column 4 (range)"),
        ("Club,101d6,1", "expected 1 to 100 dice"),
        ("Club;1d6;1\nAxe,1d8,0\nMace,1d6,1", "line 1, column 1: expected cells separated"),
        ("name,bonus\nClub,1", "line 1: expected a column headed \"damage\""),
        ("name,weapon,damage,bonus\na,b,1d6,1", "line 1, column 2 (name): column 1 means"),
        ("name,damage,bonus\nBow,1d6,2,7", "line 2, column 4: found \"7\" past the last"),
        ("name,damage,bonus,notes\nClub,1d6,1,\"big\nAxe,1d8,0,", "line 2, column 4: a quote"),
        ("Cl\u{1b}[2Jub,1d6,1", r#"found "Cl\u{1b}[2Jub"; a name cannot contain control"#),
        (",Values,Values\nname,damage,bonus\nClub,1d6,1", "line 1: the header is on line 2"),
        ("Club,1d6,NaN", "line 1, column 3 (bonus)"),
        ("Club,1d6,inf", "line 1, column 3 (bonus)"),
        ("name,damage,bonus\n", "the list is empty"),
        ("", "the list is empty"),
        ("PK\u{3}\u{4}\0\0\0\0", "not text"),
    ] {
        let message = weapons(text).unwrap_err();
        assert!(message.contains(expected), "{text:?} gave: {message}");
    }
    let mixed = ["Épée,1d6,1\n".as_bytes(), b"\xc9p\xe9e 2,1d6,1"].concat();
    assert!(weapons(mixed).unwrap_err().starts_with("line 2: the text is damaged"));
}

#[test]
fn a_list_may_reach_its_limits_but_not_pass_them() {
    let rows = |count| (0..count).map(|row| format!("Club {row},1d6,1\n")).collect::<String>();
    assert_eq!(weapons(rows(MOST_ROWS)).unwrap().len(), MOST_ROWS);
    assert!(weapons(rows(MOST_ROWS + 1)).unwrap_err().contains("at most 10000 rows"));
    assert!(weapons(vec![b'\n'; MOST_BYTES + 1]).unwrap_err().contains("2 MiB"));
}

#[test]
fn monsters_go_through_the_same_reader() {
    let monsters = |text: &str| read::<DungeonMonster>(text.as_bytes()).map(|read| read.entries);
    let typed = monsters("Bestiary\nMax Damage;Monster;Hit Points\n2; Rat ;3.0").unwrap();
    assert_eq!(typed, monsters("Rat,3,2").unwrap());
    assert_eq!((typed[0].hp.0, typed[0].most_damage.0), (3, 2));
    for text in
        ["Rat,0,2", "Rat,3,1001", "Rat;1.000;2", "Ogre,1,200,30", "Rat,3,2\nBat,1,1\nTotal,4,3"]
    {
        assert!(monsters(text).is_err(), "{text}");
    }
}

fn any_weapon() -> impl Strategy<Value = Weapon> {
    let name = "[A-Zé][a-zß ,;\"]{0,9}";
    (name, 1..=100, 1..=1000, -1000..=1000, -100..=100_i16, 1..=100_u8).prop_map(
        |(name, count, sides, plus, bonus, range)| {
            let dice = format!("{count}d{sides}{plus:+}").parse().unwrap();
            Weapon::new(&name, dice, Modifier(bonus), Range(range)).unwrap()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_list_is_read_back_however_it_was_written(
        list in prop::collection::vec(any_weapon(), 1..6),
        order in Just([0, 1, 2, 3]).prop_shuffle(),
        separator in prop::sample::select(b",;\t".as_slice()),
        line_end in prop::sample::select(["\n", "\r\n", "\r", "\n\n"].as_slice()),
        wide: bool,
    ) {
        let list: Vec<Weapon> = list.iter().zip(1..).map(|(each, grade)| each.graded(Modifier(grade))).collect();
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        writer.write_record(order.map(|index| ["Weapon", "DAMAGE", "To hit", "range"][index]))?;
        for each in &list {
            let cells: [&dyn ToString; 4] = [each.name(), &each.damage(), &each.bonus(), &each.range()];
            writer.write_record(order.map(|index| cells[index].to_string()))?;
        }
        let text = String::from_utf8(writer.into_inner()?)?.replace('\n', line_end);
        let bytes = if wide { utf_16(&text, u16::to_le_bytes) } else { text.into_bytes() };
        prop_assert_eq!(weapons(bytes), Ok(list));
    }

    #[test]
    fn a_damaged_file_loses_no_row_in_silence_and_gets_a_safe_message(
        edits in prop::collection::vec((0..CLEAN.len(), any::<u8>()), 1..4),
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (index, byte) in edits {
            bytes.insert(index, byte);
        }
        let said = match read::<Weapon>(&bytes) {
            Ok(Reading { entries, notes }) => {
                let said = notes.sentences().concat();
                prop_assert!(entries.len() == 2 || said.contains("Left out"), "{entries:?}");
                said
            }
            Err(error) => error.to_string(),
        };
        prop_assert!(!said.contains(char::is_control), "{said:?}");
    }

    #[test]
    fn dice_are_read_back_as_they_are_shown(weapon in any_weapon()) {
        prop_assert_eq!(weapon.damage().to_string().parse(), Ok(weapon.damage()));
    }

    #[test]
    fn dice_that_are_accepted_are_within_their_limits(
        text in "[0-9 ]{0,4}[dDx][0-9-]{0,5}([+−-][0-9é]{0,5})?",
    ) {
        if let Ok(dice) = text.parse::<DamageDice>() {
            prop_assert!((1..=DamageDice::MOST_DICE).contains(&dice.count()));
            prop_assert!((1..=DamageDice::MOST_SIDES).contains(&dice.sides()));
            prop_assert!(dice.plus().0.unsigned_abs() <= DamageDice::MOST_PLUS);
        }
    }
}
