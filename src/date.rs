//! A day of the calendar, in UTC.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Result};

const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;
/// The last day whose year has four digits, counted from the first of 1970.
const LAST_DAY: i32 = 2_932_896;
/// The first of January 2000.
const DEFAULT_DAY: i32 = 10_957;

/// From 1970-01-01 to 9999-12-31, so that dates sort as their texts do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    /// Counted from the first of 1970.
    day: i32,
}

impl Date {
    pub fn today() -> Self {
        Self::at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    /// The day on which this much time has passed since 1970 began.
    fn at(since_1970: Duration) -> Self {
        Self { day: (since_1970.as_secs() / SECONDS_IN_A_DAY).min(LAST_DAY as u64) as i32 }
    }

    pub fn next(self) -> Self {
        Self { day: (self.day + 1).min(LAST_DAY) }
    }

    /// What deals this day's game, under rules that seed by the date.
    pub fn seed(self) -> u64 {
        self.day as u64
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// That of a game which was given none.
impl Default for Date {
    fn default() -> Self {
        Self { day: DEFAULT_DAY }
    }
}

impl FromStr for Date {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self> {
        const LONGEST_QUOTED: usize = 40;
        let day = text.parse::<NaiveDate>().ok().map(|date| date.to_epoch_days());
        let date = day.filter(|day| (0..=LAST_DAY).contains(day)).map(|day| Self { day });
        // The library also takes years of two digits, and parts with no leading zero.
        date.filter(|date| date.to_string() == text).ok_or_else(|| {
            let quoted: String = text.chars().take(LONGEST_QUOTED).collect();
            Fault::new(format!("{quoted:?} is not a day from 1970 on, written as 2026-12-25"))
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        NaiveDate::from_epoch_days(self.day).ok_or(fmt::Error)?.fmt(f)
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> std::result::Result<Self, String> {
        text.parse().map_err(|fault: Fault| fault.message().to_owned())
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_turn_at_midnight_and_know_leap_years() {
        let at = |seconds| Date::at(Duration::from_secs(seconds)).to_string();
        assert_eq!([at(0), at(86_399), at(86_400)], ["1970-01-01", "1970-01-01", "1970-01-02"]);
        assert_eq!([Date::default().to_string(), at(u64::MAX)], ["2000-01-01", "9999-12-31"]);
        let after = |text: &str| text.parse::<Date>().unwrap().next().to_string();
        assert_eq!([after("2028-02-28"), after("2100-02-28")], ["2028-02-29", "2100-03-01"]);
    }

    #[test]
    fn only_real_days_in_the_one_form_are_read() {
        for text in ["2026-02-30", "2026-1-5", "26-12-25", "25.12.2026", "1969-12-31", "+12026-01-01", "today", ""] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }
}
