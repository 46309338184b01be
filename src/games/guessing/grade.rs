//! What a review says about a turn: how much of it was skill, and how much was luck.
//!
//! Both are measured in guesses. The *mean* of a position is how many guesses the coach still needs
//! there, on average, with no limit on attempts. A perfect guess with an average answer lowers the
//! mean by exactly 1. Any other change in the mean is a mistake, or luck.

/// What a review says about one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark<M> {
    /// The guess that the player made.
    pub guess: M,
    /// The candidates before it.
    pub before: u64,
    /// The candidates after its answer: 1 if it won.
    pub after: u64,
    /// The guess that a hint would have given.
    pub best: M,
    /// False where the counts are estimates.
    pub exact: bool,
    /// The most candidates that a wrong answer to `guess` could have left.
    pub worst: u64,
    /// The same for `best`.
    pub best_worst: u64,
    /// Its mistake and its luck, unless the settings are too large to search.
    pub grade: Option<Grade>,
}

/// The guesses that it takes to find each of some candidates, added up. A mean is kept as this
/// fraction, so that two of them can be compared with no rounding error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    pub(crate) guesses: u64,
    pub(crate) candidates: u64,
    /// False if `guesses` is an estimate. The total of an opening book is a true count, so it is
    /// exact even if a better book exists.
    pub(crate) exact: bool,
}

impl Total {
    /// The total of a round that is won: its one candidate takes no more guesses.
    pub(crate) const WON: Self = Self { guesses: 0, candidates: 1, exact: true };

    /// The total of making one guess, and then solving each group that a wrong answer leaves.
    pub(crate) fn of_guess(candidates: u64, groups: impl IntoIterator<Item = Self>) -> Self {
        let mut total = Self { guesses: candidates, candidates, exact: true };
        for group in groups {
            total.guesses += group.guesses;
            total.exact &= group.exact;
        }
        total
    }

    pub(crate) fn mean(self) -> f64 {
        self.guesses as f64 / self.candidates as f64
    }
}

/// How much of one turn was skill, and how much was luck.
///
/// The attempts of a win are exactly the [par](super::Guessing::par), plus the mistakes, minus the luck.
///
/// ```
/// use quente_e_frio::Round;
/// use quente_e_frio::hilo::{Hilo, Settings};
///
/// // Of 1, 2 and 3, the best guess is 2. Starting with 3 takes one more guess in one round of three.
/// let mut round = Round::<Hilo>::new(Settings::new(1, 3, 3)?, 3)?;
/// round.play(3)?;
/// let grade = round.review().and_then(|remarks| remarks[0].grade).ok_or("no grade")?;
/// assert_eq!(format!("{:.2} {:.2}", grade.mistake(), grade.luck()), "0.33 1.00");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    before: Total,
    /// What the guess added to the total, against the best guess.
    extra: Total,
    after: Total,
}

impl Grade {
    /// The grade of a turn from one total to another. `with_guess` is the total if the turn's guess
    /// comes first, and `with_best` is the total that it is compared with.
    pub(crate) fn new(before: Total, with_guess: Total, with_best: Total, after: Total) -> Self {
        let guesses = with_guess.guesses.saturating_sub(with_best.guesses);
        let extra = Total { guesses, exact: with_guess.exact && with_best.exact, ..before };
        Self { before, extra, after }
    }

    /// The guesses that this choice cost, on average. It is never negative. The guess that a hint
    /// gives is never a mistake, even where it gives up some speed to win within the attempts.
    pub fn mistake(self) -> f64 {
        self.extra.mean()
    }

    /// The guesses that the answer saved, or cost if it is negative.
    pub fn luck(self) -> f64 {
        // Subtract whole numbers over a common denominator, so that there is no rounding error. An
        // answer that was certain then has a luck of exactly 0.
        let [before, after] = [self.before, self.after].map(|total| i128::from(total.candidates));
        let expected = i128::from(self.before.guesses + self.extra.guesses) - before;
        (expected * after - i128::from(self.after.guesses) * before) as f64
            / (before * after) as f64
    }

    /// The guesses that the coach needed before this turn, on average.
    pub fn needed_before(self) -> f64 {
        self.before.mean()
    }

    /// The guesses that the coach would still need after this turn, on average: 0 if it won.
    pub fn still_needed(self) -> f64 {
        self.after.mean()
    }

    /// False if the position was too large for an exact search, so that the figures are estimates.
    pub fn is_exact(self) -> bool {
        self.before.exact && self.extra.exact && self.after.exact
    }
}
