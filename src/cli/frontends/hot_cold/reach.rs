//! What a guess of Hot and Cold does to the possible numbers, as figures and as a picture.
//!
//! A guess *reaches* the numbers for which it is not cold. A *stretch* is a run of possible numbers
//! with no gap.

use std::collections::BTreeSet;

use crate::cli::frontends::guessing::numbers::Interval;
use crate::cli::terminal::style::{FAINT, STRONG, indent, paint, styled};
use crate::cli::terminal::width::{fit_items, width};
use crate::hot_cold::{Clue, Level};
use crate::text::table::Table;
use crate::text::{Text, text};

/// The columns of a line of the drawing that are not for its strip.
const LABELS_WIDTH: usize = 20;
const WRONG_CLUES: [Clue; 4] = [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold];

/// How far a guess reaches to each side.
pub fn radius(level: Level) -> i32 {
    *level.band(Clue::Warm).end()
}

pub struct Reach {
    pub guess: i32,
    pub can_win: bool,
    /// Whether the round is still a search: no guess can reach every possible number, and cold is
    /// this one's likeliest clue.
    pub is_searching: bool,
    /// Of the numbers that it reaches, how many are possible, outside the range, and ruled out.
    pub possible: usize,
    pub past_edge: usize,
    pub ruled_out: usize,
    /// The possible numbers that get each wrong clue, for those that some number gets. The largest
    /// group comes first.
    pub groups: Vec<(Clue, Vec<i32>)>,
    /// The stretches that a cold answer leaves.
    pub stretches: Vec<Interval>,
    /// The fewest guesses that can reach all of those.
    pub guesses_to_reach_rest: usize,
}

impl Reach {
    /// `possible` must be in ascending order.
    pub fn of(level: Level, possible: &[i32], guess: i32) -> Self {
        let getting = |clue: Clue| -> Vec<i32> {
            possible.iter().copied().filter(|&number| level.clue(number, guess) == clue).collect()
        };
        let mut groups = Vec::from(WRONG_CLUES.map(|clue| (clue, getting(clue))));
        groups.retain(|(_, numbers)| !numbers.is_empty());
        groups.sort_by_key(|(_, numbers)| std::cmp::Reverse(numbers.len()));

        let (cold, radius) = (getting(Clue::Cold), radius(level));
        let reached = guess - radius..=guess + radius;
        let in_range = reached.clone().filter(|number| level.range().contains(number)).count();
        let is_likely_cold = groups.first().is_some_and(|(clue, _)| *clue == Clue::Cold);
        Self {
            guess,
            can_win: possible.contains(&guess),
            is_searching: is_likely_cold && guesses_to_reach(possible, radius) > 1,
            possible: possible.len() - cold.len(),
            past_edge: reached.count() - in_range,
            ruled_out: in_range - (possible.len() - cold.len()),
            groups,
            stretches: stretches(&cold),
            guesses_to_reach_rest: guesses_to_reach(&cold, radius),
        }
    }

    /// The size of each group, largest first.
    pub fn sizes(&self) -> Vec<usize> {
        self.groups.iter().map(|(_, numbers)| numbers.len()).collect()
    }

    /// The size of the largest group.
    pub fn worst(&self) -> usize {
        self.groups.first().map_or(0, |(_, numbers)| numbers.len())
    }

    /// The most parts that one more guess can cut each group into, added up. A win is a part too.
    pub fn parts_after_next_guess(&self, level: Level) -> usize {
        let parts = |numbers: &[i32], next: i32| {
            BTreeSet::from_iter(numbers.iter().map(|&number| level.clue(number, next) as u8)).len()
        };
        let most = |numbers: &[i32]| level.range().map(|next| parts(numbers, next)).max();
        self.groups.iter().filter_map(|(_, numbers)| most(numbers)).sum()
    }
}

/// Whether some stretch is so long that a guess can reach only possible numbers.
pub fn has_long_stretch(level: Level, numbers: &[i32]) -> bool {
    stretches(numbers).iter().any(|stretch| stretch.end() - stretch.start() >= 2 * radius(level))
}

/// The stretches of some numbers, which must be in ascending order.
fn stretches(numbers: &[i32]) -> Vec<Interval> {
    numbers.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..=run[run.len() - 1]).collect()
}

/// It is best to go from left to right, and to start each guess's reach at the first number left.
fn guesses_to_reach(numbers: &[i32], radius: i32) -> usize {
    let (mut guesses, mut reached) = (0, i32::MIN);
    for &number in numbers {
        if number > reached {
            (guesses, reached) = (guesses + 1, number + 2 * radius);
        }
    }
    guesses
}

/// The clue of each possible number for the player's guess, above the same for the coach's.
pub fn drawing(level: Level, possible: &[i32], guess: i32, best: i32) -> Text {
    let ends = || possible.iter().copied().chain([guess, best]);
    let (first, last) = (ends().min().unwrap_or(guess), ends().max().unwrap_or(guess));
    let numbers: Vec<i32> = (first..=last).collect();
    let cells = numbers.chunks(numbers.len().div_ceil(width() - LABELS_WIDTH));
    let strip = |guess: i32| -> String {
        cells.clone().map(|cell| symbol(level, possible, guess, cell)).collect()
    };
    let gap = cells.len().saturating_sub(format!("{first}{last}").len()).max(1);

    let mut table = Table::new("<><");
    table.row([text!("yours", "jogador"), guess.into(), strip(guess).into()]);
    table.row([text!("coach", "treinador"), best.into(), strip(best).into()]);
    let scale = format!("{first}{}{last}", " ".repeat(gap));
    table.row([Text::default(), Text::default(), paint(FAINT, scale)]);
    let legend = [
        text!("* the guess", "* palpite"),
        text!("E scalding", "E a escaldar"),
        text!("Q hot", "Q quente"),
        text!("M warm", "M morno"),
        text!("= cold", "= frio"),
        text!("· ruled out", "· excluído"),
    ];
    indent(table.to_text()) + "\n" + fit_items(&legend.map(|item| paint(FAINT, item)), "   ")
}

/// The symbol for a `cell` of the strip: the clue that most of its possible numbers get.
fn symbol(level: Level, possible: &[i32], guess: i32, cell: &[i32]) -> String {
    if cell.contains(&guess) {
        return styled(STRONG, "*");
    }
    let count = |clue: Clue| {
        let has_clue = |number: &&i32| level.clue(**number, guess) == clue;
        cell.iter().filter(has_clue).filter(|number| possible.binary_search(number).is_ok()).count()
    };
    match WRONG_CLUES.into_iter().filter(|&clue| count(clue) > 0).max_by_key(|&clue| count(clue)) {
        Some(Clue::Scalding) => styled(STRONG, "E"),
        Some(Clue::Hot) => styled(STRONG, "Q"),
        Some(Clue::Warm) => styled(STRONG, "M"),
        Some(_) => "=".into(),
        None => styled(FAINT, "·"),
    }
}
