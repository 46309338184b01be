//! Joins the parts of the frontier. They share no number, so all that ties
//! them together is the total of mines.

use std::ops::Range;

use super::ways::Ways;

/// A number of ways for each number of mines.
#[derive(Clone)]
pub(super) struct Tally {
    fewest: usize,
    ways: Vec<Ways>,
}

impl Tally {
    /// The tally with `ways` for the matching `mines`, which rise.
    pub(super) fn of(mines: &[usize], ways: &[Ways]) -> Self {
        let range = mines.first().zip(mines.last()).map_or(0..1, |(&low, &high)| low..high + 1);
        let mut tally = Self::from_fn(range, |_| Ways::NONE);
        for (mines, &ways) in mines.iter().zip(ways) {
            tally.ways[mines - tally.fewest] = ways;
        }
        tally
    }

    pub(super) fn from_fn(mines: Range<usize>, ways: impl Fn(usize) -> Ways) -> Self {
        Self { fewest: mines.start, ways: mines.map(ways).collect() }
    }

    /// The numbers of mines that the tally covers.
    pub(super) fn mines(&self) -> Range<usize> {
        self.fewest..self.fewest + self.ways.len()
    }

    /// The ways for a number of mines that the tally covers.
    pub(super) fn with(&self, mines: usize) -> Ways {
        self.ways[mines - self.fewest]
    }

    /// The layouts of all these parts together.
    pub(super) fn joined(parts: &[Self]) -> Self {
        match parts {
            [] => Self::of(&[0], &[Ways::ONE]),
            [only] => only.clone(),
            _ => {
                let (left, right) = parts.split_at(parts.len() / 2);
                Self::joined(left).join(&Self::joined(right))
            }
        }
    }

    fn join(&self, other: &Self) -> Self {
        let mut ways = vec![Ways::NONE; self.ways.len() + other.ways.len() - 1];
        for (extra, &here) in self.ways.iter().enumerate() {
            for (sum, &there) in ways[extra..].iter_mut().zip(&other.ways) {
                *sum += here * there;
            }
        }
        Self { fewest: self.fewest + other.fewest, ways }
    }

    /// For each part, the ways to lay everything else, by that part's mines.
    /// `outside` says the same for all of `parts` together.
    ///
    /// Going by halves spares joining all the others afresh for each part.
    pub(super) fn elsewhere(parts: &[Self], outside: Self) -> Vec<Self> {
        if parts.len() <= 1 {
            return vec![outside; parts.len()];
        }
        let (left, right) = parts.split_at(parts.len() / 2);
        let (on_left, on_right) = (Self::joined(left), Self::joined(right));
        let beside = |half: &Self, other: &Self| {
            Self::from_fn(half.mines(), |here| {
                other.mines().map(|there| other.with(there) * outside.with(here + there)).sum()
            })
        };
        let mut elsewhere = Self::elsewhere(left, beside(&on_left, &on_right));
        elsewhere.extend(Self::elsewhere(right, beside(&on_right, &on_left)));
        elsewhere
    }
}
