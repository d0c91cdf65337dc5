//! Tourney: its boards, its ropes and gifts, and a match from the salute to the last draft.

use super::trial::{ADA, BO, Trial, at, hero, id};
use crate::{
    content::{
        HeroClass::{self, Caretaker, Scholar, Warrior},
        Hp, Rival,
        tourney::{MatchTerms, TourneyRules},
    },
    launch::against_rival,
    rules::{
        Action::{self, Attack, Disarm, EndTurn, MoveTo},
        DelveAction::{Choose, Claim, Use},
        Pick, Refusal, Setup, Situation,
    },
    state::{Cell, Direction, Ending, Event, Ropes, Terrain, TourneyEvent, corners},
};

/// On the Quad, with Ada to move first.
fn bout(classes: [HeroClass; 2]) -> Trial {
    let fighters = [
        (hero("Ada", [4, 4, 2], "Longsword"), classes[0]),
        (hero("Bo", [4, 4, 2], "Longsword"), classes[1]),
    ];
    let terms = MatchTerms { board: Some(id("quad")), ..MatchTerms::default() };
    Trial::begin(&Setup::tourney(fighters, terms).unwrap(), 1, &[20, 1])
}

impl Trial {
    fn walk_and_pass(&mut self, to: Cell) {
        self.play(MoveTo(to), &[]);
        self.play(EndTurn, &[]);
    }

    /// Both only pass until the bout is over. Returns the events of its last turn.
    fn wait_it_out(&mut self) -> Vec<Event> {
        loop {
            let events = self.play(EndTurn, &[]);
            if !matches!(self.situation(), Situation::Fight(_)) {
                return events;
            }
        }
    }
}

/// Ada at (5, 3) to act in round 2, with Bo two cells east of her.
fn face_to_face(classes: [HeroClass; 2]) -> Trial {
    let mut trial = bout(classes);
    trial.walk_and_pass(at(3, 3));
    trial.walk_and_pass(at(7, 3));
    trial.play(MoveTo(at(5, 3)), &[]);
    trial
}

#[test]
fn every_board_is_its_own_mirror_image_with_cover_hazards_and_gifts() {
    let boards = &TourneyRules::built_in().boards;
    assert!(boards.len() >= 8);
    for def in boards {
        let board = def.board().unwrap();
        let last = corners(board.size())[1].x;
        let mirrored = |terrain| match terrain {
            Terrain::Sluice(way @ (Direction::Left | Direction::Right)) => {
                Terrain::Sluice(way.opposite())
            }
            other => other,
        };
        let all = || board.size().cells().filter_map(|cell| board.terrain(cell));
        for cell in board.size().cells() {
            assert_eq!(board.terrain(cell).map(mirrored), board.terrain(at(last - cell.x, cell.y)));
        }
        let is_hazard = |it| matches!(it, Terrain::Pit | Terrain::Spikes | Terrain::Barrel);
        assert!(all().any(Terrain::is_solid) && all().any(is_hazard), "{}", def.id);
        assert!(board.connects(|cell| board.is_open(cell)) && def.gifts.len() > 1, "{}", def.id);
    }
}

#[test]
fn every_class_has_one_marked_attack_among_seven_buttons() {
    for class in HeroClass::ALL {
        let trial = bout([class; 2]);
        let moves: Vec<_> = trial.fighter(ADA).abilities().collect();
        let winds_up = |&&it: &&_| TourneyRules::built_in().catalog.ability(it).unwrap().winds_up;
        assert_eq!((moves.len(), moves.iter().filter(winds_up).count()), (5, 1), "{class}");
    }
}

#[test]
fn the_first_turn_is_a_salute_and_the_second_to_move_is_the_underdog() {
    let mut trial = bout([Warrior; 2]);
    assert_eq!(trial.refusal(Use(id("leap"), at(2, 3))), Refusal::Saluting);
    assert!(trial.fighter(BO).holds(id("underdog")) && !trial.fighter(ADA).holds(id("underdog")));
    trial.walk_and_pass(at(3, 3));
    assert!(!trial.fighter(BO).has_acted() && trial.fighter(ADA).holds(id("guarded")));
}

#[test]
fn a_rivals_marks_are_shown_and_land_on_whoever_stays() {
    let mut trial = face_to_face([Scholar, Warrior]);
    trial.play(Use(id("deadline"), at(7, 3)), &[]);
    trial.play(EndTurn, &[]);
    assert!(trial.fighter(ADA).holds(id("guarded")));
    let (staying, before) = (trial.forecast(EndTurn), trial.hp(BO));
    assert_eq!(staying.marked().count(), 9);
    assert_eq!(trial.forecast(MoveTo(at(9, 3))).incoming(BO), None);
    trial.play(EndTurn, &[]);
    assert_eq!(Hp(before - trial.hp(BO)), staying.incoming(BO).unwrap().certain);
    assert!(trial.hp(BO) < before);
}

#[test]
fn the_second_fighters_previews_take_its_own_rolls_to_succeed() {
    let mut trial = face_to_face([Warrior; 2]);
    trial.play(Use(id("groundwork"), at(5, 3)), &[]);
    trial.play(EndTurn, &[]);
    trial.play(MoveTo(at(6, 3)), &[]);
    assert!(trial.forecast(Attack(ADA)).outcomes[0].damage.0 > Hp(0));
    assert!(trial.preview(Disarm(ADA))[0].contains("interrupted"));
}

#[test]
fn a_trap_catches_a_rival_unless_that_is_a_caretaker_too() {
    for (class, is_caught) in [(Warrior, true), (Caretaker, false)] {
        let mut trial = face_to_face([Caretaker, class]);
        trial.play(EndTurn, &[]);
        assert!(trial.fight().board.is(at(3, 3), Terrain::Trap));
        assert_eq!(trial.fight().is_hazard(&trial.fighter(BO), at(3, 3)), is_caught);
        assert!(!trial.fight().is_hazard(&trial.fighter(ADA), at(3, 3)));
    }
}

