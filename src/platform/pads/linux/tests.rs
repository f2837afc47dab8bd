//! Devices as their drivers describe them, and a folder that stands in for `/dev/input`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::sync::mpsc;
use std::time::Duration;

use evdev::{AbsoluteAxisCode as AxisCode, EventType, InputEvent, KeyCode};

use super::*;
use crate::board::Direction;
use crate::platform::pads::event::{PadAxis, PadButton};

const MICROSOFT: u16 = 0x045e;
const SONY: u16 = 0x054c;
const UNKNOWN: u16 = 0x0079;

/// Each of its axes goes from 0 to 200.
fn device(vendor: u16, keys: &[KeyCode], axes: &[AxisCode]) -> Abilities {
    Abilities { vendor, keys: keys.into(), axes: axes.iter().map(|&axis| (axis, 0..=200)).collect() }
}

fn pad(vendor: u16, more_axes: &[AxisCode]) -> PadLayout {
    let axes = [&[AxisCode::ABS_X, AxisCode::ABS_Y], more_axes].concat();
    PadLayout::of(&device(vendor, &[KeyCode::BTN_SOUTH], &axes)).unwrap()
}

fn key(layout: &PadLayout, code: KeyCode, value: i32) -> Option<PadEvent> {
    layout.event_of(InputEvent::new(EventType::KEY.0, code.0, value))
}

fn axis(layout: &PadLayout, code: AxisCode, value: i32) -> Option<PadEvent> {
    layout.event_of(InputEvent::new(EventType::ABSOLUTE.0, code.0, value))
}

#[test]
fn nothing_but_a_pad_is_taken_for_one() {
    let stick = [AxisCode::ABS_X, AxisCode::ABS_Y];
    let others = [
        ("keyboard", device(UNKNOWN, &[KeyCode::KEY_A], &[])),
        ("keyboard that claims all", device(MICROSOFT, &[KeyCode::KEY_A, KeyCode::BTN_SOUTH], &stick)),
        ("mouse with many buttons", device(UNKNOWN, &[KeyCode::BTN_LEFT, KeyCode::BTN_TRIGGER], &stick)),
        ("tablet", device(UNKNOWN, &[KeyCode::BTN_TOOL_PEN, KeyCode::BTN_SOUTH], &stick)),
        ("a pad's touchpad", device(SONY, &[KeyCode::BTN_TOUCH], &stick)),
        ("a pad's motion sensor", device(SONY, &[], &stick)),
        ("buttons alone", device(UNKNOWN, &[KeyCode::BTN_SOUTH], &[])),
    ];
    for (name, device) in others {
        assert!(PadLayout::of(&device).is_none(), "{name}");
    }
}

#[test]
fn the_left_button_is_x_whatever_its_driver_calls_it() {
    assert_eq!(key(&pad(MICROSOFT, &[]), KeyCode::BTN_NORTH, 1), Some(PadEvent::Down(PadButton::X)));
    assert_eq!(key(&pad(SONY, &[]), KeyCode::BTN_WEST, 1), Some(PadEvent::Down(PadButton::X)));
    assert_eq!(key(&pad(SONY, &[]), KeyCode::BTN_NORTH, 0), Some(PadEvent::Up(PadButton::Y)));
    assert_eq!(key(&pad(SONY, &[]), KeyCode::BTN_MODE, 1), None);
}

#[test]
fn a_d_pad_is_a_hat_or_either_kind_of_buttons() {
    let with_hat = pad(MICROSOFT, &[AxisCode::ABS_HAT0X, AxisCode::ABS_HAT0Y]);
    let left = Some(PadEvent::Down(PadButton::Arrow(Direction::Left)));
    assert_eq!(axis(&with_hat, AxisCode::ABS_HAT0Y, 0), Some(PadEvent::Moved(PadAxis::HatY, -1.0)));
    assert_eq!(key(&with_hat, KeyCode::BTN_TRIGGER_HAPPY1, 1), None);
    assert_eq!(key(&pad(MICROSOFT, &[]), KeyCode::BTN_TRIGGER_HAPPY1, 1), left);
    assert_eq!(key(&pad(SONY, &[]), KeyCode::BTN_DPAD_LEFT, 1), left);
}

