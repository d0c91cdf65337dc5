//! What is shown once a game is over.

use crate::{
    narration::{count, epilogue},
    odds::Review,
    rules::{ActorId, DelveEnding, Ending, Event, Fate},
    store::NewGame,
    terminal::{
        Table,
        draw::{self, Screen},
    },
    view::{Culprit, MapView, View},
};

/// The most mistakes that are listed, the costliest first.
const MISTAKES_LISTED: usize = 3;

/// The last map or the review, by the kind of game. The log has already given the verdict.
pub(in crate::terminal) fn summary(game: &NewGame, events: &[Event]) -> String {
    let view = View::of(events);
    let mut lines = vec![String::new()];
    match view.ending {
        Some(Ending::Won { .. }) => {
            lines.extend(Review::of(events).map(|each| review(each, &view)))
        }
        Some(Ending::Delve(ending)) => lines.extend(delve(ending, &view)),
        _ => lines.extend(draw::dungeon(&view, Screen::measure())),
    }
    let title = view.ending.map(|ending| format!("{}. ", epilogue(ending, &view).title));
    let daily = game.daily.map(|date| format!(", the daily delve of {date}"));
    lines.push(format!(
        "{}Seed {}{}.",
        title.unwrap_or_default(),
        game.seed,
        daily.unwrap_or_default()
    ));
    lines.join("\n")
}

fn review(mut review: Review, view: &View) -> String {
    let [build, choices, luck] =
        [review.build, review.choices, review.luck].map(|share| share * 100.0);
    let mut lines = vec![
        review.summary,
        format!(
            "From an even start, {}'s chance moved {build:+.0} points by build, \
             {choices:+.0} by choices and {luck:+.0} by luck.",
            view.name(ActorId::FIRST)
        ),
    ];
    review.mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    lines.extend(review.mistakes.iter().take(MISTAKES_LISTED).map(|mistake| {
        format!(
            "In round {}, {} gave up {:.0} points: the better choice was to {}.",
            mistake.round.0,
            view.name(mistake.actor),
            mistake.cost * 100.0,
            mistake.better.to_string().to_lowercase()
        )
    }));
    lines.join("\n")
}

fn delve(DelveEnding { fate, tally, score }: DelveEnding, view: &View) -> Vec<String> {
    let mut lines: Vec<String> = view.floors_above.iter().chain(&view.map).map(route).collect();
    lines.extend(view.last_harm.as_ref().filter(|_| fate == Fate::Died).map(
        |culprit| match culprit {
            Culprit::Actor(name) => format!("Cause of death: {name}."),
            Culprit::Spikes => "Cause of death: spikes.".to_owned(),
        },
    ));
    let mut table = Table::new(&["Score", "Points"]);
    for (label, points) in tally.score_parts(fate) {
        table.row(&[&label, &points]);
    }
    table.row(&[&"Total", &score]);
    lines.push(table.to_string());
    lines
}

/// The doors that were taken on one floor, and its map.
fn route(map: &MapView) -> String {
    let name = map.name.as_ref().map_or("", |name| name.as_str());
    let doors = map.route.windows(2).filter_map(|pair| pair[0].towards(pair[1]));
    let doors: Vec<String> = doors.map(|door| door.to_string()).collect();
    let way =
        if doors.is_empty() { String::new() } else { format!(" Route: {}.", doors.join(", ")) };
    format!("{name}, {} seen.{way}\n{}", count(map.rooms.visited_count(), "room"), draw::floor(map))
}
