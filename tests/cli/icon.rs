//! The icon of the Windows program is `assets/icon.svg`. `UPDATE_ICON=1 cargo test --test cli icon` makes it again.

use std::fs;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icon.svg");
const ICON: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/windows/gemwright.ico");
/// What Windows asks for at the usual scales.
const SIDES: [u32; 8] = [16, 20, 24, 32, 40, 48, 64, 256];
/// In bytes. An entry ends with the length and the place of its PNG.
const HEADER: usize = 6;
const ENTRY: usize = 16;
/// Processors round a color differently.
const TOLERANCE: u8 = 3;

fn drawn(side: u32) -> Pixmap {
    let tree = Tree::from_data(&fs::read(PICTURE).unwrap(), &Options::default(), &Resolvers::default()).unwrap();
    let mut pixmap = Pixmap::new(side, side).unwrap();
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap
}

fn icon_file() -> Vec<u8> {
    let mut directory = vec![0, 0, 1, 0, SIDES.len() as u8, 0];
    let mut pictures = Vec::new();
    for side in SIDES {
        let png = drawn(side).encode_png().unwrap();
        let place = HEADER + ENTRY * SIDES.len() + pictures.len();
        // 256 is written as 0. There is no palette, one plane, and 32 bits a pixel.
        directory.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        directory.extend([png.len(), place].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
        pictures.extend(png);
    }
    [directory, pictures].concat()
}

#[test]
fn the_windows_icon_shows_the_shipped_picture() {
    if std::env::var_os("UPDATE_ICON").is_some() {
        fs::write(ICON, icon_file()).unwrap();
    }
    let file = fs::read(ICON).unwrap();
    for (entry, side) in file[HEADER..].chunks(ENTRY).zip(SIDES) {
        let place = u32::from_le_bytes(*entry.last_chunk().unwrap()) as usize;
        let (stored, fresh) = (Pixmap::decode_png(&file[place..]).unwrap(), drawn(side));
        let is_alike = stored.data().iter().zip(fresh.data()).all(|(one, other)| one.abs_diff(*other) <= TOLERANCE);
        assert!(stored.width() == side && is_alike, "the icon is stale: UPDATE_ICON=1 cargo test --test cli icon");
    }
}
