//! Homes, routers and a relay, in network namespaces that reach nothing else. They need `unshare`,
//! `ip`, `nft` and `iroh-relay`, and a system that lets a user make namespaces.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use super::*;
use crate::rig::{Process, output};

const RELAY: &str = "http://198.51.100.1:3340";

/// A computer with nothing but loopback, for as long as its one idle process lives.
struct Machine {
    pid: String,
    _idler: Process,
}

impl Machine {
    /// In a user namespace of its own, in which the test is root.
    fn first() -> Self {
        let mut unshare = Command::new("unshare");
        unshare.args(["--user", "--map-root-user"]);
        Self::start(unshare)
    }

    /// In the same user namespace.
    fn another(&self) -> Self {
        Self::start(self.command("unshare"))
    }

    fn start(mut unshare: Command) -> Self {
        let mut idler = Process::start(unshare.args(["--net", "sleep", "infinity"]));
        let pid = idler.id().to_string();
        while fs::read_to_string(format!("/proc/{pid}/comm")).is_ok_and(|name| name != "sleep\n") {
            assert_eq!(idler.status(), None, "this system allows no namespaces");
            thread::sleep(Duration::from_millis(2));
        }
        let machine = Self { pid, _idler: idler };
        machine.run("ip link set lo up");
        machine
    }

    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command
            .args(["--target", &self.pid, "--user", "--net", "--preserve-credentials"])
            .arg(program);
        command
    }

    fn run(&self, script: &str) -> String {
        output(self.command("sh").args(["-ec", &format!("PATH=$PATH:/usr/sbin:/sbin; {script}")]))
    }

    /// A cable from its `port` to the `other`'s `eth0`, which gets `address` and routes through `gateway`.
    fn plug(&self, port: &str, other: &Self, address: &str, gateway: &str) {
        self.run(&format!(
            "ip link add name {port} up type veth peer name eth0 netns {}",
            other.pid
        ));
        other.run(&format!("ip addr add {address}/24 dev eth0; ip link set eth0 up; ip route add default via {gateway}"));
    }

    /// Sets what happens to the packets that it routes.
    fn filter(&self, rule: &str) {
        self.run(&format!("nft 'flush chain ip home forward; {rule}'"));
    }

    /// The game, bound to all of this machine's addresses.
    fn play(&self, home: &Sandbox, arguments: &str, script: Script, prompts: usize) -> Player {
        let mut command = self.command(env!("CARGO_BIN_EXE_groanhold"));
        command
            .current_dir(home.path(""))
            .args(["--data-dir", "data"])
            .args(arguments.split_whitespace());
        Player::start_for(command, script, prompts)
    }
}

/// Two homes, each behind a router that lets in only replies, and a relay between them.
struct Internet {
    homes: [(Machine, Machine); 2],
    relay: Option<Process>,
    _backbone: Machine,
}

impl Internet {
    fn new() -> Self {
        let backbone = Machine::first();
        backbone.run("ip link add name net up type bridge; ip addr add 198.51.100.1/24 dev net");
        let homes = [2, 3].map(|number| {
            let (router, computer) = (backbone.another(), backbone.another());
            backbone.plug(
                &format!("to{number}"),
                &router,
                &format!("198.51.100.{number}"),
                "198.51.100.1",
            );
            backbone.run(&format!("ip link set to{number} master net"));
            router.plug(
                "lan",
                &computer,
                &format!("192.168.{number}.2"),
                &format!("192.168.{number}.1"),
            );
            router.run(&format!(
                "ip addr add 192.168.{number}.1/24 dev lan; echo 1 >/proc/sys/net/ipv4/ip_forward
                nft 'add table ip home
                    add chain ip home forward {{ type filter hook forward priority 0; }}
                    add chain ip home out {{ type nat hook postrouting priority 100; }}
                    add rule ip home out oifname eth0 masquerade'"
            ));
            (router, computer)
        });
        let mut relay = backbone.command("iroh-relay");
        let mut relay = Process::start(relay.arg("--dev").stdout(Stdio::null()));
        while !backbone.run("ss -ltn").contains(":3340") {
            assert_eq!(relay.status(), None, "iroh-relay does not run: .ci/run installs it");
            thread::sleep(Duration::from_millis(20));
        }
        Self { homes, relay: Some(relay), _backbone: backbone }
    }