#[test]
fn a_gift_works_on_whoever_steps_on_it_and_is_gone() {
    let mut trial = bout([Warrior; 2]);
    trial.walk_and_pass(at(3, 2));
    trial.play(EndTurn, &[]);
    assert!(trial.preview(MoveTo(at(5, 0)))[0].contains("focused"));
    trial.play(MoveTo(at(5, 0)), &[]);
    assert!(trial.fighter(ADA).holds(id("focused")));
    assert_eq!(trial.fight().gift_at(at(5, 0)), None);
}

#[test]
fn a_gift_is_announced_a_round_ahead_and_caught_by_whoever_waits_there() {
    let mut trial = face_to_face([Warrior; 2]);
    let mut announced = Vec::new();
    while !trial.says("Ada eats the sandwich, and asks no questions.") {
        announced.extend(trial.fight().coming_gifts().map(|it| (trial.decider(), it.at)));
        trial.play(EndTurn, &[]);
    }
    assert_eq!(announced, [(BO, at(5, 3)), (ADA, at(5, 3))]);
}

#[test]
fn a_warning_counts_on_a_sandwich_that_is_eaten_on_the_way() {
    let mut trial = bout([Warrior; 2]);
    let [ada, bo] = [at(4, 3), at(6, 3)];
    // Both wait beside its place until the ropes have worn them down.
    for to in [at(3, 3), at(7, 3), ada, bo] {
        trial.walk_and_pass(to);
    }
    let kills = |trial: &Trial, action| {
        trial.forecast(action).incoming(trial.decider()).is_some_and(|it| it.can_kill)
    };
    while !kills(&trial, EndTurn) {
        trial.play(EndTurn, &[]);
    }
    let eating = trial.forecast(MoveTo(at(5, 3))).incoming(trial.decider()).unwrap();
    assert!(eating.certain.0 >= trial.hp(trial.decider()) && !eating.can_kill, "{eating:?}");
}

#[test]
fn the_ropes_close_in_and_only_those_outside_are_pelted_as_was_shown() {
    let mut trial = bout([Warrior; 2]);
    trial.walk_and_pass(at(3, 3));
    while trial.fight().ropes == Ropes(0) || trial.decider() != BO {
        trial.play(EndTurn, &[]);
    }
    let (whole, shown) = (trial.hp(BO), trial.forecast(EndTurn).incoming(BO).unwrap());
    assert_eq!(trial.forecast(MoveTo(at(9, 3))).incoming(BO), None);
    trial.play(EndTurn, &[]);
    trial.play(EndTurn, &[]);
    assert_eq!((Hp(whole - trial.hp(BO)), trial.hp(ADA)), (shown.certain, whole));
}

#[test]
fn the_loser_drafts_first_and_picks_the_board_and_both_start_whole_again() {
    let mut trial = bout([Warrior; 2]);
    let whole = trial.hp(ADA);
    assert!(trial.wait_it_out().contains(&TourneyEvent::BoutWon { winner: BO }.into()));
    let Situation::Interval(interval) = trial.situation() else { panic!("there is no draft") };
    let Pick::Relic(&[first, second, _]) = interval.pick else { panic!("{:?}", interval.pick) };
    assert_eq!(trial.refusal(Choose(0)), Refusal::NotHere);
    assert_eq!(trial.refusal(Claim(3)), Refusal::NotOffered);

    for (chooser, action) in [(ADA, Claim(0)), (BO, Claim(0)), (ADA, Choose(2))] {
        assert_eq!(trial.decider(), chooser);
        trial.play(action, &[]);
    }
    assert!(trial.fighter(ADA).holds(first) && trial.fighter(BO).holds(second));
    let game = trial.state().tourney.clone().unwrap();
    assert_eq!((game.score(), &game.boards[..]), ([0, 1], &[id("quad"), id("well")][..]));
    assert_eq!((trial.hp(ADA), trial.hp(BO), trial.fight().ropes), (whole, whole, Ropes(0)));
}

#[test]
fn a_match_ends_with_the_bout_that_decides_it_or_with_a_resignation() {
    let mut trial = bout([Warrior; 2]);
    while trial.state().ending.is_none() {
        trial.wait_it_out();
        for action in [Claim(0), Claim(0), Choose(0)] {
            if trial.state().ending.is_none() {
                trial.play(action, &[]);
            }
        }
    }
    let score = trial.state().tourney.as_ref().unwrap().score();
    let Some(Ending::Won { winner, loser, .. }) = trial.state().ending else { panic!("no winner") };
    assert!(score[winner.seat()] == 2 && score[loser.seat()] < 2);

    let mut trial = bout([Warrior; 2]);
    trial.wait_it_out();
    trial.play(Action::Resign, &[]);
    assert_eq!(trial.state().ending, Some(Ending::Won { winner: BO, loser: ADA, resigned: true }));
}

#[test]
fn every_rival_can_be_challenged_on_its_own_board_with_its_relics() {
    assert_eq!(Rival::all().len(), 8);
    for rival in Rival::all() {
        let (setup, _) = against_rival(hero("Ada", [4, 4, 2], "Dagger"), Warrior, rival).unwrap();
        let trial = Trial::begin(&setup, 1, &[]);
        let fighter = trial.fighter(BO);
        assert_eq!(trial.state().tourney.as_ref().unwrap().boards, [rival.home]);
        assert!(rival.relics.iter().all(|&relic| fighter.holds(relic)));
        assert!(rival.favours.is_none_or(|it| fighter.abilities().any(|own| own == it)));
    }
}
