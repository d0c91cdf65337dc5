//! Delve between fights: elixirs, racks, the merchant, shrines, stairs and the Professor's fee.

use super::{
    scene::Scene,
    trial::{ADA, BO, Trial, delve, id, weapon},
};
use crate::{
    content::{ArmorClass, Class, Gold, Hp, Stat, delve::DelveRules},
    rules::{
        Action::{Go, Run},
        Command,
        DelveAction::{Advance, Buy, Challenge, Descend, Drink, PayFee, Pray, Take},
        Refusal,
    },
    state::{
        Depth,
        Direction::{Left, Right, UpLeft},
        Listing, RoomContents, Ware,
    },
};

fn merchant() -> RoomContents {
    let wares = [Ware::Elixir, Ware::Armor, Ware::Weapon(weapon("1d12", 2, 1))];
    RoomContents::Merchant(
        wares.map(|ware| Listing { ware, price: Gold(30), declined: false }).to_vec(),
    )
}

#[test]
fn the_thief_is_less_tough_than_the_warrior_but_richer_and_more_slippery() {
    let [warrior, thief] =
        Class::ALL.map(|class| Trial::begin(&delve(&[class]), 0, &[]).camp().party[0].sheet());
    let (strong, sly) = (warrior.training.unwrap(), thief.training.unwrap());
    assert!(warrior.hp() > thief.hp() && strong.damage >= sly.damage);
    assert!(thief.speed > warrior.speed && sly.evasion > strong.evasion);
    assert_eq!([strong, sly].map(|class| class.gold_from(Gold(50))), [Gold(50), Gold(55)]);
}

#[test]
fn an_empty_room_offers_only_its_doors() {
    let mut trial = Scene::camp(RoomContents::Nothing).purse(999, 0).begin();
    for action in
        [Buy(0), Take(0), Pray, Descend, PayFee, Challenge, Advance(Stat::Str, id("cleave"))]
    {
        assert_eq!(trial.refusal(action), Refusal::NotHere);
    }
    assert_eq!(trial.refusal(Run), Refusal::NoMonster);
    assert_eq!(trial.refusal(Go(UpLeft)), Refusal::Wall);
}

#[test]
fn loose_gold_and_elixirs_are_taken_once() {
    for (contents, purse) in
        [(RoomContents::Gold(Gold(12)), (12, 0)), (RoomContents::Elixir, (0, 1))]
    {
        let mut trial = Scene::camp(RoomContents::Nothing).next_door(contents).begin();
        for door in [Left, Right, Left] {
            trial.play(Go(door), &[]);
        }
        assert_eq!((trial.state().purse.gold.0, trial.state().purse.elixirs), purse);
    }
}

#[test]
fn the_log_gives_hints_only_of_rooms_not_yet_seen() {
    let mut trial = Scene::camp(RoomContents::Nothing).begin();
    trial.play(Go(Left), &[]);
    assert_eq!(trial.told[1], "The room is empty.");
}

#[test]
fn either_hero_drinks_from_the_shared_elixirs_if_hurt() {
    let mut trial = Scene::camp(RoomContents::Nothing).with_bo().hp(BO, 5).purse(0, 1).begin();
    assert_eq!(trial.refusal(Drink), Refusal::Unhurt);
    trial.send(Command::new(BO, Drink.into())).unwrap();
    assert_eq!(trial.hp(BO), 13);
    assert_eq!(trial.send(Command::new(BO, Drink.into())), Err(Refusal::NoElixir));
}

#[test]
fn a_swap_at_a_rack_can_be_undone() {
    let (own, other) = (weapon("1d6", 0, 1), weapon("1d8", 1, 2));
    let mut trial = Scene::camp(RoomContents::Rack(vec![other.clone()])).begin();
    assert_eq!(trial.refusal(Take(1)), Refusal::NotOffered);
    for wielded in [other, own] {
        trial.play(Take(0), &[]);
        assert_eq!(trial.camp().party[0].weapon, &wielded);
    }
}

#[test]
fn the_merchant_sells_each_ware_once() {
    let mut trial = Scene::camp(merchant()).purse(190, 0).begin();
    for _ in 0..3 {
        trial.play(Buy(0), &[]);
    }
    let camp = trial.camp();
    assert_eq!((camp.game.purse.gold, camp.game.purse.elixirs), (Gold(100), 1));
    assert_eq!(
        (camp.party[0].armor, camp.party[0].weapon),
        (ArmorClass(11), &weapon("1d12", 2, 1))
    );
    assert_eq!(trial.refusal(Buy(0)), Refusal::NotOffered);
}

