//! Finds the [grade](Grade) of a guess by searching for the mean of each position.
//!
//! A full search of a large position would take minutes. So such a position is first split by a
//! guess that looks good one move ahead, and only the small groups are searched. Higher or Lower has
//! a formula, and needs none of this.

use rayon::prelude::*;

use super::answer_table::AnswerTable;
use super::coach::{Guessing, Hint, known_after};
use super::grade::{Grade, Remark, Total};
use super::search::{least_total, most_wins};
use crate::rules::Turn;

/// A position with more candidates than this is split before it is searched.
const MAX_SEARCHED: usize = 100;
/// With no more candidates than this, one of them is often the best guess, and that needs no table.
const MAX_TRIED_FIRST: usize = 8;
/// The effort for one position, where a single figure is wanted.
const FULL_EFFORT: usize = 40_000_000;
/// The most effort for one position of a review, and for all of them.
const POSITION_EFFORT: usize = FULL_EFFORT / 8;
const REVIEW_EFFORT: usize = 16 * POSITION_EFFORT;
/// By these estimates, the hint's own guess never seems to cost this much. So a guess that costs
/// more is a mistake, and no hint is needed to tell.
const SURE_MISTAKE: f64 = 0.3;
/// The estimates of two equally good guesses can differ by this much. A smaller difference is not
/// called a mistake.
const TOLERANCE: f64 = 0.02;
/// With this many attempts more than the mean, the coach hardly ever loses.
const SPARE_ATTEMPTS: f64 = 2.0;

/// What [`grades`] needs from a game. Its secrets must have the same type as its guesses.
pub(crate) trait Searchable: Guessing {
    /// How many turns of a review get a hint's full effort, and so the guess that a hint gives.
    const EARLY_TURNS: usize;

    /// Whether this first guess is the book's, or does the same by symmetry. It needs no search.
    fn is_best_opening(settings: Self::Settings, guess: Self::Move) -> bool;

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
    position_total::<G>(settings, candidates, FULL_EFFORT)
}

/// The hint for each of the early turns. They do not depend on each other, so they share the cores.
pub(crate) fn early_hints<G: Searchable>(
    settings: G::Settings,
    turns: &[Turn<G>],
) -> Vec<Option<Hint<G::Move>>> {
    let hint = |index: usize| G::hint(&settings, &known_after(&settings, &turns[..index]));
    (0..turns.len().min(G::EARLY_TURNS)).into_par_iter().map(hint).collect()
}

/// A turn that rules out some candidates, or wins.
struct Step<M> {
    index: usize,
    /// The candidates before it.
    candidates: Vec<M>,
}

/// The grade of each turn. `par` is the total of all the `secrets`, and the round allowed
/// `attempts`. `hints` has the hint's guess for each turn, or is empty. A hint is slow, so one that
/// is not given is searched for only where it may change the grade.
pub(crate) fn grades<G: Searchable>(
    settings: G::Settings,
    secrets: Vec<G::Move>,
    par: Total,
    attempts: u32,
    turns: &[Turn<G>],
    hints: &[G::Move],
) -> Vec<Grade> {
    let (steps, left) = steps_of(settings, secrets, turns);
    // The searches share the effort. Each step needs two of them.
    let effort = POSITION_EFFORT.min(REVIEW_EFFORT / (2 * steps.len() + 1));
    let totals_of = |Step { index, candidates }: &Step<G::Move>| {
        let choice = Choice { guess: turns[*index].play, attempts: attempts - *index as u32 };
        if *index == 0 && G::is_best_opening(settings, choice.guess) {
            return (par, par);
        }
        let with_best = position_total::<G>(settings, candidates, effort);
        if hints.get(*index) == Some(&choice.guess) {
            return (with_best, with_best);
        }
        let hint = |is_in_doubt: bool| match hints.get(*index) {
            None if is_in_doubt && *index < G::EARLY_TURNS => {
                Some(G::hint(&settings, &known_after(&settings, &turns[..*index]))?.guess)
            }
            given => given.copied(),
        };
        (with_best, total_of_choice::<G>(settings, candidates, choice, with_best, effort, hint))
    };
    let totals: Vec<(Total, Total)> = steps.par_iter().map(totals_of).collect();
    let is_won = turns.last().is_some_and(|turn| G::is_win(&settings, turn.answer));
    let last = if is_won { Total::WON } else { position_total::<G>(settings, &left, effort) };

    let (mut grades, mut before, mut step) = (Vec::new(), par, 0);
    for index in 0..turns.len() {
        if steps.get(step).is_none_or(|step| step.index != index) {
            let wasted = Total::of_guess(before.candidates, [before]);
            grades.push(Grade::new(before, wasted, before, before));
            continue;
        }
        // `par` may come from a book, which had a far longer search. To be fair to the first guess,
        // it is compared with `with_best`, which had the same effort as its own total.
        let (with_best, with_guess) = totals[step];
        step += 1;
        let after = totals.get(step).map_or(last, |&(with_best, _)| with_best);
        grades.push(Grade::new(before, with_guess, with_best, after));
        before = after;
    }
    grades
}

