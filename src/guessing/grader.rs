//! Grades the turns of a round by search, in the games that have no formula for it.
//!
//! To follow the hints against every secret would take minutes. So a large position is split by a
//! guess that looks good one move ahead, and only the small groups under it are searched.

use super::advice::Remark;
use super::grade::{Grade, Total};
use crate::game::{Game, Turn};

/// A position with more candidates than this is split before it is searched.
const MAX_SEARCHED: usize = 100;
/// The effort for one position, and for a whole review.
const POSITION_EFFORT: usize = 40_000_000;
const REVIEW_EFFORT: usize = 320_000_000;
/// Two estimates of equally good guesses can differ by this much, so it is not called a mistake.
const NOISE: f64 = 0.02;

/// What the grader needs from a game whose secrets and guesses are of one type.
pub(crate) trait Searchable: Game {
    fn answer(settings: Self::Settings, secret: Self::Move, guess: Self::Move) -> Self::Answer;

    /// The guess that looks best one move ahead.
    fn quick_guess(settings: Self::Settings, candidates: &[Self::Move]) -> Option<Self::Move>;

    /// The least total that a search of this effort finds.
    fn search_total(settings: Self::Settings, candidates: &[Self::Move], effort: usize) -> Total;
}

/// The total of a round's first position, for settings that have no book.
pub(crate) fn par_total<G: Searchable>(settings: G::Settings, candidates: &[G::Move]) -> Total {
    position_total::<G>(settings, candidates, POSITION_EFFORT)
}

/// Adds its grade to the remark on each turn. `par` is the total of the first `candidates`.
pub(crate) fn add_grades<G: Searchable>(
    settings: G::Settings,
    mut candidates: Vec<G::Move>,
    par: Total,
    turns: &[Turn<G>],
    remarks: &mut [Remark<G::Move>],
) {
    // A turn that narrows the candidates takes two totals. Any other takes none.
    let narrowing = remarks.iter().filter(|remark| remark.after < remark.before).count();
    let effort = POSITION_EFFORT.min(REVIEW_EFFORT / (2 * narrowing + 1));
    // A guess is compared with a total that was searched in the same way, and so never with `par`.
    let (mut before, mut with_best) = (par, position_total::<G>(settings, &candidates, effort));
    for (turn, remark) in turns.iter().zip(remarks) {
        let mut left = candidates.clone();
        left.retain(|&secret| G::answer(settings, secret, turn.play) == turn.answer);
        let is_won = left == [turn.play];
        if left.len() == candidates.len() && !is_won {
            let wasted = Total::of_guess(before.candidates, [before]);
            remark.grade = Some(Grade::new(before, wasted, before, before));
            continue;
        }
        let mut with_guess = with_best;
        if turn.play != remark.best {
            with_guess = total_with_guess::<G>(settings, &candidates, turn.play, effort);
        }
        if !(with_guess.exact && with_best.exact) && with_guess.mean() < with_best.mean() + NOISE {
            with_guess.guesses = with_best.guesses;
        }
        let after = if is_won { Total::WON } else { position_total::<G>(settings, &left, effort) };
        remark.grade = Some(Grade::new(before, with_guess, with_best, after));
        (candidates, before, with_best) = (left, after, after);
    }
}

fn position_total<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    effort: usize,
) -> Total {
    let count = candidates.len() as u64;
    if count <= 2 {
        // One guess finds the first, and two find the second.
        return Total { guesses: count * (count + 1) / 2, candidates: count, exact: true };
    }
    if candidates.len() > MAX_SEARCHED
        && let Some(guess) = G::quick_guess(settings, candidates)
    {
        return Total {
            exact: false,
            ..total_with_guess::<G>(settings, candidates, guess, effort)
        };
    }
    G::search_total(settings, candidates, effort)
}

/// The total if `guess` comes first. Its groups share the effort by their sizes.
fn total_with_guess<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    guess: G::Move,
    effort: usize,
) -> Total {
    let mut groups: Vec<(G::Answer, Vec<G::Move>)> = Vec::new();
    for &secret in candidates.iter().filter(|&&secret| secret != guess) {
        let answer = G::answer(settings, secret, guess);
        match groups.iter_mut().find(|(shared, _)| *shared == answer) {
            Some((_, group)) => group.push(secret),
            None => groups.push((answer, vec![secret])),
        }
    }
    let share = effort / candidates.len();
    let totals =
        groups.iter().map(|(_, group)| position_total::<G>(settings, group, share * group.len()));
    Total::of_guess(candidates.len() as u64, totals)
}
