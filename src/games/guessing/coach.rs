//! What the coaches of the guessing games have in common: the trait [`Guessing`], its [`Hint`], and
//! the [`Puzzle`] that is built from the answers of a game played somewhere else.

use super::answer_table::Split;
use super::grade::{Grade, Remark};
use crate::position::Puzzle;
use crate::rng::Seed;
use crate::rules::{Coach, Game, MAX_ATTEMPTS, Turn};

/// The effort for checking that the answers fit a secret, and for finding the wrong one if not.
const CHECK_EFFORT: usize = 30_000_000;

/// A game in which each move is a guess at the secret: Hot and Cold, Higher or Lower or Mastermind.
pub trait Guessing:
    Coach<Hint = Hint<<Self as Game>::Move>, Remark = Remark<<Self as Game>::Move>>
{
    /// The guesses that the coach needs on average, with no limit on attempts. It is `None` if the
    /// settings are too large to search.
    fn par(settings: &Self::Settings) -> Option<f64>;

    /// The attempts not yet used.
    fn attempts_left(known: &Self::Known) -> u32;

    /// Whether this is the answer to a guess that is the secret.
    fn is_win(settings: &Self::Settings, answer: Self::Answer) -> bool;

    /// Whether any guess can get this answer from any secret.
    fn can_answer(settings: &Self::Settings, answer: Self::Answer) -> bool;

    /// The answer that `guess` gets when the secret is `secret`.
    #[doc(hidden)]
    fn answer(settings: &Self::Settings, secret: Self::Move, guess: Self::Move) -> Self::Answer;

    /// What a hint would say of `guess`, if it chose that one.
    #[doc(hidden)]
    fn describe(settings: &Self::Settings, known: &Self::Known, guess: Self::Move) -> Self::Hint;

    /// Whether the settings are small enough for a review to grade its guesses.
    #[doc(hidden)]
    fn can_grade(_settings: &Self::Settings) -> bool {
        true
    }

    /// The grades that a review would give to these turns, without the rest of its work. There are
    /// none if the settings are too large.
    #[doc(hidden)]
    fn grade_turns(settings: &Self::Settings, turns: &[Turn<Self>]) -> Vec<Grade>;

    /// The [mistake](super::Grade::mistake) of `guess`, where the hint is `best`. Call it only
    /// with settings that can be graded.
    #[doc(hidden)]
    fn mistake(
        settings: &Self::Settings,
        known: &Self::Known,
        guess: Self::Move,
        best: Self::Move,
    ) -> f64;

    /// Guesses whose answers leave only the secret that `seed` draws. None of them is redundant,
    /// and they leave an attempt.
    #[doc(hidden)]
    fn puzzle_clues(settings: &Self::Settings, seed: Seed) -> Result<Vec<Self::Move>, NoPuzzle>;

    /// Adds an answer to what is known.
    #[doc(hidden)]
    fn learn(known: &mut Self::Known, guess: Self::Move, answer: Self::Answer);

    /// Whether some secret fits what is known. It takes its work out of `effort`, and gives `None`
    /// if that runs out.
    #[doc(hidden)]
    fn fits_a_secret(
        settings: &Self::Settings,
        known: &Self::Known,
        effort: &mut usize,
    ) -> Option<bool>;
}

/// Why some settings have no puzzle.
pub enum NoPuzzle {
    /// They have more secrets than this, which is too many to prove that only one fits.
    TooManySecrets(u64),
    /// The clues would use up the attempts.
    TooFewAttempts,
}

/// The best next guess, and how it splits the candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint<M> {
    /// The guess to make. It may be one that cannot win, if its answer tells more.
    pub guess: M,
    /// How many secrets fit every answer so far.
    pub candidates: u64,
    /// False where the counts are estimates.
    pub exact: bool,
    /// Whether the guess is itself a candidate.
    pub can_win: bool,
    /// How many different answers the guess can get, the winning one included.
    pub groups: u64,
    /// The most candidates that a wrong answer can leave, or 0 if the guess must win.
    pub worst: u64,
}

impl<M> Hint<M> {
    /// The hint to play `guess`, which splits the candidates as given.
    pub(crate) fn new(guess: M, split: &Split) -> Self {
        Self {
            guess,
            candidates: split.candidates(),
            exact: true,
            can_win: split.can_win(),
            groups: split.groups(),
            worst: split.worst(),
        }
    }

