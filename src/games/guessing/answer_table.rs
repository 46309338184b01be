//! What a solver tells the search about its game: the answer of each candidate to each guess.

use std::cmp::Reverse;

use super::counter::BLOCK;

/// The number of the winning answer. The solvers give each answer a number.
pub(super) const WIN: usize = 0;

/// How a guess splits the candidates: the size of each group, indexed by the number of its answer.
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

    /// How many groups are not empty.
    pub(crate) fn groups(&self) -> u64 {
        self.sizes.iter().filter(|&&size| size > 0).count() as u64
    }

    /// How many candidates each wrong answer leaves.
    pub(crate) fn wrong_groups(&self) -> impl Iterator<Item = u64> {
        self.sizes.iter().skip(WIN + 1).copied()
    }

    /// The most candidates that a wrong answer leaves.
    pub(crate) fn worst(&self) -> u64 {
        self.wrong_groups().max().unwrap_or(0)
    }
}

/// The column of a guess in an [`AnswerTable`]. The guesses start with the
/// candidates, so a candidate's row has the same index as the guess that finds it.
pub(super) type Index = u16;

/// The answer of every candidate to every guess, with a row for each candidate and a column for each
/// guess. This is all that the search needs to know about a game.
pub(crate) struct AnswerTable {
    rows: Vec<Vec<u8>>,
    guesses: usize,
    /// One more than the number of the highest answer.
    pub(super) answer_count: usize,
}

impl AnswerTable {
    /// Takes each candidate's answer to each guess, numbered from 0 for a win.
    /// The guesses start with the candidates, and those past the 65,535th are left out.
    pub(crate) fn new(mut rows: Vec<Vec<u8>>) -> Self {
        let guesses = rows.first().map_or(0, Vec::len).min(Index::MAX.into());
        debug_assert!(
            rows.iter()
                .take(guesses)
                .enumerate()
                .all(|(index, row)| usize::from(row[index]) == WIN),
            "the guesses must start with the candidates, and a win must be answer 0"
        );
        let highest = rows.iter().flatten().fold(0, |highest, &answer| answer.max(highest));
        rows.iter_mut().for_each(|row| row.resize(guesses.next_multiple_of(BLOCK), 0));
        Self { rows, guesses, answer_count: usize::from(highest) + 1 }
    }

    pub(crate) fn candidate_count(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn candidates(&self) -> Vec<Index> {
        (0..self.rows.len() as Index).collect()
    }

    pub(super) fn guesses(&self) -> Vec<Index> {
        (0..self.guesses as Index).collect()
    }

    /// A candidate's answer to each guess.
    pub(super) fn row(&self, candidate: Index) -> &[u8] {
        &self.rows[usize::from(candidate)]
    }

    /// The groups that the wrong answers to `guess` leave, largest first.
    pub(super) fn groups(&self, candidates: &[Index], guess: Index) -> Vec<Vec<Index>> {
        let mut groups: Vec<Vec<Index>> = vec![Vec::new(); self.answer_count];
        for (place, &candidate) in candidates.iter().enumerate() {
            let answer = usize::from(self.row(candidate)[usize::from(guess)]);
            if answer != WIN {
                // Make room once, because growing a vector is slow.
                groups[answer].reserve(candidates.len() - place);
                groups[answer].push(candidate);
            }
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| Reverse(group.len()));
        groups
    }
}
