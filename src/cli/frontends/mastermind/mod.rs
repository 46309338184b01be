//! Mastermind on the command line, `quente mastermind`: its options, and how its guesses are read
//! and explained.

mod deductions;
mod notation;
mod nudge;
mod supposing;
mod wording;

use clap::Args;
use notation::{CodeNotation, parse_alphabet, symbols_of};
use serde::Serialize;
use serde_json::json;
use wording::{bad_code_error, bad_settings_error, score_in_sentence, secret_prompt};

use super::guessing::numbers::Interval;
use super::guessing::{GuessingCli, NewArgs, Notation};
use crate::cli::app::App;
use crate::cli::args::{ClampedInt, UserText};
use crate::cli::commands::round::{self, Nudge};
use crate::cli::output::{Error, ErrorCode, OutputMode};
use crate::mastermind::{Code, Mastermind, Score, Settings, every_secret};
use crate::text::{Text, text};
use crate::{Round, Turn, View};

#[derive(Args, Default, PartialEq)]
pub struct SettingsArgs {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The length of the code (default: 4)",
        "O número de algarismos do código (por omissão, 4)",
    ))]
    digits: Option<ClampedInt>,

    #[arg(long, help = text!("Let the secret repeat a digit", "O segredo pode repetir algarismos"))]
    repeats: bool,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "Use the digits from 0 to N-1 (default: 10)",
        "Usa os algarismos de 0 a N-1 (por omissão, 10)",
    ))]
    symbols: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The attempts allowed (default: 10)",
        "O número de tentativas (por omissão, 10)",
    ))]
    attempts: Option<ClampedInt>,
}

#[derive(Args)]
pub struct SolveArgs {
    #[command(flatten)]
    settings: SettingsArgs,

    #[arg(long, value_name = "SYMBOLS", help = text!(
        "The 2 to 10 symbols of your set, such as RGBYOP or 123456",
        "Os 2 a 10 símbolos do seu jogo, como RGBYOP ou 123456",
    ))]
    alphabet: Option<UserText>,
}

impl GuessingCli for Mastermind {
    const SECRET_NOUN: Text = Text::new("The code", "O código");
    /// Each digit may be a word.
    const MAX_GUESS_WORDS: usize = 10;

    type SettingsArgs = SettingsArgs;
    type SolveArgs = SolveArgs;

    fn settings(args: &SettingsArgs) -> Result<Settings, Error> {
        let default = Settings::default();
        let settings = Settings::new(
            args.digits.map_or(default.digits(), ClampedInt::to_usize),
            args.symbols.map_or(default.symbols(), ClampedInt::to_usize),
            args.repeats,
            args.attempts.map_or(default.attempts(), ClampedInt::to_u32),
        );
        settings.map_err(bad_settings_error)
    }

    fn notation(
        SolveArgs { settings, alphabet }: &SolveArgs,
    ) -> Result<impl Notation<Self>, Error> {
        let Some(alphabet) = alphabet else {
            return Ok(CodeNotation::with_digits(Self::settings(settings)?));
        };
        let alphabet = parse_alphabet(alphabet, settings.symbols.map(ClampedInt::to_usize))?;
        let symbols = Some(ClampedInt(alphabet.len() as i64));
        let settings = Self::settings(&SettingsArgs { symbols, ..*settings })?;
        Ok(CodeNotation { settings, alphabet })
    }

    fn round_with_secret(settings: Settings, text: &UserText) -> Result<Round<Self>, Error> {
        let round = symbols_of(text).parse().and_then(|secret| Round::new(settings, secret));
        let what = text!("The secret", "O segredo");
        round.map_err(|why| bad_code_error(why, what, ErrorCode::BadSettings, &settings))
    }

    fn new_round(args: &NewArgs<SettingsArgs>, app: &mut App) -> Result<Round<Self>, Error> {
        let settings = Self::settings(&args.settings)?;
        args.secret.new_round(settings, &secret_prompt(&settings), app)
    }

    fn play_guess(text: &UserText, round: &mut Round<Self>, mode: OutputMode) -> Result<(), Error> {
        let settings = round.view().settings();
        let bad_code = |why| bad_code_error(why, text.into(), ErrorCode::BadMove, settings);
        let code = symbols_of(text).parse().map_err(bad_code)?;
        round::play_move(round, code, mode)
    }

    fn nudge(view: &View<Self>, _: Code, is_puzzle: bool) -> Nudge<impl Serialize> {
        nudge::nudge(view, is_puzzle)
    }

    fn possible_numbers(_: &View<Self>) -> Option<Vec<Interval>> {
        None
    }

    fn all_secrets(settings: &Settings, most: usize) -> Option<Vec<Code>> {
        (settings.secret_count() <= most as u64).then(|| every_secret(*settings))
    }

    fn answer_line(Score { exact, misplaced }: Score) -> String {
        format!("{exact} {misplaced}")
    }

    fn answer_json(Score { exact, misplaced }: Score) -> impl Serialize {
        json!({ "exact": exact, "misplaced": misplaced })
    }

    fn meaning_text(_: &Settings, Turn { play, answer }: &Turn<Self>) -> Text {
        text!("{play} has {score}", "{play} teve {score}", score = score_in_sentence(*answer))
    }

    fn clash_text(_: &Settings, Turn { play, .. }: &Turn<Self>, guess: Code) -> Text {
        text!(
            "If the code were {guess}, {play} would have {score}.",
            "Se o código fosse {guess}, {play} teria tido {score}.",
            score = score_in_sentence(guess.score(play)),
        )
    }

    fn never_a_secret_text(guess: Code) -> Text {
        text!(
            "{guess} repeats a digit, and the code does not.",
            "{guess} repete um algarismo, mas o código não tem algarismos repetidos."
        )
    }
}