#[test]
fn a_right_stick_is_not_taken_for_the_triggers() {
    let pulled = Some(PadEvent::Moved(PadAxis::LeftTrigger, 0.75));
    let by_cable = pad(MICROSOFT, &[AxisCode::ABS_Z, AxisCode::ABS_RX]);
    let by_bluetooth = pad(MICROSOFT, &[AxisCode::ABS_Z, AxisCode::ABS_BRAKE]);
    assert_eq!(axis(&by_cable, AxisCode::ABS_Z, 150), pulled);
    assert_eq!(axis(&by_bluetooth, AxisCode::ABS_BRAKE, 150), pulled);
    assert_eq!(axis(&by_bluetooth, AxisCode::ABS_Z, 150), None);
    assert_eq!(axis(&pad(UNKNOWN, &[AxisCode::ABS_Z]), AxisCode::ABS_Z, 150), None);
}

#[test]
fn a_plain_joystick_has_its_buttons_by_number() {
    let axes = [AxisCode::ABS_X, AxisCode::ABS_Z, AxisCode::ABS_RX];
    let joystick = PadLayout::of(&device(UNKNOWN, &[KeyCode::BTN_TRIGGER], &axes)).unwrap();
    assert_eq!(key(&joystick, KeyCode::BTN_TRIGGER, 1), Some(PadEvent::Down(PadButton::A)));
    assert_eq!(key(&joystick, KeyCode::BTN_BASE4, 1), Some(PadEvent::Down(PadButton::Start)));
    assert_eq!(axis(&joystick, AxisCode::ABS_Z, 200), None);
}

#[test]
fn an_axis_of_any_range_goes_from_minus_one_to_one() {
    let axes = vec![(AxisCode::ABS_X, i32::MIN..=i32::MAX), (AxisCode::ABS_Y, 5..=5), (AxisCode::ABS_HAT0X, -1..=1)];
    let odd = PadLayout::of(&Abilities { axes, ..device(UNKNOWN, &[KeyCode::BTN_SOUTH], &[]) }).unwrap();
    assert_eq!(axis(&odd, AxisCode::ABS_X, i32::MIN), Some(PadEvent::Moved(PadAxis::StickX, -1.0)));
    assert_eq!(axis(&odd, AxisCode::ABS_Y, 5), None);
    assert_eq!(axis(&odd, AxisCode::ABS_HAT0X, 0), Some(PadEvent::Moved(PadAxis::HatX, 0.0)));
    assert_eq!(axis(&odd, AxisCode::ABS_HAT0X, 9), Some(PadEvent::Moved(PadAxis::HatX, 1.0)));
}

#[test]
fn each_device_is_opened_once_as_soon_as_it_is_there_and_allowed() {
    const ALLOWED: u32 = 0o660;
    const PATIENCE: Duration = Duration::from_secs(30);
    let folder = tempfile::tempdir().unwrap();
    let allow = |name| fs::set_permissions(folder.path().join(name), Permissions::from_mode(ALLOWED)).unwrap();
    let plug_in = |name| fs::write(folder.path().join(name), "").unwrap();
    for name in ["event0", "js0"] {
        plug_in(name);
        allow(name);
    }
    let (sender, opened) = mpsc::channel();
    let path = folder.path().to_owned();
    spawn(move || {
        nodes::watch(&path, |node| {
            if node.metadata()?.permissions().mode() & 0o777 != ALLOWED {
                return Err(ErrorKind::PermissionDenied.into());
            }
            sender.send(node.file_name().unwrap().to_owned()).map_err(io::Error::other)
        });
    });
    let next = || opened.recv_timeout(PATIENCE).unwrap();
    assert_eq!(next(), "event0");
    plug_in("event1");
    plug_in("event2");
    allow("event2");
    assert_eq!(next(), "event2");
    // Another device takes the name of the first.
    fs::rename(folder.path().join("event1"), folder.path().join("event0")).unwrap();
    allow("event0");
    assert_eq!(next(), "event0");
    plug_in("event3");
    allow("event3");
    assert_eq!(next(), "event3");
}

#[test]
fn a_system_with_no_devices_has_no_pads() {
    let folder = tempfile::tempdir().unwrap();
    nodes::watch(&folder.path().join("absent"), |node| panic!("{node:?} was found"));
}
