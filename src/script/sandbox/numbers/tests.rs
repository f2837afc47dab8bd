//! `tests/fixtures/api/numbers_are_the_same_everywhere.lua` pins the values.

use std::hint::black_box;

use crate::files::{Bundle, Sources};
use crate::script::sandbox::Sandbox;

/// Enough for glibc to round some of them the other way.
const POWERS: u32 = 20_000;

fn powers_in_lua(sources: &Sources) -> Vec<f64> {
    let (lua, sandbox) = Sandbox::new(sources).unwrap();
    let code = format!("local powers = {{}} for n = 1, {POWERS} do powers[n] = n ^ 1.1 end return powers");
    lua.unpack(sandbox.eval(&lua, "mod.lua", &code).unwrap()).unwrap()
}

fn powers_by(power: fn(f64, f64) -> f64) -> Vec<f64> {
    (1..=POWERS).map(|base| power(black_box(base.into()), 1.1)).collect()
}

#[test]
fn a_new_game_and_its_record_have_portable_math() {
    let sources = Sources::inline("empty.lua", "");
    let stored = serde_json::to_string(&Sandbox::new(&sources).unwrap().1.bundle()).unwrap();
    for sources in [sources, Sources::frozen(serde_json::from_str(&stored).unwrap())] {
        assert!(powers_in_lua(&sources) == powers_by(pxfm::f_pow));
    }
}

#[test]
fn a_record_that_names_no_math_has_the_systems_but_on_windows() {
    let old: Bundle = serde_json::from_str(r#"{ "mods": [], "scripts": [] }"#).unwrap();
    let expected = powers_by(if cfg!(windows) { pxfm::f_pow } else { f64::powf });
    assert!(powers_in_lua(&Sources::frozen(old)) == expected);
}

#[test]
fn a_lua_that_is_no_sandbox_has_portable_math() {
    assert_eq!(mlua::Lua::new().load("return 3 ^ 1.1").eval::<f64>().unwrap(), pxfm::f_pow(3.0, 1.1));
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn floats_print_as_glibc_prints_them() {
    use std::ffi::{CString, c_char, c_int};

    use rand::{Rng, SeedableRng};

    unsafe extern "C" {
        fn snprintf(buffer: *mut u8, size: usize, format: *const c_char, ...) -> c_int;
    }
    let in_c = |format: &str, number: f64| {
        let mut buffer = [0; 512];
        let format = CString::new(format).unwrap();
        // SAFETY: the format takes one float, and the size is the buffer's.
        let length = unsafe { snprintf(buffer.as_mut_ptr(), buffer.len(), format.as_ptr(), number) };
        String::from_utf8_lossy(&buffer[..length as usize]).into_owned()
    };
    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let mut numbers = vec![0.0, 0.5, 1.0, 1.5, 2.5, 0.125, 1.03125, 9.96, 0.1, 1e-4, 1e-5, 1e5, 1e14, 1e15, 1e100];
    numbers.extend([f64::MAX, f64::MIN_POSITIVE, f64::MIN_POSITIVE / 3.0, 5e-324, f64::INFINITY, f64::NAN]);
    numbers.extend((0..40).map(|_| f64::from_bits(random.next_u64())));
    numbers.extend((0..40).map(|_| f64::from(random.next_u32()) / 1024.0));
    for flags in ["", "-", "+", " ", "#", "0", "+0", "-0 #"] {
        for sizes in ["", "25", ".", ".0", ".1", "9.2", ".14", ".17", "99.99"] {
            for conversion in "aAeEfgG".chars() {
                let format = format!("%{flags}{sizes}{conversion}");
                for number in numbers.iter().flat_map(|&number| [number, -number]) {
                    let printed = super::printing::print(format.as_bytes(), number);
                    assert_eq!(printed, in_c(&format, number), "{format} of {number:e}");
                }
            }
        }
    }
}