    fn host(&self, mode: Mode, home: &Sandbox, prompts: usize) -> (Player, String) {
        let arguments = format!("{} --relay {RELAY}", mode.host());
        let mut host = self.homes[0].1.play(home, &arguments, Script::Leads, prompts);
        let invitation = host.await_words("Invite: ");
        (host, invitation)
    }

    fn join(&self, invitation: &str, home: &Sandbox) -> Player {
        self.homes[1].1.play(home, &join(invitation), Script::Follows, usize::MAX)
    }
}

#[test]
#[ignore = "needs network namespaces"]
fn two_homes_finish_each_mode_while_a_tenth_of_the_packets_are_lost() {
    let internet = Internet::new();
    let router = &internet.homes[1].0;
    router.filter("add rule ip home forward numgen random mod 10 == 0 counter drop");
    for mode in [DUEL, TOURNEY, DELVE] {
        let homes = [Sandbox::new(), Sandbox::new()];
        let (host, invitation) = internet.host(mode, &homes[0], usize::MAX);
        let guest = internet.join(&invitation, &homes[1]);
        mode.assert_plays_as_alone([(host, &homes[0]), (guest, &homes[1])]);
    }
    assert!(!router.run("nft list chain ip home forward").contains("packets 0 "));
}

#[test]
#[ignore = "needs network namespaces"]
fn two_homes_play_on_after_twenty_seconds_apart() {
    let (internet, homes) = (Internet::new(), [Sandbox::new(), Sandbox::new()]);
    let (mut host, invitation) = internet.host(DELVE, &homes[0], 3);
    let mut guest = internet.join(&invitation, &homes[1]);
    host.await_pause();

    let router = &internet.homes[1].0;
    router.filter("add rule ip home forward drop");
    host.allow(usize::MAX);
    thread::sleep(Duration::from_secs(20));
    host.await_words("Waiting for Bo to reconnect.");
    guest.await_words("Waiting for Ada to reconnect.");
    router.filter("");
    DELVE.assert_plays_as_alone([(host, &homes[0]), (guest, &homes[1])]);
}

#[test]
#[ignore = "needs network namespaces"]
fn a_guest_is_told_when_it_is_the_relay_that_is_gone() {
    let (mut internet, homes) = (Internet::new(), [Sandbox::new(), Sandbox::new()]);
    let (_host, invitation) = internet.host(DUEL, &homes[0], 0);
    internet.relay = None;
    let (code, complaint) = internet.join(&invitation, &homes[1]).end();
    assert!(
        code == Some(1) && complaint.contains(&format!("{RELAY} cannot be reached")),
        "{complaint}"
    );
}

#[test]
#[ignore = "needs network namespaces"]
fn a_game_in_the_same_home_is_found_by_itself_and_its_host_declines_or_accepts() {
    let first = Machine::first();
    let second = first.another();
    first.plug("lan", &second, "192.168.1.3", "192.168.1.2");
    first.run("ip addr add 192.168.1.2/24 dev lan; ip route add default via 192.168.1.3");
    let homes = [Sandbox::new(), Sandbox::new()];
    let mut host = first.play(&homes[0], &TOURNEY.host(), Script::Leads, 0);
    let knock = |host: &mut Player| {
        let mut guest = second.play(&homes[1], &join("nearby"), Script::Follows, usize::MAX);
        guest.await_words("1. Tourney with Ada");
        host.await_pause();
        guest
    };

    let mut guest = knock(&mut host);
    host.type_in("no");
    assert_eq!(guest.end(), (Some(1), "error: the host has declined\n".to_owned()));
    let guest = knock(&mut host);
    host.allow(usize::MAX);
    TOURNEY.assert_plays_as_alone([(host, &homes[0]), (guest, &homes[1])]);
}
