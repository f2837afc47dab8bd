//! Floats that are the same on every system, so that a record travels. C libraries differ in the last bit of `pow`
//! and `sin`, in the sign of a NaN that they return, and in how they print. `lua_numbers.h` has Lua call the
//! functions here instead.
//!
//! Reading a number is left to the C library, as they all round that correctly.
#![allow(unsafe_code)]

mod printing;
#[cfg(test)]
mod tests;

use std::ffi::{CStr, c_char, c_int};

use mlua::lua_State;

use super::meter::Meter;
use crate::files::Math;

/// What x86-64 makes of `0/0`.
const INVALID: f64 = f64::from_bits(0xfff8 << 48);

/// Each line gives Lua's name for a function, its correctly rounded form, and the C library's.
macro_rules! functions {
    ($($name:ident($($argument:ident),+) = $portable:path, $of_the_system:path;)+) => {$(
        /// # Safety
        /// `state` is a live thread.
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(state: *mut lua_State, $($argument: f64),+) -> f64 {
            // SAFETY: Lua passes its own state, and the meter is used at once.
            let math = unsafe { Meter::find(state) }.map_or(Math::Portable, |meter| meter.math);
            // A record that asks for the system's math was made on Linux. Ours is nearer to that than Windows' is.
            if math == Math::System && !cfg!(windows) {
                return $of_the_system($($argument),+);
            }
            let result = $portable($($argument),+);
            if result.is_nan() { INVALID } else { result }
        }
    )+};
}

functions! {
    gemwright_acos(x) = pxfm::f_acos, f64::acos;
    gemwright_asin(x) = pxfm::f_asin, f64::asin;
    gemwright_atan2(y, x) = pxfm::f_atan2, f64::atan2;
    gemwright_cos(x) = pxfm::f_cos, f64::cos;
    gemwright_cosh(x) = pxfm::f_cosh, f64::cosh;
    gemwright_exp(x) = pxfm::f_exp, f64::exp;
    gemwright_log(x) = pxfm::f_log, f64::ln;
    gemwright_log10(x) = pxfm::f_log10, f64::log10;
    gemwright_log2(x) = pxfm::f_log2, f64::log2;
    gemwright_pow(x, y) = pxfm::f_pow, f64::powf;
    gemwright_sin(x) = pxfm::f_sin, f64::sin;
    gemwright_sinh(x) = pxfm::f_sinh, f64::sinh;
    gemwright_tan(x) = pxfm::f_tan, f64::tan;
    gemwright_tanh(x) = pxfm::f_tanh, f64::tanh;
    // These are exact everywhere, but for their NaNs.
    gemwright_fmod(x, y) = std::ops::Rem::rem, std::ops::Rem::rem;
    gemwright_sqrt(x) = f64::sqrt, f64::sqrt;
}

/// `snprintf` for one float. It gives the length that was written, which Lua's buffers always have room for.
///
/// # Safety
/// `format` is a C string, and `buffer` has room for `size` bytes, at least one.
#[unsafe(no_mangle)]
unsafe extern "C" fn gemwright_print_float(buffer: *mut u8, size: usize, format: *const c_char, number: f64) -> c_int {
    // SAFETY: the caller passes a C string.
    let text = printing::print(unsafe { CStr::from_ptr(format) }.to_bytes(), number);
    let length = text.len().min(size - 1);
    // SAFETY: `length` bytes and a zero fit the buffer, which is not `text`'s.
    unsafe {
        buffer.copy_from_nonoverlapping(text.as_ptr(), length);
        buffer.add(length).write(0);
    }
    length as c_int
}
