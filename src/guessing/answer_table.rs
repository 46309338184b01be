//! The answer of every candidate to every guess: all that the search needs to
//! know about a game.

use std::cmp::Reverse;

use super::split::WIN;

/// The column of a guess in an [`AnswerTable`]. The guesses start with the
/// candidates, so a candidate's row has the same index as the guess that finds it.
pub(super) type Index = u16;

/// A row for each candidate, and a column for each guess.
pub(crate) struct AnswerTable {
    rows: Vec<Vec<u8>>,
    guesses: usize,
    answer_count: usize,
}

impl AnswerTable {
    /// Takes each candidate's answer to each guess, numbered from 0 for a win.
    /// The guesses start with the candidates, and those past the 65,535th are left out.
    pub(crate) fn new(rows: Vec<Vec<u8>>) -> Self {
        let guesses = rows.first().map_or(0, Vec::len).min(Index::MAX.into());
        let highest = rows.iter().flatten().fold(0, |highest, &answer| answer.max(highest));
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

    /// How many answers there can be: one more than the highest answer's number.
    pub(super) fn answer_count(&self) -> usize {
        self.answer_count
    }

    /// A candidate's answer to each guess.
    pub(super) fn row(&self, candidate: Index) -> &[u8] {
        &self.rows[usize::from(candidate)]
    }

    /// The groups that the wrong answers to `guess` leave, largest first.
    pub(super) fn groups(&self, candidates: &[Index], guess: Index) -> Vec<Vec<Index>> {
        let mut groups = vec![Vec::new(); self.answer_count];
        for &candidate in candidates {
            groups[usize::from(self.row(candidate)[usize::from(guess)])].push(candidate);
        }
        groups[WIN].clear();
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| Reverse(group.len()));
        groups
    }
}
