//! How a guess splits the candidates.

use super::cost::{self, Cost};

/// The number of the winning answer. The solvers give each answer a number.
pub(super) const WIN: usize = 0;

/// The size of each group, by the number of its answer.
#[derive(Debug)]
pub(crate) struct Split {
    sizes: Vec<u64>,
}

impl Split {
    /// From the sizes of the groups, the winning one first.
    pub(crate) fn of_sizes(sizes: Vec<u64>) -> Self {
        Self { sizes }
    }

    /// From the answer that each candidate gives.
    pub(crate) fn of_answers(answers: impl Iterator<Item = u8>) -> Self {
        let mut sizes = vec![0; 1 << u8::BITS];
        for answer in answers {
            sizes[usize::from(answer)] += 1;
        }
        Self { sizes }
    }

    pub(crate) fn candidates(&self) -> u64 {
        self.sizes.iter().sum()
    }

    /// How many candidates `answer` leaves.
    pub(crate) fn group_size(&self, answer: usize) -> u64 {
        self.sizes.get(answer).copied().unwrap_or(0)
    }

    pub(crate) fn can_win(&self) -> bool {
        self.group_size(WIN) > 0
    }

    pub(crate) fn groups(&self) -> u64 {
        self.sizes.iter().filter(|&&size| size > 0).count() as u64
    }

    /// How many candidates each wrong answer leaves.
    pub(crate) fn wrong_groups(&self) -> impl Iterator<Item = u64> {
        self.sizes.iter().skip(WIN + 1).copied()
    }

    /// A rough cost of the groups, for ranking guesses. Less is better.
    pub(crate) fn weight(&self) -> Cost {
        self.wrong_groups().map(|size| cost::estimate(size as usize)).sum()
    }

    /// The most candidates that a wrong answer leaves.
    pub(crate) fn worst(&self) -> u64 {
        self.wrong_groups().max().unwrap_or(0)
    }
}
