//! The coach of Mastermind: an opening book for the usual settings, and a search from there.

mod book;
mod search;

pub use self::book::generate_book;
use super::candidates::{self, Candidates, every_secret};
use super::rules::{Code, Known, Mastermind, Score, Settings, is_possible_score, is_winning_score};
use crate::games::guessing::{
    self, AnswerTable, Choice, Grade, Guessing, HINT_EFFORT, Hint, NoPuzzle, Purpose, Remark,
    Searchable, Total,
};
use crate::position::Puzzle;
use crate::rng::Seed;
use crate::rules::{Coach, Game, Replay, Turn};

/// The effort for the hint of each turn of a review after the early ones. It is small, so that even
/// a thousand turns take only seconds.
const LATE_EFFORT: usize = HINT_EFFORT / 100;
/// With no more attempts left than this, the best guess may depend on how many there are.
const FEW_ATTEMPTS: u32 = 12;
/// Settings with more secrets than this are too large to search for a par and for grades.
const MAX_SECRETS_GRADED: u64 = 10_000;
/// A puzzle is checked against every secret, so it may have only so many.
const MAX_SECRETS_IN_PUZZLE: u64 = 100_000;
/// How many guesses are compared for each clue of a puzzle.
const CLUE_CHOICES: usize = 20;

impl Coach for Mastermind {
    type Hint = Hint<Code>;
    type Remark = Remark<Code>;

    fn hint(settings: &Settings, known: &Known) -> Option<Hint<Code>> {
        Some(hint_with_effort(*settings, known, &Candidates::find(*settings, known), HINT_EFFORT))
    }

    fn review(settings: &Settings, replay: Replay<'_, Self>) -> Vec<Remark<Code>> {
        let turns = replay.remaining();
        let mut remarks = compare_with_hints(*settings, replay);
        guessing::add_grades(&mut remarks, |hints| grades(*settings, turns, hints));
        remarks
    }
}

impl Searchable for Mastermind {
    const EARLY_TURNS: usize = 12;

    /// Before any answer, all symbols and places are alike. Only how often a symbol repeats matters.
    fn is_best_opening(settings: Settings, guess: Code) -> bool {
        let repeats = |code: Code| {
            let mut counts = code.counts();
            counts.sort_unstable();
            counts
        };
        book::look_up(settings, &[]).is_some_and(|best| repeats(best) == repeats(guess))
    }

    fn quick_guess(settings: Settings, codes: &[Code]) -> Option<Code> {
        search::quick_guess(settings, codes)
    }

    fn table(settings: Settings, codes: &[Code], effort: usize) -> Option<(AnswerTable, bool)> {
        search::table(settings, codes, effort)
    }
}

fn grades(settings: Settings, turns: &[Turn<Mastermind>], hints: &[Code]) -> Vec<Grade> {
    let Some(par) = par(settings) else { return Vec::new() };
    guessing::grades(settings, every_secret(settings), par, settings.attempts(), turns, hints)
}

impl Guessing for Mastermind {
    fn par(settings: &Settings) -> Option<f64> {
        par(*settings).map(Total::mean)
    }

    fn attempts_left(known: &Known) -> u32 {
        known.attempts_left()
    }

    fn is_win(settings: &Settings, score: Score) -> bool {
        is_winning_score(*settings, score)
    }

    fn can_answer(settings: &Settings, score: Score) -> bool {
        is_possible_score(*settings, score)
    }

    fn answer(_: &Settings, secret: Code, guess: Code) -> Score {
        secret.score(&guess)
    }

    fn describe(settings: &Settings, known: &Known, guess: Code) -> Hint<Code> {
        describe(*settings, known, &Candidates::find(*settings, known), guess)
    }

    fn can_grade(settings: &Settings) -> bool {
        settings.secret_count() <= MAX_SECRETS_GRADED
    }

    fn grade_turns(settings: &Settings, turns: &[Turn<Self>]) -> Vec<Grade> {
        grades(*settings, turns, &[])
    }

    fn mistake(settings: &Settings, known: &Known, guess: Code, best: Code) -> f64 {
        if known.scores.is_empty() && Self::is_best_opening(*settings, guess) {
            return 0.0;
        }
        let mut candidates = every_secret(*settings);
        candidates.retain(|code| known.fits(code));
        let choice = Choice { guess, attempts: known.attempts_left() };
        guessing::mistake_of::<Self>(*settings, &candidates, choice, best)
    }

    fn puzzle_clues(settings: &Settings, seed: Seed) -> Result<Vec<Code>, NoPuzzle> {
        if settings.secret_count() > MAX_SECRETS_IN_PUZZLE {
            return Err(NoPuzzle::TooManySecrets(MAX_SECRETS_IN_PUZZLE));
        }
        let (secrets, secret) = (every_secret(*settings), Self::draw(settings, seed));
        let attempts = settings.attempts();
        guessing::find_clues::<Self>(settings, &secrets, secret, attempts, CLUE_CHOICES, seed)
    }

    fn learn(known: &mut Known, guess: Code, score: Score) {
        known.learn(guess, score);
    }

    fn fits_a_secret(settings: &Settings, known: &Known, effort: &mut usize) -> Option<bool> {
        candidates::has_candidate(*settings, &known.scores, effort)
    }
}

