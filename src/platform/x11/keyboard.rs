//! What a key means in the layout that is in use. minifb knows only the first layout, with no modifier held.
//!
//! X calls each of the player's layouts a group, and each of a key's meanings within one a level.

use unicode_normalization::char::compose;
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{self, BoolCtrl, ConnectionExt, ID, KeySymMap, KeyType, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{KeyButMask, KeyPressEvent, Keycode, Keysym};
use x11rb::rust_connection::RustConnection;

use super::display::Fallible;
use crate::board::Direction;
use crate::platform::input::Input;
use crate::platform::keys::{Key, KeysDown, Modifiers};

/// The digits and letters of a US keyboard, row by row, each row with the code of its first key.
const US_ROWS: [(Keycode, &str); 4] = [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
const MOST_GROUPS: usize = 4;
/// The group is in these bits of an event's state, and the number of a key's groups in these of its `group_info`.
const GROUP_SHIFT: u16 = 13;
const GROUP_COUNT_MASK: u8 = 0x0f;

/// The accent that each dead key puts on the next letter, from the keysym `dead_grave` on.
const ACCENTS: [char; 13] = [
    '\u{300}', '\u{301}', '\u{302}', '\u{303}', '\u{304}', '\u{306}', '\u{307}', '\u{308}', '\u{30a}', '\u{30b}',
    '\u{30c}', '\u{327}', '\u{328}',
];

/// From `keysymdef.h`. `KP` is the keypad.
mod keysym {
    pub const SPACE: u32 = 0x20;
    pub const LEFT_TAB: u32 = 0xfe20;
    pub const DEAD_GRAVE: u32 = 0xfe50;
    pub const BACKSPACE: u32 = 0xff08;
    pub const TAB: u32 = 0xff09;
    pub const RETURN: u32 = 0xff0d;
    pub const PAUSE: u32 = 0xff13;
    pub const ESCAPE: u32 = 0xff1b;
    pub const HOME: u32 = 0xff50;
    pub const LEFT: u32 = 0xff51;
    pub const UP: u32 = 0xff52;
    pub const RIGHT: u32 = 0xff53;
    pub const DOWN: u32 = 0xff54;
    pub const PAGE_UP: u32 = 0xff55;
    pub const PAGE_DOWN: u32 = 0xff56;
    pub const END: u32 = 0xff57;
    pub const KP_ENTER: u32 = 0xff8d;
    pub const KP_HOME: u32 = 0xff95;
    pub const KP_LEFT: u32 = 0xff96;
    pub const KP_UP: u32 = 0xff97;
    pub const KP_RIGHT: u32 = 0xff98;
    pub const KP_DOWN: u32 = 0xff99;
    pub const KP_PAGE_UP: u32 = 0xff9a;
    pub const KP_PAGE_DOWN: u32 = 0xff9b;
    pub const KP_END: u32 = 0xff9c;
    pub const KP_0: u32 = 0xffb0;
    pub const KP_9: u32 = 0xffb9;
    pub const F1: u32 = 0xffbe;
    pub const F12: u32 = 0xffc9;
}

pub struct Keyboard {
    pub down: KeysDown<Keycode>,
    /// Of a dead key that waits for its letter.
    accent: Option<char>,
}

impl Keyboard {
    pub fn new(connection: &RustConnection) -> Fallible<Self> {
        let (major, minor) = xkb::X11_XML_VERSION;
        connection.xkb_use_extension(major as u16, minor as u16)?.reply()?;
        // Otherwise a held key would seem to go up before each repeat.
        let repeat = PerClientFlag::DETECTABLE_AUTO_REPEAT;
        let none = BoolCtrl::default();
        connection.xkb_per_client_flags(ID::USE_CORE_KBD.into(), repeat, repeat, none, none, none)?.reply()?;
        Ok(Self { down: KeysDown::new(), accent: None })
    }

    pub fn press(&mut self, connection: &RustConnection, event: &KeyPressEvent) -> Vec<Input> {
        // Asking at each key costs one round trip, and follows every change of layout or of keyboard.
        let keymap = Keymap::read(connection);
        let key = keymap.as_ref().and_then(|keymap| keymap.key(event.detail, event.state.into()));
        let symbol = keymap.and_then(|keymap| keymap.symbol(event.detail, event.state.into()));
        let letter = symbol.and_then(|symbol| self.letter(symbol));
        let modifiers = Modifiers {
            shift: event.state.contains(KeyButMask::SHIFT),
            control: event.state.contains(KeyButMask::CONTROL),
            alt: event.state.contains(KeyButMask::MOD1),
        };
        self.down.press(event.detail, key, letter, modifiers)
    }

    fn letter(&mut self, symbol: Keysym) -> Option<char> {
        if let Some(&accent) = symbol.checked_sub(keysym::DEAD_GRAVE).and_then(|index| ACCENTS.get(index as usize)) {
            self.accent = Some(accent);
        }
        let letter = xkeysym::Keysym::new(symbol).key_char()?;
        Some(self.accent.take().and_then(|accent| compose(letter, accent)).unwrap_or(letter))
    }
}

struct Keymap {
    first_code: Keycode,
    keys: Vec<KeySymMap>,
    /// Each says which modifiers choose which level.
    types: Vec<KeyType>,
}

impl Keymap {
    fn read(connection: &RustConnection) -> Option<Self> {
        let full = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
        let request = xkb::GetMapRequest { device_spec: ID::USE_CORE_KBD.into(), full, ..Default::default() };
        let reply = connection.send_trait_request_with_reply(request).ok()?.reply().ok()?;
        Some(Self { first_code: reply.first_key_sym, keys: reply.map.syms_rtrn?, types: reply.map.types_rtrn? })
    }

    /// A key's symbols, and the group that is in use.
    fn find(&self, code: Keycode, state: u16) -> Option<(&KeySymMap, usize)> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first_code)?))?;
        Some((key, usize::from(state >> GROUP_SHIFT) % MOST_GROUPS))
    }

    /// What the key gives with these modifiers.
    fn symbol(&self, code: Keycode, state: u16) -> Option<Keysym> {
        let (key, group) = self.find(code, state)?;
        symbols(key, group).get(self.level(key, group, state)).copied()
    }

    fn key(&self, code: Keycode, state: u16) -> Option<Key> {
        let (key, group) = self.find(code, state)?;
        let symbols = symbols(key, group);
        // NumLock decides between the keypad's arrows and its digits.
        let chosen = self.symbol(code, state).and_then(named);
        let plain = symbols.first().and_then(|&symbol| named(symbol));
        chosen.or(plain).or_else(|| printed(symbols)).or_else(|| self.stand_in(code, key, group))
    }

    fn level(&self, key: &KeySymMap, group: usize, state: u16) -> usize {
        let Some(kind) = self.types.get(usize::from(key.kt_index[own_group(key, group)])) else { return 0 };
        let held = state & u16::from(kind.mods_mask);
        let entry = kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == held);
        entry.map_or(0, |entry| entry.level.into())
    }

    /// A letter or digit that the layout lacks, as Russian lacks Q, is where another of the player's layouts has it, or
    /// else where a US keyboard does.
    fn stand_in(&self, code: Keycode, key: &KeySymMap, group: usize) -> Option<Key> {
        let is_printed = |wanted: Key, group| self.keys.iter().any(|key| printed(symbols(key, group)) == Some(wanted));
        let in_another_layout = (0..MOST_GROUPS).find_map(|other| printed(symbols(key, other)));
        let on_a_us_keyboard = on_a_us_keyboard(code).filter(|&us| !(0..MOST_GROUPS).any(|any| is_printed(us, any)));
        in_another_layout.filter(|&other| !is_printed(other, group)).or(on_a_us_keyboard)
    }
}