    /// The remark that compares the player's `guess` with this hint.
    pub(crate) fn remark(self, guess: M, worst: u64, after: u64) -> Remark<M> {
        let Self { guess: best, candidates: before, exact, worst: best_worst, .. } = self;
        Remark { guess, before, after, best, exact, worst, best_worst, grade: None }
    }
}

/// Why some answers are not a position. Their numbers count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadAnswers<E> {
    /// There are more than 1,000 answers.
    #[error("a position has at most {MAX_ATTEMPTS} answers")]
    TooMany,
    /// A guess is against the rules.
    #[error("guess {number}: {why}")]
    BadGuess {
        /// Which guess.
        number: usize,
        /// The rule that it breaks.
        why: E,
    },
    /// An answer is one that these settings never give.
    #[error("no guess can get answer {number}")]
    NoSuchAnswer {
        /// Which answer.
        number: usize,
    },
    /// No secret fits them all.
    #[error("no secret fits every answer")]
    Inconsistent {
        /// Each answer that, if it is left out, lets the others fit.
        suspects: Vec<usize>,
        /// False if the search for suspects was cut short, so that there may be more.
        exact: bool,
    },
}

impl<G: Guessing> Puzzle<G> {
    /// The position after these guesses and their answers. They may be more than the attempts, and
    /// the hints then play as if there were no limit.
    ///
    /// # Errors
    /// If a guess or an answer is against the rules, or no secret fits them all.
    pub fn from_answers(
        settings: G::Settings,
        answers: &[(G::Move, G::Answer)],
    ) -> Result<Self, BadAnswers<G::BadMove>> {
        if answers.len() > MAX_ATTEMPTS as usize {
            return Err(BadAnswers::TooMany);
        }
        let start = known_after::<G>(&settings, &[]);
        for (number, &(guess, answer)) in (1..).zip(answers) {
            G::check(&settings, &start, guess)
                .map_err(|why| BadAnswers::BadGuess { number, why })?;
            if !G::can_answer(&settings, answer) {
                return Err(BadAnswers::NoSuchAnswer { number });
            }
        }
        let known = with_answers::<G>(&start, answers);
        let mut search =
            SuspectSearch::<G> { settings, effort: CHECK_EFFORT, found: Vec::new(), exact: true };
        if G::fits_a_secret(&settings, &known, &mut search.effort) == Some(false) {
            search.look_among(answers, 1, &start);
            return Err(BadAnswers::Inconsistent { suspects: search.found, exact: search.exact });
        }
        let turns = answers.iter().map(|&(play, answer)| Turn { play, answer }).collect();
        Ok(Self::new(settings, turns, known))
    }
}

/// What is known after these turns.
pub(crate) fn known_after<G: Guessing>(settings: &G::Settings, turns: &[Turn<G>]) -> G::Known {
    // A guessing game starts in the same way whatever its secret is.
    let mut known = G::start(settings, &G::draw(settings, Seed::from(0)));
    turns.iter().for_each(|turn| G::learn(&mut known, turn.play, turn.answer));
    known
}

/// A copy of `known` that has learned these answers too.
fn with_answers<G: Guessing>(known: &G::Known, answers: &[(G::Move, G::Answer)]) -> G::Known {
    let mut known = known.clone();
    for &(guess, answer) in answers {
        G::learn(&mut known, guess, answer);
    }
    known
}

/// Finds the *suspects*: each answer without which the other answers would fit a secret.
///
/// It divides and conquers. It leaves out a whole run of answers at once. If the others still fit no
/// secret, that run has no suspect. Otherwise it looks in each half of the run.
struct SuspectSearch<G: Guessing> {
    settings: G::Settings,
    effort: usize,
    found: Vec<usize>,
    exact: bool,
}

impl<G: Guessing> SuspectSearch<G> {
    /// Looks in a run of answers that starts with number `first`. `others` holds all the rest.
    fn look_among(&mut self, run: &[(G::Move, G::Answer)], first: usize, others: &G::Known) {
        match G::fits_a_secret(&self.settings, others, &mut self.effort) {
            None => self.exact = false,
            Some(false) => {}
            Some(true) if run.len() <= 1 => self.found.push(first),
            Some(true) => {
                let (left, right) = run.split_at(run.len() / 2);
                self.look_among(left, first, &with_answers::<G>(others, right));
                self.look_among(right, first + left.len(), &with_answers::<G>(others, left));
            }
        }
    }
}
