//! Intervals and percentiles. Every interval is one of 95%.

use serde::Serialize;

const Z: f64 = 1.959_963_984_540_054;

/// `[low, high]`.
pub type Interval = [f64; 2];

/// `part / whole`, or 0 when there is no whole.
pub fn ratio(part: f64, whole: u64) -> f64 {
    if whole == 0 { 0.0 } else { part / whole as f64 }
}

/// Wilson's interval for a rate, which stays honest near 0 and 1.
pub fn wilson(hits: u64, tries: u64) -> Interval {
    let (hits, tries) = (hits as f64, tries as f64);
    let half = Z * (hits * (tries - hits) / tries.max(1.0) + Z * Z / 4.0).sqrt();
    let end = |sign: f64| (hits + Z * Z / 2.0 + sign * half) / (tries + Z * Z);
    [if hits == 0.0 { 0.0 } else { end(-1.0) }, if hits == tries { 1.0 } else { end(1.0) }]
}

/// The interval of Agresti and Min for the change in a rate, over pairs of which some were `gained` and some `lost`.
pub fn paired_rates(gained: u64, lost: u64, pairs: u64) -> Interval {
    let (gained, lost, pairs) = (gained as f64 + 0.5, lost as f64 + 0.5, pairs as f64 + 2.0);
    let half = Z * (gained + lost - (gained - lost).powi(2) / pairs).sqrt();
    [-half, half].map(|half| ((gained - lost + half) / pairs).clamp(-1.0, 1.0))
}

/// The mean, and Student's interval for it if there are two values or more.
pub fn mean(values: impl Iterator<Item = f64> + Clone) -> (f64, Option<Interval>) {
    let count = values.clone().count() as u64;
    let mean = ratio(values.clone().sum(), count);
    let interval = (count > 1).then(|| {
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1) as f64;
        let half = student(count - 1) * (variance / count as f64).sqrt();
        [mean - half, mean + half]
    });
    (mean, interval)
}

/// The 97.5th percentile of Student's t: from a table where the series in 1/freedom is poor.
fn student(freedom: u64) -> f64 {
    let inverse = 1.0 / freedom as f64;
    let series = Z + inverse * (2.372_27 + inverse * (2.822_5 + inverse * 2.555_8));
    [12.706, 4.303, 3.182, 2.776].get(freedom as usize - 1).copied().unwrap_or(series)
}

/// Each percentile is the least value that so many in a hundred do not exceed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Percentiles {
    pub min: i64,
    pub p10: i64,
    pub p25: i64,
    pub p50: i64,
    pub p75: i64,
    pub p90: i64,
    pub max: i64,
}

impl Percentiles {
    /// `counted` is each value and how often it came, least first.
    pub fn of(counted: impl Iterator<Item = (i64, u64)> + Clone) -> Option<Self> {
        let total: u64 = counted.clone().map(|(_, count)| count).sum();
        let at = |percent: u64| ranked(counted.clone(), (total * percent).div_ceil(100));
        Some(Self { min: at(0)?, p10: at(10)?, p25: at(25)?, p50: at(50)?, p75: at(75)?, p90: at(90)?, max: at(100)? })
    }

    pub fn in_order(&self) -> [i64; 7] {
        [self.min, self.p10, self.p25, self.p50, self.p75, self.p90, self.max]
    }
}

/// The value in place `rank`, counted from 1.
pub fn ranked(mut counted: impl Iterator<Item = (i64, u64)>, rank: u64) -> Option<i64> {
    let mut seen = 0;
    counted.find_map(|(value, count)| {
        seen += count;
        (seen >= rank).then_some(value)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(found: Interval, expected: Interval) {
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 5e-4), "{found:?} is not {expected:?}");
    }

    #[test]
    fn wilson_intervals_have_their_known_values() {
        assert_near(wilson(81, 263), [0.2553, 0.3662]);
        assert_near(wilson(0, 20), [0.0, 0.1611]);
        assert_near(wilson(29, 29), [0.8830, 1.0]);
    }

    #[test]
    fn the_interval_of_a_mean_is_students() {
        assert_near(mean([1.0, 3.0].into_iter()).1.unwrap(), [2.0 - 12.706, 2.0 + 12.706]);
        assert_near(mean((1..=10).map(f64::from)).1.unwrap(), [3.3341, 7.6659]);
        assert_eq!(mean([4.0].into_iter()), (4.0, None));
    }

    #[test]
    fn pairs_that_all_agree_still_leave_room_for_a_small_difference() {
        assert_near(paired_rates(0, 0, 98), [-0.0196, 0.0196]);
        assert_near(paired_rates(30, 10, 98), [0.0808, 0.3192]);
    }

    #[test]
    fn percentiles_are_values_that_occurred() {
        let spread = Percentiles::of((1..=20).map(|value| (value, 1))).unwrap();
        assert_eq!(spread.in_order(), [1, 2, 5, 10, 15, 18, 20]);
        assert_eq!(Percentiles::of([(3, 9), (50, 1)].into_iter()).unwrap().in_order(), [3, 3, 3, 3, 3, 3, 50]);
        assert_eq!(Percentiles::of([].into_iter()), None);
    }
}
