//! Finds the [grade](Grade) of a guess by searching for the mean of each position.
//!
//! A full search of a large position would take minutes. So such a position is first split by a
//! guess that looks good one move ahead, and only the small groups are searched. Higher or Lower has
//! a formula, and needs none of this.

use super::coach::Guessing;
use super::grade::{Grade, Remark, Total};
use super::ranking::AnswerTable;
use super::search::{least_total, most_wins};
use crate::game::Turn;

/// A position with more candidates than this is split before it is searched.
const MAX_SEARCHED: usize = 100;
/// The most effort for one position.
const POSITION_EFFORT: usize = 40_000_000;
/// The most effort for all the positions of a review.
const REVIEW_EFFORT: usize = 320_000_000;
/// The estimates of two equally good guesses can differ by this much. A smaller difference is not
/// called a mistake.
const TOLERANCE: f64 = 0.02;
/// With this many attempts more than the mean, the coach hardly ever loses.
const SPARE_ATTEMPTS: f64 = 2.0;

/// What [`add_grades`] needs from a game. Its secrets must have the same type as its guesses.
pub(crate) trait Searchable: Guessing {
    /// The guess that looks best one move ahead.
    fn quick_guess(settings: Self::Settings, candidates: &[Self::Move]) -> Option<Self::Move>;

    /// The answers of these candidates, for a search of this effort, and whether the table has
    /// every guess.
    fn table(
        settings: Self::Settings,
        candidates: &[Self::Move],
        effort: usize,
    ) -> Option<(AnswerTable, bool)>;
}

/// The total of a round's first position, for settings that have no book.
pub(crate) fn par_total<G: Searchable>(settings: G::Settings, candidates: &[G::Move]) -> Total {
    position_total::<G>(settings, candidates, POSITION_EFFORT)
}

/// Adds its grade to the remark on each turn. `par` is the total of the first `candidates`, and
/// the round allowed `attempts`.
pub(crate) fn add_grades<G: Searchable>(
    settings: G::Settings,
    mut candidates: Vec<G::Move>,
    par: Total,
    attempts: u32,
    turns: &[Turn<G>],
    remarks: &mut [Remark<G::Move>],
) {
    // The searches share the effort. A turn needs two of them if it rules out some candidates.
    let narrowing = remarks.iter().filter(|remark| remark.after < remark.before).count();
    let effort = POSITION_EFFORT.min(REVIEW_EFFORT / (2 * narrowing + 1));
    // `par` may come from a book, which had a far longer search. To be fair to the first guess,
    // compare it with a total that has the same effort as its own.
    let (mut before, mut with_best) = (par, position_total::<G>(settings, &candidates, effort));
    for ((turn, remark), attempts) in turns.iter().zip(remarks).zip((1..=attempts).rev()) {
        let mut left = candidates.clone();
        left.retain(|&secret| G::answer(&settings, secret, turn.play) == turn.answer);
        let is_won = left == [turn.play];
        if left.len() == candidates.len() && !is_won {
            let wasted = Total::of_guess(before.candidates, [before]);
            remark.grade = Some(Grade::new(before, wasted, before, before));
            continue;
        }
        let choice = Choice { guess: turn.play, best: remark.best, attempts };
        let with_guess = total_of_choice::<G>(settings, &candidates, choice, with_best, effort);
        let after = if is_won { Total::WON } else { position_total::<G>(settings, &left, effort) };
        remark.grade = Some(Grade::new(before, with_guess, with_best, after));
        (candidates, before, with_best) = (left, after, after);
    }
}

/// A guess beside the hint's, and the attempts that were left for it.
#[derive(Clone, Copy)]
pub(crate) struct Choice<M> {
    pub(crate) guess: M,
    pub(crate) best: M,
    pub(crate) attempts: u32,
}

/// The [mistake](Grade::mistake) of one choice, before its answer is known.
pub(crate) fn mistake_of<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    choice: Choice<G::Move>,
) -> f64 {
    let with_best = position_total::<G>(settings, candidates, POSITION_EFFORT);
    let with_guess = total_of_choice::<G>(settings, candidates, choice, with_best, POSITION_EFFORT);
    (with_guess.mean() - with_best.mean()).max(0.0)
}

/// The total if the chosen guess comes first. It is that of the best guess, `with_best`, wherever
/// the choice should not be blamed.
fn total_of_choice<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    Choice { guess, best, attempts }: Choice<G::Move>,
    with_best: Total,
    effort: usize,
) -> Total {
    if guess == best {
        return with_best;
    }
    let with_guess = total_with_guess::<G>(settings, candidates, guess, effort);
    let is_estimate = !(with_guess.exact && with_best.exact);
    let is_near = is_estimate && with_guess.mean() < with_best.mean() + TOLERANCE;
    // If even the hint may run out of attempts, what matters is the chance of winning.
    let wins = |guess| wins_with_guess::<G>(settings, candidates, guess, attempts, effort);
    let wins_as_often = || {
        let most = wins(best).filter(|&most| most < candidates.len() as u64);
        most.is_some() && wins(guess) >= most
    };
    let has_few_attempts = f64::from(attempts) < with_best.mean() + SPARE_ATTEMPTS;
    if is_near || (has_few_attempts && wins_as_often()) {
        return Total { guesses: with_best.guesses, ..with_guess };
    }
    with_guess
}

/// How many candidates can be found within the attempts, if `guess` comes first. It is `None` if
/// the position is too large to tell.
fn wins_with_guess<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    guess: G::Move,
    attempts: u32,
    effort: usize,
) -> Option<u64> {
    let wins_in = |group: &Vec<G::Move>| match attempts.saturating_sub(1) {
        left @ (0 | 1) => Some(u64::from(left)),
        _ if group.len() > MAX_SEARCHED => None,
        left => {
            let effort = effort / candidates.len() * group.len();
            Some(most_wins(&G::table(settings, group, effort)?.0, left, effort))
        }
    };
    let later: Option<u64> = groups::<G>(settings, candidates, guess).iter().map(wins_in).sum();
    Some(u64::from(candidates.contains(&guess)) + later?)
}

/// The total of a position that has these candidates. It is an estimate if there are many.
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
    let Some((table, has_every_guess)) = G::table(settings, candidates, effort) else {
        return Total::WON;
    };
    let total = least_total(&table, effort);
    Total { exact: total.exact && has_every_guess, ..total }
}

/// The total if `guess` comes first. Each group gets a share of the effort, in proportion to its size.
fn total_with_guess<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    guess: G::Move,
    effort: usize,
) -> Total {
    let share = effort / candidates.len();
    let total = |group: Vec<G::Move>| position_total::<G>(settings, &group, share * group.len());
    let groups = groups::<G>(settings, candidates, guess);
    Total::of_guess(candidates.len() as u64, groups.into_iter().map(total))
}

/// The candidates that each wrong answer to `guess` leaves.
fn groups<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    guess: G::Move,
) -> Vec<Vec<G::Move>> {
    let mut groups: Vec<(G::Answer, Vec<G::Move>)> = Vec::new();
    for &secret in candidates.iter().filter(|&&secret| secret != guess) {
        let answer = G::answer(&settings, secret, guess);
        match groups.iter_mut().find(|(shared, _)| *shared == answer) {
            Some((_, group)) => group.push(secret),
            None => groups.push((answer, vec![secret])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}
