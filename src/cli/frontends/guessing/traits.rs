//! [`GuessingCli`], which a guessing game implements, and the [`GameCli`] that it then gets.

use std::collections::BTreeSet;
use std::fmt::Display;

use clap::Args;
use serde::Serialize;

use super::new_round::NewArgs;
use super::notation::Notation;
use super::numbers::{Interval, ranges_json};
use super::reasons::{self, Lesson};
use super::review;
use super::wording::no_puzzle_error;
use crate::cli::app::App;
use crate::cli::args::UserText;
use crate::cli::args::verb::Verb;
use crate::cli::commands::round::Nudge;
use crate::cli::frontends::info::Shortcut;
use crate::cli::frontends::traits::{GameCli, GameText, Grades, Judgement, RoundView};
use crate::cli::output::{Error, OutputMode, json_object};
use crate::cli::terminal::style::{BAD, GOOD, STRONG, paint, styled};
use crate::games::guessing::{Guessing, NoPuzzle};
use crate::store::SavedAs;
use crate::text::{Text, count_attempts, text};
use crate::{Round, Seed, Status, Turn, View};

/// The one-letter shortcuts of `play`.
pub const SHORTCUTS: &[Shortcut] = &[("i", Verb::Hint, "--nudge"), ("e", Verb::Train, "")];

/// A guessing game's settings, how its guesses are read, and how the coach explains its answers.
/// The answers themselves are worded in [`GameText`].
pub trait GuessingCli:
    GameText + Guessing<Move: Display, Secret: Display, Answer: Display>
{
    /// What the secret is called at the start of a sentence.
    const SECRET_NOUN: Text = Text::new("The number", "O número");
    /// How many words of the command line one guess may take.
    const MAX_GUESS_WORDS: usize = 1;

    /// The options that choose the settings.
    type SettingsArgs: Args + Default + PartialEq;
    /// The options of `solve`: the settings, and any that say how guesses are written.
    type SolveArgs: Args;

    fn settings(args: &Self::SettingsArgs) -> Result<Self::Settings, Error>;
    fn notation(args: &Self::SolveArgs) -> Result<impl Notation<Self>, Error>;
    /// A round with a secret that the user typed.
    fn round_with_secret(settings: Self::Settings, text: &UserText) -> Result<Round<Self>, Error>;
    /// The round that the options describe.
    fn new_round(args: &NewArgs<Self::SettingsArgs>, app: &mut App) -> Result<Round<Self>, Error>;
    /// The same for `play`, which may first ask for a setting.
    fn new_round_in_play(
        args: &NewArgs<Self::SettingsArgs>,
        app: &mut App,
    ) -> Result<Round<Self>, Error> {
        Self::new_round(args, app)
    }

    /// Reads a guess, and makes it.
    fn play_guess(text: &UserText, round: &mut Round<Self>, mode: OutputMode) -> Result<(), Error>;

    /// Where to look for the next guess, without naming the `best` one. In a puzzle, its JSON must
    /// not give the secret away.
    fn nudge(view: &View<Self>, best: Self::Move, is_puzzle: bool) -> Nudge<impl Serialize>;

    /// The end of "Answer 2 said that…".
    fn meaning_text(settings: &Self::Settings, turn: &Turn<Self>) -> Text;
    /// A sentence to follow that one, which shows that `guess` cannot be the secret.
    fn clash_text(settings: &Self::Settings, turn: &Turn<Self>, guess: Self::Move) -> Text;

    /// Why a guess that the rules allow could not be the secret, even before any answer.
    fn never_a_secret_text(guess: Self::Move) -> Text {
        text!("{guess} cannot be the secret.", "{guess} não pode ser o segredo.")
    }

    /// The game's own way to say why `guess` is worse than `best`, where it has one. Both tell
    /// something new, and an attempt is left after them. `ruled_out` may say why the guess cannot
    /// be the secret.
    fn lesson(
        _settings: &Self::Settings,
        _known: &Self::Known,
        _guess: Self::Move,
        _best: Self::Move,
        _ruled_out: &Text,
    ) -> Option<Lesson> {
        None
    }

    /// The numbers that still fit, in a game that guesses a number.
    fn possible_numbers(view: &View<Self>) -> Option<Vec<Interval>>;
    /// Every secret for a contest, or `None` if there are more than `most`.
    fn all_secrets(settings: &Self::Settings, most: usize) -> Option<Vec<Self::Secret>>;
    /// Values for a bot's environment that the settings imply but do not name.
    fn implied_settings(_settings: &Self::Settings) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// An answer as a bot reads it.
    fn answer_line(answer: Self::Answer) -> String {
        answer.to_string()
    }

    /// The keys that an answer has in JSON.
    fn answer_json(answer: Self::Answer) -> impl Serialize {
        json_object("clue", answer.to_string())
    }
}

