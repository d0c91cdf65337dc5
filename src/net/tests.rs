//! Real endpoints, on loopback alone, against peers that break the limits.

use std::{
    thread,
    time::{Duration, Instant},
};

use proptest::{prelude::*, test_runner::RngSeed};
use tokio::runtime::{Builder, Runtime};

use super::{
    connection::{Greeted, send_all},
    frames::LARGEST_FROM_GUEST,
    version::Version,
    *,
};

fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().unwrap()
}

/// The limit only keeps a broken test from hanging.
fn await_report<T>(link: &mut Link, mut wanted: impl FnMut(Report) -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        match link.next_report().map(&mut wanted) {
            Some(Some(found)) => return found,
            Some(None) => {}
            None => thread::sleep(Duration::from_millis(1)),
        }
        assert!(Instant::now() < deadline, "it never happened");
    }
}

fn listen(listener: Listener) -> (Link, Post) {
    let mut link = Link::listen(listener, Waker::default());
    let post =
        await_report(
            &mut link,
            |it| if let Report::Listening(post) = it { Some(post) } else { None },
        );
    (link, post)
}

fn host() -> (Link, Post) {
    listen(Listener::new(Key::fresh(), Bind::loopback(), Relay::None))
}

fn connected(link: &mut Link) -> Channel {
    await_report(link, |it| if let Report::Connected(channel) = it { Some(channel) } else { None })
}

fn failure(link: &mut Link) -> NetError {
    await_report(link, |it| if let Report::Failed(error) = it { Some(error) } else { None })
}

/// Calls as `version` on a thread of its own, and then does what it likes.
fn caller(
    mut invitation: Invitation,
    version: Version,
    then: impl AsyncFnOnce(Result<Greeted, NetError>) + Send + 'static,
) -> thread::JoinHandle<()> {
    thread::spawn(move || {
        runtime().block_on(async {
            let endpoint =
                dial::open(&Key::fresh(), &mut invitation, Bind::loopback()).await.unwrap();
            then(dial::call(&endpoint, &invitation, version).await).await;
        });
    })
}

#[test]
fn a_guest_finds_a_host_again_that_comes_back_at_its_post() {
    let key = Key::fresh();
    let (mut host, post) = listen(Listener::new(key.clone(), Bind::loopback(), Relay::None));
    let mut guest =
        Link::dial(Key::fresh(), post.invitation.clone(), Bind::default(), Waker::default());
    for words in ["first", "second"] {
        let (mut to_guest, _to_host) = (connected(&mut host), connected(&mut guest));
        to_guest.send(&words);
        drop((to_guest, host));
        let heard = await_report(&mut guest, |it| {
            if let Report::Received(_, bytes) = it { Some(bytes) } else { None }
        });
        assert_eq!(heard, format!("{words:?}").as_bytes());
        let again;
        (host, again) = listen(Listener::again(key.clone(), post.clone(), Bind::default()));
        assert!(again.invitation == post.invitation);
    }
}

#[test]
fn both_ends_name_both_versions() {
    let (mut host, post) = host();
    let other = Version { release: "9.9.9\u{1b}[2J".to_owned(), protocol: 7 };
    let guest = caller(post.invitation, other, async |called| {
        assert_eq!(called.err(), Some(NetError::OtherVersion(Version::own())));
    });
    let words = failure(&mut host).to_string();
    assert!(words.contains("9.9.9") && words.contains(&Version::own().to_string()), "{words}");
    assert!(words.contains("protocol 7") && !words.contains('\u{1b}'), "{words}");
    guest.join().unwrap();
}

#[test]
fn a_peer_that_sends_too_much_or_too_often_is_dropped() {
    for (size, expected) in [(LARGEST_FROM_GUEST + 1, Parting::TooLarge), (1, Parting::TooFast)] {
        let (mut host, post) = host();
        let guest = caller(post.invitation, Version::own(), async move |called| {
            let mut greeted = called.unwrap();
            while frames::write(&mut greeted.send, &vec![b'0'; size]).await.is_ok() {}
        });
        let _channel = connected(&mut host);
        let parting =
            await_report(
                &mut host,
                |it| if let Report::Closed(_, why) = it { Some(why) } else { None },
            );
        assert_eq!(parting, expected);
        guest.join().unwrap();
    }
}

#[test]
fn a_peer_that_stops_reading_is_dropped_and_never_holds_the_game_up() {
    let (mut channel, unsent) = Channel::open(Key::fresh().id());
    (0..5000).for_each(|number| channel.send(&number));
    let parting = runtime().block_on(async {
        tokio::time::pause();
        let (mut stream, _unread) = tokio::io::duplex(64);
        send_all(&mut stream, unsent).await
    });
    assert_eq!(parting, Parting::NotReading);
}

#[test]
fn a_loopback_bind_never_leaves_the_computer() {
    assert!(Nearby::search(Bind::loopback(), Waker::default()).is_none());
    // These are only asked, so that a fault here could still contact nobody.
    let is_remote = |text: &str| text.parse::<Relay>().unwrap().is_remote();
    assert!(
        ["public", "https://relay.example", "http://192.0.2.1:3340"].into_iter().all(is_remote)
    );
    assert!(
        !["none", "http://127.0.0.1:1", "http://[::1]", "http://localhost"]
            .into_iter()
            .any(is_remote)
    );

    let nowhere = Invitation::of(&Key::fresh(), Pass::fresh());
    let mut guest = Link::dial(Key::fresh(), nowhere, Bind::loopback(), Waker::default());
    assert_eq!(failure(&mut guest), NetError::BeyondLoopback);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_whole_frames_within_the_limit_and_then_an_end(
        bytes in prop::collection::vec(prop_oneof![3 => Just(0), 2 => 0..12u8, 1 => any::<u8>()], 0..60),
    ) {
        let (mut rest, mut again) = (&bytes[..], Vec::new());
        futures_lite::future::block_on(async {
            while let Ok(frame) = frames::read(&mut rest, 8).await {
                assert!(frame.len() <= 8);
                frames::write(&mut again, &frame).await.unwrap();
            }
        });
        prop_assert!(bytes.starts_with(&again));
    }
}
