//! Reads pads from the kernel's event devices. That needs no library, so none can be missing.

mod layout;
mod nodes;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use evdev::Device;

use self::layout::{Abilities, PadLayout};
use super::event::{PadEvent, PadId};
use super::{PadSender, spawn};

const DEVICES: &str = "/dev/input";

/// Gives each pad a thread, which sleeps until the pad has something to tell.
pub fn read_pads(sender: &PadSender) {
    let mut ids = 0..;
    nodes::watch(Path::new(DEVICES), |path| {
        let device = Device::try_from(File::open(path)?)?;
        if let Some(layout) = PadLayout::of(&abilities_of(&device)?) {
            let id = ids.next().unwrap_or_default();
            let sender = sender.clone();
            spawn(move || follow(device, &layout, id, &sender));
        }
        Ok(())
    });
}

fn abilities_of(device: &Device) -> io::Result<Abilities> {
    Ok(Abilities {
        vendor: device.input_id().vendor(),
        keys: device.supported_keys().into_iter().flatten().collect(),
        axes: device.get_absinfo()?.map(|(axis, info)| (axis, info.minimum()..=info.maximum())).collect(),
    })
}

/// Returns when the pad is unplugged.
fn follow(mut device: Device, layout: &PadLayout, id: PadId, sender: &PadSender) {
    let send = |event| _ = sender.send((id, event));
    send(PadEvent::Connected);
    loop {
        match device.fetch_events() {
            Ok(events) => events.filter_map(|raw| layout.event_of(raw)).for_each(send),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(_) => return send(PadEvent::Disconnected),
        }
    }
}