#[test]
fn bought_armour_is_told_with_what_relics_take_from_it() {
    let mut trial = Scene::camp(merchant()).purse(190, 0).gift(ADA, "ghost_step").begin();
    trial.play(Buy(1), &[]);
    assert_eq!(trial.camp().party[0].present_armor(), ArmorClass(6));
    assert!(trial.says("now has AC 6."));
}

#[test]
fn the_merchant_takes_the_toll_only_while_the_floor_can_replace_it() {
    for (gold, left_on_floor, refusal) in [
        (29, 500, Some(Refusal::TooDear(Gold(30)))),
        (30, 100, None),
        (30, 99, Some(Refusal::TollAtRisk)),
    ] {
        let scene = Scene::camp(merchant()).next_door(RoomContents::Gold(Gold(left_on_floor)));
        let mut trial = scene.purse(gold, 0).begin();
        // He makes up his mind as the party comes in.
        trial.play(Go(Right), &[]);
        trial.play(Go(Left), &[]);
        assert_eq!(trial.send(Command::new(ADA, Buy(0).into())).err(), refusal);
    }
}

#[test]
fn a_shrine_blesses_or_curses_once_and_never_kills() {
    for (hp, die, after, max) in [(15, 9, 26, 26), (15, 8, 5, 20), (4, 1, 1, 20)] {
        let mut trial = Scene::camp(RoomContents::Shrine).hp(ADA, hp).begin();
        trial.play(Pray, &[die]);
        assert_eq!((trial.hp(ADA), trial.camp().party[0].health.max), (after, Hp(max)));
        assert_eq!(trial.refusal(Pray), Refusal::NotHere);
    }
}

#[test]
fn the_stairs_take_exactly_the_toll_and_give_a_rest() {
    assert_eq!(
        Scene::camp(RoomContents::Stairs).purse(99, 0).begin().refusal(Descend),
        Refusal::TooDear(Gold(100))
    );
    let mut trial = Scene::camp(RoomContents::Stairs).hp(ADA, 3).purse(100, 0).begin();
    trial.play(Descend, &[]);
    assert_eq!((trial.state().purse.gold, trial.hp(ADA)), (Gold(0), 13));
    assert_eq!(trial.state().map.unwrap().depth, Depth(2));
}

#[test]
fn each_hero_picks_a_stat_and_one_of_three_new_perks_before_going_on() {
    let scene = Scene::camp(RoomContents::Stairs).with_bo().stats(ADA, [10, 5, 5]).purse(100, 0);
    let known: Vec<_> =
        DelveRules::built_in().catalog.perks().take(10).map(|perk| perk.id).collect();
    let mut trial =
        known.iter().fold(scene, |scene, perk| scene.gift(ADA, &perk.to_string())).begin();
    trial.play(Descend, &[]);
    let offer = |trial: &Trial| trial.camp().promotion.unwrap().perks.clone();

    let perks = offer(&trial);
    assert!(perks.len() == 3 && perks.iter().all(|perk| !known.contains(perk)));
    assert_eq!(trial.refusal(Go(Right)), Refusal::MustAdvance);
    assert_eq!(trial.refusal(Advance(Stat::Dex, known[0])), Refusal::NotOffered);
    assert_eq!(trial.refusal(Advance(Stat::Str, perks[0])), Refusal::NotOffered);
    trial.play(Advance(Stat::Dex, perks[0]), &[]);
    assert_eq!(trial.decider(), BO);
    trial.play(Advance(Stat::Con, offer(&trial)[0]), &[]);

    let camp = trial.camp();
    assert!(camp.promotion.is_none() && camp.party[0].sheet().traits.contains(&perks[0]));
    assert_eq!(camp.party[0].armor, ArmorClass(11));
    assert_eq!(camp.party[1].hp(), Hp(20) + DelveRules::built_in().heroes.hp_per_con);
}

#[test]
fn the_exact_fee_wins_the_run() {
    let mut trial = Scene::camp(RoomContents::Study).purse(199, 0).begin();
    assert_eq!(trial.refusal(PayFee), Refusal::TooDear(Gold(200)));
    let mut trial = Scene::camp(RoomContents::Study).purse(200, 0).begin();
    trial.play(PayFee, &[]);
    assert!(trial.says("pays 200 gp, leaving 0") && trial.says("won with a score of 1500"));
}