#[derive(Serialize)]
struct TurnJson<Guess, Answer> {
    guess: Guess,
    #[serde(flatten)]
    answer: Answer,
}

#[derive(Serialize)]
struct ProgressJson {
    attempts_used: usize,
    attempts_left: u32,
    /// The numbers that still fit, as `[first, last]` pairs. It is null while they are hidden, and
    /// Mastermind leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    possible: Option<Option<Vec<[i32; 2]>>>,
}

/// The ending, the review and the JSON are the same in every guessing game.
impl<G: GuessingCli> GameCli for G {
    fn random_round(settings: Option<G::Settings>) -> Result<Round<G>, Error> {
        let default = G::settings(&G::SettingsArgs::default())?;
        Ok(Round::random(settings.unwrap_or(default)))
    }

    fn ending_text(RoundView { view, .. }: &RoundView<G>) -> Text {
        let count = count_attempts(view.own_turns() as u64);
        let verdict = match view.status() {
            Status::Won => text!(
                "Congratulations! You got it in {count}.",
                "Parabéns! Acertou em {count}.",
                count
            ),
            Status::GivenUp if view.own_turns() == 0 => text!("You gave up.", "Desistiu."),
            Status::GivenUp => text!("You gave up after {count}.", "Desistiu após {count}.", count),
            _ => text!("You did not get it in {count}.", "Não acertou em {count}.", count),
        };
        let verdict = paint(if view.status() == Status::Won { GOOD } else { BAD }, verdict);
        let secret = view.secret().map(|secret| styled(STRONG, secret)).unwrap_or_default();
        verdict + " " + G::SECRET_NOUN + text!(" was {secret}.", " era {secret}.")
    }

    fn review_text(remarks: &[G::Remark], round: &RoundView<G>, _: bool, _: OutputMode) -> Text {
        review::review_text(remarks, round)
    }

    fn has_grades(settings: &G::Settings) -> bool {
        G::can_grade(settings)
    }

    fn grades(remarks: &[G::Remark], view: &View<G>) -> Grades {
        review::grades(&review::grade_list(remarks), view)
    }

    fn grade_round(round: &Round<G>) -> Grades {
        let view = round.view();
        review::grades(&G::grade_turns(view.settings(), view.turns()), view)
    }

    fn position_key(view: &View<G>) -> String {
        // The order of the guesses does not matter, and nor does a guess that was repeated.
        let turns = || BTreeSet::from_iter(view.turns().iter().map(|turn| format!("{turn:?}")));
        match G::possible_numbers(view) {
            Some(numbers) => format!("{:?} {numbers:?}", view.settings()),
            None => format!("{:?} {:?}", view.settings(), turns()),
        }
    }

    fn puzzle(settings: Option<G::Settings>, seed: Seed) -> Result<Round<G>, Error> {
        let settings = settings.unwrap_or(G::settings(&G::SettingsArgs::default())?);
        let mut round = Round::drawn(settings, seed);
        let clues = G::puzzle_clues(&settings, seed).map_err(no_puzzle_error)?;
        round.play_all(&clues).map_err(|_| no_puzzle_error(NoPuzzle::TooFewAttempts))?;
        Ok(round)
    }

    fn task_text(is_puzzle: bool) -> Text {
        if is_puzzle {
            return text!(
                "Only one secret fits these answers. Find it with your first guess.",
                "Só um segredo condiz com estas respostas. Descubra-o à primeira."
            );
        }
        text!(
            "Find the best guess. It is judged by these answers alone, so remembering the secret \
             does not help.",
            "Descubra o melhor palpite. Só contam estas respostas, por isso não adianta lembrar-se \
             do segredo."
        )
    }

    fn judge(before: &View<G>, guess: G::Move, is_puzzle: bool) -> Option<Judgement> {
        reasons::judge(before, guess, is_puzzle)
    }

    fn turn_json(turn: &Turn<G>) -> impl Serialize {
        TurnJson {
            guess: G::SavedMove::from_value(&turn.play),
            answer: G::answer_json(turn.answer),
        }
    }

    fn progress_json(round: &RoundView<G>) -> impl Serialize {
        let view = round.view;
        let shown = |ranges: Vec<Interval>| (!round.hides_possible()).then(|| ranges_json(&ranges));
        ProgressJson {
            attempts_used: view.turns().len(),
            attempts_left: G::attempts_left(view.known()),
            possible: G::possible_numbers(view).map(shown),
        }
    }

    fn remark_json(remark: &G::Remark, index: usize, view: &View<G>) -> impl Serialize {
        review::remark_json(remark, index, view)
    }

    fn review_json(settings: &G::Settings) -> impl Serialize {
        json_object("par", G::par(settings))
    }
}
