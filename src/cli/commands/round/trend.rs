//! Says whether a change in some figures is statistically significant. It compares their earlier and
//! later halves, with a test that is close to Welch's t-test.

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

/// The mistakes of one round, and whether it was won.
#[derive(Clone, Copy)]
pub struct Figure {
    pub mistakes: f64,
    pub is_won: bool,
}

/// The mean of each half, and what their difference shows.
#[derive(Clone, Copy)]
pub struct Halves {
    pub earlier: f64,
    pub later: f64,
    /// How many rounds of each half were not won.
    pub not_won: [usize; 2],
    pub trend: Trend,
}

impl Halves {
    /// Compares some rounds, oldest first, unless there are too few.
    pub fn of(rounds: &[Figure]) -> Option<Self> {
        let (earlier, later) = rounds.split_at(rounds.len() / 2);
        if rounds.len() < MIN_ROUNDS {
            return None;
        }
        let trend = match (is_better(later, earlier)?, is_better(earlier, later)?) {
            (true, _) => Trend::Better,
            (_, true) => Trend::Worse,
            _ => Trend::Unclear,
        };
        let not_won = [earlier, later].map(count_not_won);
        Some(Self {
            earlier: mean_mistakes(earlier)?,
            later: mean_mistakes(later)?,
            not_won,
            trend,
        })
    }
}

/// Whether one `half` has fewer mistakes than the `other`, by more than chance.
///
/// A round that is given up or lost ends early, and has fewer mistakes for that reason alone. So it
/// counts as no better than the other half's mean, and a half that wins less often is never better.
fn is_better(half: &[Figure], other: &[Figure]) -> Option<bool> {
    let other_mean = mean_mistakes(other)?;
    let fair = |one: &Figure| if one.is_won { one.mistakes } else { one.mistakes.max(other_mean) };
    let values: Vec<f64> = half.iter().map(fair).collect();
    let others: Vec<f64> = other.iter().map(|one| one.mistakes).collect();
    let standard_error = (variance_of_mean(&values)? + variance_of_mean(&others)?).sqrt();
    // Two standard errors are passed by chance once in twenty runs. A few rounds pass them more
    // often, so they need a little more, as in Student's t-distribution.
    let margin = (2.0 + 3.0 / (half.len() + other.len()) as f64) * standard_error + MIN_DIFFERENCE;
    let wins_as_often = count_not_won(half) * other.len() <= count_not_won(other) * half.len();
    Some(wins_as_often && mean(values.into_iter())? < other_mean - margin)
}

fn count_not_won(rounds: &[Figure]) -> usize {
    rounds.iter().filter(|round| !round.is_won).count()
}

fn mean_mistakes(rounds: &[Figure]) -> Option<f64> {
    mean(rounds.iter().map(|round| round.mistakes))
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

    fn halves(mistakes: &[f64]) -> Option<Halves> {
        Halves::of(&Vec::from_iter(
            mistakes.iter().map(|&mistakes| Figure { mistakes, is_won: true }),
        ))
    }

    #[test]
    fn a_change_must_pass_a_little_over_two_standard_errors() {
        // Each half has a variance of 2.5, so the standard error is 1, and ten rounds need 2.3.
        let trend = |shift: f64| {
            let earlier = [5.0, 6.0, 7.0, 8.0, 9.0];
            halves(&[earlier, earlier.map(|value| value + shift)].concat()).unwrap().trend
        };
        let expected = [Trend::Better, Trend::Unclear, Trend::Unclear, Trend::Worse];
        assert_eq!([-2.4, -2.2, 2.2, 2.4].map(trend), expected);
    }

    #[test]
    fn equal_figures_show_nothing_and_nor_do_too_few() {
        assert_eq!(halves(&[0.1; 15]).unwrap().trend, Trend::Unclear);
        assert!(halves(&[9.0, 9.0, 9.0, 9.0, 0.0, 0.0, 0.0, 0.0, 0.0]).is_none());
    }
}
