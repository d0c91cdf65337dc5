//! On loopback alone, with no privileges.

use std::{env, net::TcpListener, thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::sandbox::assert_shows;

/// A host and its guest, each of which answers so many prompts.
fn meet(mode: Mode, homes: &[Sandbox; 2], prompts: usize) -> ([Player; 2], String) {
    let mut host = Player::start_for(homes[0].command(&mode.host()), Script::Leads, prompts);
    let invitation = host.await_words("Invite: ");
    let guest = Player::start_for(homes[1].command(&join(&invitation)), Script::Follows, prompts);
    ([host, guest], invitation)
}

fn homes() -> [Sandbox; 2] {
    [Sandbox::new(), Sandbox::new()]
}

#[test]
fn two_processes_finish_each_mode_as_one_would() {
    for mode in [DUEL, TOURNEY, DELVE] {
        let homes = homes();
        let ([host, mut guest], invitation) = meet(mode, &homes, usize::MAX);
        guest.await_words("The replay is");
        assert_shows(
            &guest.output(),
            &["Host: Ada, 5/3/2", "Guest: Bo, 4/4/2:Dagger", "Waiting for Ada."],
        );
        assert_eq!(guest.output().matches("eed 3").count(), 1, "{}", guest.output());
        assert_eq!(host.output().matches(&invitation).count(), 1);
        mode.assert_plays_as_alone([(host, &homes[0]), (guest, &homes[1])]);
    }
}

#[test]
fn piped_lines_are_read_only_when_there_is_something_to_decide() {
    let homes = homes();
    let mut host = Player::start(homes[0].command(&DUEL.host()), Script::Leads);
    let invitation = host.await_words("Invite: ");
    let guest = homes[1].run(&join(&invitation), "end\nend\nresign\n");
    host.finish();
    assert_eq!((guest.code, guest.out.matches("Bo>").count()), (Some(0), 3), "{}", guest.out);
    assert!(!guest.out.contains("not your turn") && replays(&homes[1]).len() == 1);
}

#[test]
fn after_both_quit_continue_resumes_with_the_same_invitation_and_a_third_finds_it_full() {
    let homes = homes();
    let ([mut host, mut guest], invitation) = meet(DUEL, &homes, 2);
    guest.await_words("Bo>");
    let third = Sandbox::new().run(&join(&invitation), "");
    assert_eq!((third.code, third.err.as_str()), (Some(1), "error: that game is full\n"));

    guest.allow(usize::MAX);
    host.await_pause();
    host.type_in("mark 3 4");
    guest.await_words("Ada points at (3, 4).");
    host.type_in("quit");
    host.finish();
    guest.await_words("Ada, who has left");
    guest.kill();

    let mut guest = Player::start(homes[1].command("--text --log log continue"), Script::Follows);
    guest.await_words("Calling the host");
    let mut host = Player::start(homes[0].command("--text --log log continue"), Script::Leads);
    assert_eq!(host.await_words("Invite: "), invitation);
    host.finish();
    guest.finish();
    assert_eq!(replays(&homes[1]), [homes[0].log("log")]);
}

#[test]
fn a_silent_guest_is_noticed_and_the_host_can_finish_alone() {
    let homes = homes();
    let ([mut host, mut guest], _) = meet(DUEL, &homes, 0);
    host.allow(usize::MAX);
    guest.await_pause();
    guest.kill();
    host.await_words("Waiting for Bo to reconnect.");
    host.kill();

    assert_eq!(homes[1].run("--text continue --alone", "").code, Some(2));
    let alone = homes[0].play("continue --alone", &"fight;".repeat(200));
    assert!(alone.contains("The replay is") && !alone.contains("Invite"), "{alone}");
}

#[test]
fn each_failure_has_a_message_of_its_own() {
    let invitation =
        Player::start(Sandbox::new().command(&DUEL.host()), Script::Leads).await_words("Invite: ");
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let cases = [
        (join(&invitation), 1, "nobody is there".to_owned()),
        (join(&invitation[..invitation.len() - 3]), 2, "mistyped".to_owned()),
        (join("hello"), 2, "not an invitation".to_owned()),
        (join("nearby"), 1, "no game with a free seat".to_owned()),
        (
            format!("{} --relay http://{closed}", DUEL.host()),
            1,
            format!("relay at http://{closed} cannot be"),
        ),
        (format!("{} --relay nonsense", DUEL.host()), 2, "expected none, public".to_owned()),
        (format!("{} --daily", DELVE.host()), 2, "cannot be hosted".to_owned()),
    ];
    thread::scope(|scope| {
        for (arguments, code, words) in &cases {
            scope.spawn(move || {
                let run = Sandbox::new().run(arguments, "");
                assert!(run.code == Some(*code) && run.err.contains(words), "{arguments}: {run:?}");
                assert!(!run.out.contains("Invite") && !run.err.contains("groanhold0"), "{run:?}");
            });
        }
    });
}

/// `GROANHOLD_KILLS` asks for more than a few.
#[test]
#[ignore = "waits for each killed host to be missed"]
fn no_game_is_lost_to_kills() {
    let mut kills: usize = env::var("GROANHOLD_KILLS").map_or(8, |text| text.parse().unwrap());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let scripts = [Script::Leads, Script::Follows];
    for mode in [TOURNEY, DELVE, DUEL].into_iter().cycle() {
        let homes = homes();
        let (mut players, _) = meet(mode, &homes, 0);
        players.iter_mut().for_each(|player| _ = player.await_words("Type help"));
        while kills > 0 && homes.iter().any(|home| !home.path("data/history").exists()) {
            let (victim, heard) = (rng.random_range(0..2), players[1].output().len());
            // Into the midst of a few moves, or of the reconnection before them.
            players.iter().for_each(|player| player.allow(rng.random_range(1..5)));
            let is_calm = rng.random_ratio(3, 4);
            for _ in
                (0..6000).take_while(|_| is_calm && !players[1].output()[heard..].contains('>'))
            {
                thread::sleep(Duration::from_millis(1));
            }
            thread::sleep(Duration::from_micros(rng.random_range(0..20_000)));
            players[victim].kill();
            players[victim] =
                Player::start_for(homes[victim].command("--text continue"), scripts[victim], 0);
            kills -= 1;
        }
        players.iter().for_each(|player| player.allow(usize::MAX));
        let (_, complaint) = players[1].end();
        assert!(complaint.is_empty() || complaint.contains("no unfinished game"), "{complaint}");
        players[0].kill();
        let kept = replays(&homes[0]);
        assert!(kept.len() == 1 && kept == replays(&homes[1]));
        if kills == 0 {
            break;
        }
    }
}
