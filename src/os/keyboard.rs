//! What is printed on the player's keys, where the system can tell before they are pressed.

/// The scan codes of the keyboard's main block, which Linux and Windows share.
#[cfg(not(target_os = "macos"))]
const MAIN_BLOCK: std::ops::RangeInclusive<u8> = 2..=86;

/// The scan code of each key that types something by itself, with what it types.
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) fn key_letters() -> Vec<(u8, char)> {
    // There the X server is a guest, and need not know the layout.
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    if is_wayland { Vec::new() } else { ask_x11().unwrap_or_default() }
}

#[cfg(all(unix, not(target_os = "macos")))]
fn ask_x11() -> Result<Vec<(u8, char)>, Box<dyn std::error::Error>> {
    use x11rb::protocol::xkb::{ConnectionExt, ID, MapPart};

    /// X numbers its keys from here.
    const FIRST_KEYCODE: u8 = 8;
    let (server, _) = x11rb::connect(None)?;
    server.xkb_use_extension(1, 0)?.reply()?;
    let keyboard = ID::USE_CORE_KBD.into();
    // Several layouts may be installed, of which one is in use.
    let layout = usize::from(u8::from(server.xkb_get_state(keyboard)?.reply()?.group));
    let (first, count) = (MAIN_BLOCK.start() + FIRST_KEYCODE, MAIN_BLOCK.len() as u8);
    let (whole, part, none) = (0_u16.into(), MapPart::KEY_SYMS, 0_u16.into());
    #[rustfmt::skip]
    let request = server.xkb_get_map(
        keyboard, whole, part, 0, 0, first, count, 0, 0, 0, 0, none, 0, 0, 0, 0, 0, 0,
    );
    let keys = request?.reply()?.map.syms_rtrn.unwrap_or_default();
    let letters = MAIN_BLOCK.zip(keys).filter_map(|(code, key)| {
        let layout = layout.checked_rem(usize::from(key.group_info & 0x0f))?;
        let &symbol = key.syms.get(layout * usize::from(key.width))?;
        Some((code, xkeysym::Keysym::new(symbol).key_char()?))
    });
    Ok(letters.collect())
}

/// The scan code of each key that types something by itself, with what it types.
#[cfg(windows)]
#[expect(unsafe_code, reason = "winit tells a key's letter only as it is pressed")]
pub(crate) fn key_letters() -> Vec<(u8, char)> {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
        GetKeyboardLayout, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ToUnicodeEx,
    };

    /// Keeps the question from using up a dead key that the player has pressed.
    const LEAVE_STATE_ALONE: u32 = 4;
    let letter = |code: u32| {
        let (nothing_held, mut typed) = ([0; 256], [0; 4]);
        // SAFETY: the state has its 256 entries, and the buffer the length that is given.
        let length = unsafe {
            let layout = GetKeyboardLayout(0);
            let key = MapVirtualKeyExW(code, MAPVK_VSC_TO_VK, layout);
            let (state, buffer) = (nothing_held.as_ptr(), typed.as_mut_ptr());
            ToUnicodeEx(key, code, state, buffer, 4, LEAVE_STATE_ALONE, layout)
        };
        // A dead key gives its accent, and a length of −1.
        char::from_u32(typed[0].into()).filter(|_| length.abs() == 1)
    };
    MAIN_BLOCK.filter_map(|code| Some((code, letter(code.into())?))).collect()
}

/// macOS is not asked.
#[cfg(target_os = "macos")]
pub(crate) fn key_letters() -> Vec<(u8, char)> {
    Vec::new()
}