impl Puzzle<Mastermind> {
    /// The first `count` codes that fit every score, in ascending order. In a very hard position
    /// the search may stop before it has found that many.
    pub fn codes(&self, count: usize) -> Vec<Code> {
        candidates::first_candidates(*self.view().settings(), &self.view().known().scores, count)
    }
}

/// The hint to play the book's guess, or else the best guess that `effort` can find.
fn hint_with_effort(
    settings: Settings,
    known: &Known,
    candidates: &Candidates,
    effort: usize,
) -> Hint<Code> {
    let attempts = known.attempts_left();
    let guess = book::look_up(settings, &known.scores)
        .or_else(|| search::best_guess(settings, candidates, attempts, effort, Purpose::Hint))
        // If no candidate was found, guess at random: its score makes the next search easier.
        .unwrap_or_else(|| Mastermind::draw(&settings, Seed::from(known.scores.len() as u32)));
    describe(settings, known, candidates, guess)
}

fn describe(settings: Settings, known: &Known, candidates: &Candidates, guess: Code) -> Hint<Code> {
    let split = search::split(candidates, &guess);
    Hint {
        guess,
        candidates: candidates.count(),
        exact: candidates.is_complete(),
        // This asks the rules, because a sample may miss a guess that is a candidate.
        can_win: known.fits(&guess) && Mastermind::check_secret(&settings, &guess).is_ok(),
        groups: split.groups().max(1),
        worst: candidates.scale(split.worst()),
    }
}

/// The guesses that the coach takes, summed over every secret, unless there are too many.
fn par(settings: Settings) -> Option<Total> {
    let candidates = settings.secret_count();
    Mastermind::can_grade(&settings).then(|| match book::total(settings) {
        Some(guesses) => Total { guesses, candidates, exact: true },
        None => guessing::par_total::<Mastermind>(settings, &every_secret(settings)),
    })
}

/// A remark on each turn, which compares its guess with a hint. The remarks have no grades yet.
fn compare_with_hints(settings: Settings, mut replay: Replay<'_, Mastermind>) -> Vec<Remark<Code>> {
    let mut tracker = CandidateTracker::new(settings, replay.known());
    let mut early = guessing::early_hints(settings, replay.remaining()).into_iter();
    let mut cached_hint = None;
    let mut remarks = Vec::new();
    for (number, turn) in (1..).zip(replay.remaining()) {
        let before = &tracker.candidates;
        let hint = (early.next().flatten().or(cached_hint))
            .unwrap_or_else(|| hint_with_effort(settings, replay.known(), before, LATE_EFFORT));
        let worst = before.scale(search::split(before, &turn.play).worst());
        if is_winning_score(settings, turn.answer) {
            remarks.push(hint.remark(turn.play, worst, 1));
            break;
        }

        replay.advance();
        tracker.update(number, turn, replay.known());
        // Two estimates may disagree, but the count must never rise after an answer.
        let left = tracker.candidates.count().min(hint.candidates);
        let exact = hint.exact && tracker.candidates.is_complete();
        remarks.push(Remark { exact, ..hint.remark(turn.play, worst.max(left), left) });

        // If this turn ruled nothing out, a late turn after it can use the same hint.
        let is_unchanged = exact && left == hint.candidates;
        let may_cache =
            number >= Mastermind::EARLY_TURNS && replay.known().attempts_left() > FEW_ATTEMPTS;
        cached_hint = (is_unchanged && may_cache).then_some(hint);
    }
    remarks
}

/// Follows the candidates through the turns of a review. Searching for them is slow, so it filters
/// the ones that it has, and searches again only when it needs a new sample.
struct CandidateTracker {
    settings: Settings,
    candidates: Candidates,
    /// How many codes the sample had when it was new.
    sample_size: usize,
}

impl CandidateTracker {
    /// The most codes to keep for the late turns.
    const LATE_SAMPLE: usize = 10_000;
    /// A sample is replaced once it has become this many times smaller. That is slow but rare: ten
    /// billion codes can shrink this much only a few times.
    const RESAMPLE_RATIO: usize = 16;

    fn new(settings: Settings, known: &Known) -> Self {
        let candidates = Candidates::find(settings, known);
        Self { settings, sample_size: candidates.codes.len(), candidates }
    }

    /// Prepares the candidates for the turn after turn `number`. `known` includes that turn's score.
    fn update(&mut self, number: usize, turn: &Turn<Mastermind>, known: &Known) {
        self.candidates.narrow(&turn.play, turn.answer);
        if !self.candidates.is_complete() && self.needs_new_sample(number) {
            *self = Self::new(self.settings, known);
        }
        if number >= Mastermind::EARLY_TURNS {
            self.candidates.downsample(Self::LATE_SAMPLE);
            self.sample_size = self.sample_size.min(Self::LATE_SAMPLE);
        }
    }

    /// An early turn always gets a new sample, as a hint would. A late one gets it if the old one is
    /// nearly used up, and also after turns 16, 32, 64…, in case the last search found nothing.
    fn needs_new_sample(&self, number: usize) -> bool {
        let is_used_up = self.candidates.codes.len() * Self::RESAMPLE_RATIO < self.sample_size;
        number < Mastermind::EARLY_TURNS || is_used_up || number.is_power_of_two()
    }
}
