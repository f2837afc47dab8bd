//! Sharing a length out among those who claim parts of it.

/// The steps of a search, which then is exact to a millionth.
const HALVINGS: u32 = 24;
/// What shares are scaled by at most. No share is below its inverse.
const LARGEST_SCALE: f32 = 16.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Claim {
    pub least: f32,
    pub wanted: f32,
    pub most: f32,
    /// Its share of what is spare.
    pub growth: f32,
}

impl Claim {
    pub fn exactly(length: f32) -> Self {
        Self { least: length, wanted: length, most: length, growth: 0.0 }
    }
}

/// The parts never add up to more than `total`. Where it is short the largest give way first, and where there is some
/// to spare the smallest grow first, so that parts come out as even as they can.
pub fn share_out(total: f32, claims: &[Claim]) -> Vec<f32> {
    let least: f32 = claims.iter().map(|claim| claim.least).sum();
    let wanted: f32 = claims.iter().map(|claim| claim.wanted).sum();
    if total < least {
        return claims.iter().map(|claim| claim.least * total.max(0.0) / least.max(f32::MIN_POSITIVE)).collect();
    }
    let part = |claim: &Claim, level: f32| match total < wanted {
        true => level.min(claim.wanted).max(claim.least),
        false => (level * claim.growth).min(claim.most).max(claim.wanted),
    };
    let mut low = 0.0;
    let mut high = total * LARGEST_SCALE;
    for _ in 0..HALVINGS {
        let level = (low + high) / 2.0;
        if claims.iter().map(|claim| part(claim, level)).sum::<f32>() > total {
            high = level;
        } else {
            low = level;
        }
    }
    claims.iter().map(|claim| part(claim, low)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shared(total: f32, claims: &[Claim]) -> Vec<f32> {
        share_out(total, claims).into_iter().map(f32::round).collect()
    }

    #[test]
    fn the_largest_gives_way_first_and_the_smallest_grows_first() {
        let claim = |wanted, growth| Claim { least: 10.0, wanted, most: 500.0, growth };
        let claims = [claim(40.0, 0.0), claim(60.0, 1.0), claim(200.0, 1.0)];
        assert_eq!(shared(15.0, &claims), [5.0, 5.0, 5.0]);
        assert_eq!(shared(200.0, &claims), [40.0, 60.0, 100.0]);
        assert_eq!(shared(340.0, &claims), [40.0, 100.0, 200.0]);
        assert_eq!(shared(640.0, &claims), [40.0, 300.0, 300.0]);
        assert_eq!(shared(9000.0, &claims), [40.0, 500.0, 500.0]);
    }
}
