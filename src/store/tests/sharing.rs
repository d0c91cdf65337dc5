//! Files that another program, or another copy of the game, has open.

use std::fs::{File, TryLockError};

use super::sitting::*;

#[test]
fn the_folders_lock_is_really_taken() {
    let home = Home::new();
    let lock = home.store().folder.lock().unwrap();
    let rival = File::options().read(true).write(true).open(home.path("lock")).unwrap();
    assert!(matches!(rival.try_lock(), Err(TryLockError::WouldBlock)));
    drop(lock);
    // A process that another test is starting shares this one's files for a moment.
    eventually(|| rival.try_lock().is_ok());
}

#[cfg(windows)]
#[test]
fn a_file_that_a_scanner_holds_is_replaced_once_it_lets_go() {
    use std::{os::windows::fs::OpenOptionsExt, thread, time::Duration};

    const SHARE_READING_ONLY: u32 = 1;
    let home = Home::new();
    let store = home.store();
    store.add_hero(hero("Ada")).unwrap();
    let scanner =
        File::options().read(true).share_mode(SHARE_READING_ONLY).open(home.path("heroes.json"));
    let scanner = scanner.unwrap();
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(300));
        drop(scanner);
    });
    store.add_hero(hero("Bo")).unwrap();
    assert_eq!(store.take_notices(), [""; 0]);
    assert_eq!(roster(&home.store()), ["Ada 0-0", "Bo 0-0"]);
}
