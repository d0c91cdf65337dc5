//! Reviews of real duels.

use super::{ada_and_bo, assert_near, played};
use crate::{
    Game,
    content::{Class, Pace},
    odds::{Better, Review, odds},
    rules::{Action, Seed, Setup},
    state::{ActorId, Event, Size, beats},
};

fn brawl(seed: u64) -> Vec<Event> {
    played(seed, |foe| vec![Action::Fight(foe)])
}

#[test]
fn the_curve_runs_from_the_opening_odds_to_the_result() {
    let (events, [ada, bo]) = (brawl(1), ada_and_bo());
    let review = Review::of(&events).unwrap();
    assert_near(review.curve[0].first_wins, odds(&ada, &bo, Pace::Quick)[0].win, 1e-12);
    assert_near(review.build + 0.5, review.curve[0].first_wins, 1e-12);
    let ada_won = events.contains(&Event::Fell { actor: ActorId::SECOND });
    assert_eq!(review.curve.last().unwrap().first_wins, f64::from(ada_won));
    assert!(review.curve.is_sorted_by(|a, b| a.event < b.event && a.round <= b.round));
}

#[test]
fn luck_evens_out_and_failing_to_disarm_does_not() {
    let reviews: Vec<Review> = (0..600).map(|seed| Review::of(&brawl(seed)).unwrap()).collect();
    let mean = |part: fn(&Review) -> f64| reviews.iter().map(part).sum::<f64>() / 600.0;
    let [ada, bo] = ada_and_bo();
    let [odds, _] = odds(&ada, &bo, Pace::Quick);
    assert_near(mean(|review| review.luck), 0.0, 0.06);
    assert_near(mean(|review| review.choices), odds.win_attacking_only - odds.win, 0.01);

    let mistakes: Vec<_> = reviews.iter().flat_map(|review| &review.mistakes).collect();
    assert!(!mistakes.is_empty());
    for mistake in mistakes {
        assert_eq!(mistake.better, Better::Disarm);
        assert!(mistake.cost > 0.02);
    }
}

#[test]
fn a_wasted_turn_is_marked_and_a_resignation_is_a_choice() {
    let mut turns = [Action::EndTurn, Action::Resign].into_iter();
    let events = played(1, |_| turns.next().into_iter().collect());
    let review = Review::of(&events).unwrap();
    let [mistake] = review.mistakes[..] else { panic!("{:?}", review.mistakes) };
    assert!(matches!(
        beats(&events).nth(review.curve[mistake.point].event).unwrap()[0],
        Event::TurnBegan { .. }
    ));
    // Initiative was the only roll.
    assert_near(review.luck, review.curve[1].first_wins - review.curve[0].first_wins, 1e-12);
    assert_eq!(review.summary, "Ada made no attack, and Bo made no attack.");
}

#[test]
fn the_summary_and_the_histogram_count_the_rolls() {
    let events = brawl(2);
    let review = Review::of(&events).unwrap();
    let (mut faces, mut attacks, mut hits) = ([0; 20], 0, 0);
    for event in &events {
        match *event {
            Event::InitiativeRolled { actor: ActorId::FIRST, roll } => {
                faces[usize::from(roll.die()) - 1] += 1
            }
            Event::Attacked { attacker: ActorId::FIRST, roll, damage, .. } => {
                faces[usize::from(roll.die()) - 1] += 1;
                (attacks, hits) = (attacks + 1, hits + u32::from(damage.is_some()));
            }
            _ => {}
        }
    }
    assert_eq!(review.d20[0], faces);
    let told = format!(
        "Ada hit with {hits} of {attacks} attacks ({:.1} expected)",
        0.55 * f64::from(attacks)
    );
    assert!(review.summary.starts_with(&told), "{}", review.summary);
}

#[test]
fn any_part_of_a_duel_has_a_review_and_a_dungeon_has_none() {
    let events = brawl(3);
    for length in 0..events.len() {
        assert_eq!(Review::of(&events[..length]).is_some(), length >= 4, "{length} events");
    }
    let jumbled: Vec<Event> = events[..3].iter().chain(events.iter().rev()).cloned().collect();
    let curve = Review::of(&jumbled).unwrap().curve;
    assert!(curve.iter().all(|point| (0.0..=1.0).contains(&point.first_wins)));

    let dungeon = Game::new(&Setup::dungeon(Class::Thief, Size::default()), Seed(1));
    assert_eq!(Review::of(dungeon.events()), None);
}