/// A key that is the same in all layouts has only one group.
fn own_group(key: &KeySymMap, group: usize) -> usize {
    group.checked_rem(usize::from(key.group_info & GROUP_COUNT_MASK)).unwrap_or(0)
}

/// What a key gives at each level.
fn symbols(key: &KeySymMap, group: usize) -> &[Keysym] {
    let levels = usize::from(key.width);
    key.syms.get(own_group(key, group) * levels..).and_then(|rest| rest.get(..levels)).unwrap_or_default()
}

/// The Latin letter or the digit on a key. AZERTY has its digits on the second level.
fn printed(symbols: &[Keysym]) -> Option<Key> {
    symbols.iter().take(2).find_map(|&symbol| alphanumeric(u8::try_from(symbol).ok()?))
}

fn on_a_us_keyboard(code: Keycode) -> Option<Key> {
    let character =
        US_ROWS.iter().find_map(|(first, row)| row.as_bytes().get(usize::from(code.checked_sub(*first)?)))?;
    alphanumeric(*character)
}

fn alphanumeric(character: u8) -> Option<Key> {
    match character {
        b'a'..=b'z' => Some(Key::Letter(character.into())),
        b'0'..=b'9' => Some(Key::Digit(character - b'0')),
        _ => None,
    }
}

fn named(symbol: Keysym) -> Option<Key> {
    use keysym::*;
    Some(match symbol {
        LEFT | KP_LEFT => Key::Arrow(Direction::Left),
        RIGHT | KP_RIGHT => Key::Arrow(Direction::Right),
        UP | KP_UP => Key::Arrow(Direction::Up),
        DOWN | KP_DOWN => Key::Arrow(Direction::Down),
        RETURN | KP_ENTER => Key::Enter,
        SPACE => Key::Space,
        ESCAPE => Key::Escape,
        TAB | LEFT_TAB => Key::Tab,
        BACKSPACE => Key::Backspace,
        HOME | KP_HOME => Key::Home,
        END | KP_END => Key::End,
        PAGE_UP | KP_PAGE_UP => Key::PageUp,
        PAGE_DOWN | KP_PAGE_DOWN => Key::PageDown,
        PAUSE => Key::Pause,
        KP_0..=KP_9 => Key::Digit((symbol - KP_0) as u8),
        F1..=F12 => Key::Function((symbol - F1) as u8 + 1),
        _ => return None,
    })
}
