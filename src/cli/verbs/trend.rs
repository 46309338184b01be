//! Says whether a change in some figures is statistically significant. It is Welch's t-test, on
//! their earlier and later halves.

use serde::Serialize;

/// With fewer rounds, their spread is too uncertain for any test.
pub const MIN_ROUNDS: usize = 10;
/// A smaller difference is only a rounding error.
const MIN_DIFFERENCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Trend {
    Better,
    Worse,
    Unclear,
}

/// The mean of each half, and what their difference shows.
#[derive(Clone, Copy)]
pub struct Halves {
    pub earlier: f64,
    pub later: f64,
    pub trend: Trend,
}

impl Halves {
    /// Compares the `mistakes` of some rounds, oldest first, unless there are too few.
    pub fn of(mistakes: &[f64]) -> Option<Self> {
        let (earlier, later) = mistakes.split_at(mistakes.len() / 2);
        if mistakes.len() < MIN_ROUNDS {
            return None;
        }
        let standard_error = (variance_of_mean(earlier)? + variance_of_mean(later)?).sqrt();
        // Two standard errors are passed by chance once in twenty runs. A few rounds pass them more
        // often, so they need a little more, as in Student's t-distribution.
        let margin = (2.0 + 3.0 / mistakes.len() as f64) * standard_error + MIN_DIFFERENCE;
        let (earlier, later) = (mean(earlier.iter().copied())?, mean(later.iter().copied())?);
        let trend = match later - earlier {
            change if change < -margin => Trend::Better,
            change if change > margin => Trend::Worse,
            _ => Trend::Unclear,
        };
        Some(Self { earlier, later, trend })
    }
}

pub fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}

fn variance_of_mean(values: &[f64]) -> Option<f64> {
    let middle = mean(values.iter().copied())?;
    Some(mean(values.iter().map(|value| (value - middle).powi(2)))? / (values.len() - 1) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_must_pass_a_little_over_two_standard_errors() {
        // Each half has a variance of 2.5, so the standard error is 1, and ten rounds need 2.3.
        let trend = |shift: f64| {
            let earlier = [5.0, 6.0, 7.0, 8.0, 9.0];
            Halves::of(&[earlier, earlier.map(|value| value + shift)].concat()).unwrap().trend
        };
        let expected = [Trend::Better, Trend::Unclear, Trend::Unclear, Trend::Worse];
        assert_eq!([-2.4, -2.2, 2.2, 2.4].map(trend), expected);
    }

    #[test]
    fn equal_figures_show_nothing_and_nor_do_too_few() {
        assert_eq!(Halves::of(&[0.1; 15]).unwrap().trend, Trend::Unclear);
        assert!(Halves::of(&[9.0, 9.0, 9.0, 9.0, 0.0, 0.0, 0.0, 0.0, 0.0]).is_none());
    }
}
