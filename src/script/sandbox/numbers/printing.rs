//! C's `%a`, `%e`, `%f` and `%g`, letter for letter as glibc prints them.

const USUAL_PRECISION: usize = 6;
/// `%g` writes a smaller number with an exponent.
const LEAST_PLAIN_EXPONENT: i32 = -4;
const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const BITS_A_DIGIT: u32 = 4;
const FRACTION_DIGITS: usize = (FRACTION_BITS / BITS_A_DIGIT) as usize;
const EXPONENT_BIAS: i32 = f64::MAX_EXP - 1;

/// `%[flags][width][.precision]conversion`, which Lua has checked.
struct Format<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
    conversion: u8,
}

/// A number without its sign, in the parts between which `#` puts a point.
struct Digits {
    whole: String,
    fraction: String,
    exponent: String,
}

pub fn print(format: &[u8], number: f64) -> String {
    let format = Format::parse(format);
    let mut prefix = String::from(format.sign(number));
    let body = if number.is_finite() {
        if format.conversion.eq_ignore_ascii_case(&b'a') {
            prefix += "0x";
        }
        let Digits { whole, fraction, exponent } = format.digits(number.abs());
        let point = if fraction.is_empty() && !format.has(b'#') { "" } else { "." };
        whole + point + &fraction + &exponent
    } else {
        String::from(if number.is_nan() { "nan" } else { "inf" })
    };
    let room = format.width.saturating_sub(prefix.len() + body.len());
    let text = if format.has(b'-') {
        prefix + &body + &" ".repeat(room)
    } else if format.has(b'0') && number.is_finite() {
        prefix + &"0".repeat(room) + &body
    } else {
        " ".repeat(room) + &prefix + &body
    };
    if format.conversion.is_ascii_uppercase() { text.to_ascii_uppercase() } else { text }
}

impl<'a> Format<'a> {
    fn parse(text: &'a [u8]) -> Self {
        let [_percent, middle @ .., conversion] = text else { unreachable!("Lua passes a whole format") };
        let flag_count = middle.iter().take_while(|letter| b"-+ #0".contains(letter)).count();
        let (flags, sizes) = middle.split_at(flag_count);
        let number = |digits: &[u8]| digits.iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'));
        let mut sizes = sizes.split(|&letter| letter == b'.').map(number);
        Self { flags, width: sizes.next().unwrap_or(0), precision: sizes.next(), conversion: *conversion }
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, number: f64) -> &'static str {
        match number.is_sign_negative() {
            true => "-",
            false if self.has(b'+') => "+",
            false if self.has(b' ') => " ",
            false => "",
        }
    }

    fn digits(&self, size: f64) -> Digits {
        let precision = self.precision.unwrap_or(USUAL_PRECISION);
        match self.conversion.to_ascii_lowercase() {
            b'a' => hexadecimal(size, self.precision),
            b'e' => scientific(size, precision).0,
            b'f' => plain(size, precision),
            _ => shortest(size, precision, self.has(b'#')),
        }
    }
}

fn split_at_point(text: &str, exponent: String) -> Digits {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    Digits { whole: whole.into(), fraction: fraction.into(), exponent }
}

fn plain(size: f64, precision: usize) -> Digits {
    split_at_point(&format!("{size:.precision$}"), String::new())
}

/// With the exponent after rounding.
fn scientific(size: f64, precision: usize) -> (Digits, i32) {
    let text = format!("{size:.precision$e}");
    let (digits, exponent) = text.split_once('e').expect("Rust writes an exponent");
    let exponent: i32 = exponent.parse().expect("an integer");
    (split_at_point(digits, format!("e{exponent:+03}")), exponent)
}

fn shortest(size: f64, significant: usize, keeps_zeros: bool) -> Digits {
    let after_the_first = significant.saturating_sub(1);
    let (mut digits, exponent) = scientific(size, after_the_first);
    if (LEAST_PLAIN_EXPONENT..=after_the_first as i32).contains(&exponent) {
        digits = plain(size, (after_the_first as i32 - exponent) as usize);
    }
    if !keeps_zeros {
        drop_last_zeros(&mut digits.fraction);
    }
    digits
}

fn hexadecimal(size: f64, precision: Option<usize>) -> Digits {
    let stored_exponent = (size.to_bits() >> FRACTION_BITS) as i32;
    let exponent = if size == 0.0 { 0 } else { stored_exponent.max(1) - EXPONENT_BIAS };
    let leading_one = u64::from(size.is_normal()) << FRACTION_BITS;
    let mantissa = leading_one | size.to_bits() & ((1 << FRACTION_BITS) - 1);

    let kept = precision.map_or(FRACTION_DIGITS, |precision| precision.min(FRACTION_DIGITS));
    let last_digit = 1_u64 << ((FRACTION_DIGITS - kept) as u32 * BITS_A_DIGIT);
    // Exact, since a mantissa fits a float and the divisor is a power of two.
    let rounded = (mantissa as f64 / last_digit as f64).round_ties_even() as u64;
    let mut whole = format!("{rounded:0width$x}", width = kept + 1);
    let mut fraction = whole.split_off(1);
    match precision {
        Some(precision) => fraction += &"0".repeat(precision - kept),
        None => drop_last_zeros(&mut fraction),
    }
    Digits { whole, fraction, exponent: format!("p{exponent:+}") }
}

fn drop_last_zeros(digits: &mut String) {
    digits.truncate(digits.trim_end_matches('0').len());
}