/// Gives each remark its grade. `grades` is told the hints that the remarks have found already.
pub(crate) fn add_grades<M: Copy>(
    remarks: &mut [Remark<M>],
    grades: impl FnOnce(&[M]) -> Vec<Grade>,
) {
    let hints: Vec<M> = remarks.iter().map(|remark| remark.best).collect();
    for (remark, grade) in remarks.iter_mut().zip(grades(&hints)) {
        remark.grade = Some(grade);
    }
}

/// The steps among these turns, and the candidates that the last one leaves.
fn steps_of<G: Searchable>(
    settings: G::Settings,
    mut candidates: Vec<G::Move>,
    turns: &[Turn<G>],
) -> (Vec<Step<G::Move>>, Vec<G::Move>) {
    let mut steps = Vec::new();
    for (index, turn) in turns.iter().enumerate() {
        let mut left = candidates.clone();
        left.retain(|&secret| G::answer(&settings, secret, turn.play) == turn.answer);
        if left.len() < candidates.len() || left == [turn.play] {
            steps.push(Step { index, candidates: std::mem::replace(&mut candidates, left) });
        }
    }
    (steps, candidates)
}

/// A guess, and the attempts that were left for it.
#[derive(Clone, Copy)]
pub(crate) struct Choice<M> {
    pub(crate) guess: M,
    pub(crate) attempts: u32,
}

/// The [mistake](Grade::mistake) of one choice, before its answer is known. The hint is `best`.
pub(crate) fn mistake_of<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    choice: Choice<G::Move>,
    best: G::Move,
) -> f64 {
    if choice.guess == best {
        return 0.0;
    }
    let with_best = position_total::<G>(settings, candidates, FULL_EFFORT);
    let with_guess =
        total_of_choice::<G>(settings, candidates, choice, with_best, FULL_EFFORT, |_| Some(best));
    (with_guess.mean() - with_best.mean()).max(0.0)
}

/// The total if the chosen guess comes first. It is that of the best guess, `with_best`, wherever
/// the choice should not be blamed. `hint` gives the hint's guess. It is told whether the blame is
/// in doubt, and if not it may give nothing.
fn total_of_choice<G: Searchable>(
    settings: G::Settings,
    candidates: &[G::Move],
    Choice { guess, attempts }: Choice<G::Move>,
    with_best: Total,
    effort: usize,
    hint: impl Fn(bool) -> Option<G::Move>,
) -> Total {
    let with_guess = total_with_guess::<G>(settings, candidates, guess, effort);
    let blameless = Total { guesses: with_best.guesses, ..with_guess };
    let cost = with_guess.mean() - with_best.mean();
    let is_estimate = !(with_guess.exact && with_best.exact);
    if cost <= 0.0 || (is_estimate && cost < TOLERANCE) {
        return blameless;
    }
    let has_few_attempts = f64::from(attempts) < with_best.mean() + SPARE_ATTEMPTS;
    let Some(best) = hint(has_few_attempts || cost < SURE_MISTAKE) else { return with_guess };
    // If even the hint may run out of attempts, what matters is the chance of winning.
    let wins = |guess| wins_with_guess::<G>(settings, candidates, guess, attempts, effort);
    let wins_as_often = || {
        let most = wins(best).filter(|&most| most < candidates.len() as u64);
        most.is_some() && wins(guess) >= most
    };
    if guess == best || (has_few_attempts && wins_as_often()) { blameless } else { with_guess }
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
    let tells_all_apart =
        |&guess: &G::Move| groups::<G>(settings, candidates, guess).len() + 1 == candidates.len();
    if candidates.len() <= MAX_TRIED_FIRST && candidates.iter().any(tells_all_apart) {
        // One guess finds that candidate, and two find each of the others. Nothing can beat it.
        return Total { guesses: 2 * count - 1, candidates: count, exact: true };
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
