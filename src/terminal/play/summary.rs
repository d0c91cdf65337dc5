//! What is shown once a game is over.

use crate::{
    content::Terms,
    odds::Review,
    present::{
        Achievements, count, daily_result, epilogue, killer, terms_in_force, tourney::series_line,
    },
    state::{ActorId, DelveEnding, Ending, Event, Fate, GameState, GameWorld, Map},
    store::NewGame,
    terminal::{
        TextTable,
        draw::{self, ScreenSize},
        wording,
    },
};

/// The most mistakes that are listed, the costliest first.
const MISTAKES_LISTED: usize = 3;

/// The last map or the review, by the kind of game. The log has already given the verdict.
pub(in crate::terminal) fn summary(
    game: &NewGame,
    events: &[Event],
    own_terms: Option<&Terms>,
) -> String {
    let replica = GameWorld::after(events);
    let state = replica.state();
    let mut lines = vec![String::new()];
    match state.ending {
        Some(Ending::Won { winner, .. }) if let Some(played) = &state.tourney => {
            lines.extend(
                played.rival().map(|it| format!("{}: “{}”", it.name, it.after(winner.seat() == 1))),
            );
            lines.extend(series_line(played, Some(winner)).map(|line| line + "."));
        }
        Some(Ending::Won { .. }) => {
            lines.extend(Review::of(events).map(|each| review(each, &state)))
        }
        Some(Ending::Delve(ending)) => {
            lines.extend(delve(ending, &state));
            let news = |before| Achievements::of(events, &state).news(before);
            lines.extend(own_terms.into_iter().flat_map(news));
            lines.extend(terms_in_force(&state));
            lines.extend(game.daily.map(|date| daily_result(date, ending, &state)));
        }
        _ => lines.extend(draw::dungeon(&state, ScreenSize::measure())),
    }
    let title = state.ending.map(|ending| format!("{}. ", epilogue(ending, &state).title));
    let daily = game.daily.map(|date| format!(", the daily delve of {date}"));
    let [title, daily] = [title, daily].map(Option::unwrap_or_default);
    lines.push(format!("{title}Seed {}{daily}.", game.seed));
    lines.join("\n")
}

fn review(mut review: Review, state: &GameState) -> String {
    let [build, choices, luck] =
        [review.build, review.choices, review.luck].map(|share| share * 100.0);
    let mut lines = vec![
        review.summary,
        format!(
            "From an even start, {}'s chance moved {build:+.0} points by build, \
             {choices:+.0} by choices and {luck:+.0} by luck.",
            state.name(ActorId::FIRST)
        ),
    ];
    review.mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    lines.extend(review.mistakes.iter().take(MISTAKES_LISTED).map(|mistake| {
        format!(
            "In round {}, {} gave up {:.0} points: the better choice was to {}.",
            mistake.round.0,
            state.name(mistake.actor),
            mistake.cost * 100.0,
            mistake.better.to_string().to_lowercase()
        )
    }));
    lines.join("\n")
}

fn delve(ending: DelveEnding, state: &GameState) -> Vec<String> {
    let mut lines: Vec<String> = state.floors_above.iter().chain(state.map).map(route).collect();
    lines
        .extend(state.heroes().map(|hero| format!("{}: {}.", hero.name, wording::condition(hero))));
    lines
        .extend((ending.fate == Fate::Died).then(|| format!("Cause of death: {}.", killer(state))));
    let mut table = TextTable::new(&["Score", "Points"]);
    for (label, points) in ending.score_parts() {
        table.row(&[&label, &points]);
    }
    table.row(&[&"Total", &ending.score]);
    lines.push(table.to_string());
    lines
}

/// The doors that were taken on one floor, and its map.
fn route(map: &Map) -> String {
    let name = map.name.as_ref().map_or("", |name| name.as_str());
    let doors = map.route.windows(2).filter_map(|pair| pair[0].towards(pair[1]));
    let doors: Vec<String> = doors.map(|door| door.to_string()).collect();
    let way =
        if doors.is_empty() { String::new() } else { format!(" Route: {}.", doors.join(", ")) };
    format!("{name}, {} seen.{way}\n{}", count(map.rooms.visited_count(), "room"), draw::floor(map))
}
