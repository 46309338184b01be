//! Higher or Lower on the command line, `quente hilo`: its options, and how its guesses are read
//! and explained.

mod wording;

use clap::Args;
use serde::Serialize;
use wording::answers_help;

use super::guessing::numbers::{self, Interval, NumberNotation};
use super::guessing::{GuessingCli, NewArgs, Notation, bad_attempts_error};
use crate::cli::app::App;
use crate::cli::args::{ClampedInt, UserText};
use crate::cli::commands::round::{self, Nudge};
use crate::cli::output::{Error, ErrorCode, Localized, OutputMode};
use crate::cli::terminal::EditorOptions;
use crate::hilo::{BadSettings, Clue, Hilo, Known, Settings};
use crate::rules::MAX_ATTEMPTS;
use crate::text::{Text, text};
use crate::{Round, Turn, View};

#[derive(Args, Default, PartialEq)]
pub struct SettingsArgs {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The smallest secret (default: 0)",
        "O menor segredo possível (por omissão, 0)",
    ))]
    min: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The largest secret (default: 10)",
        "O maior segredo possível (por omissão, 10)",
    ))]
    max: Option<ClampedInt>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "The attempts allowed (default: 3)",
        "O número de tentativas (por omissão, 3)",
    ))]
    attempts: Option<ClampedInt>,

    #[arg(long, help = text!("Say only right or wrong", "Diz apenas se está certo ou errado"))]
    no_clues: bool,
}

impl GuessingCli for Hilo {
    type SettingsArgs = SettingsArgs;
    type SolveArgs = SettingsArgs;

    fn settings(args: &SettingsArgs) -> Result<Settings, Error> {
        let default = Settings::default();
        let settings = Settings::new(
            args.min.map_or(default.lowest(), ClampedInt::to_i32),
            args.max.map_or(default.highest(), ClampedInt::to_i32),
            args.attempts.map_or(default.attempts(), ClampedInt::to_u32),
        );
        Ok(settings.map_err(bad_settings_error)?.with_no_clues(args.no_clues))
    }

    fn notation(args: &SettingsArgs) -> Result<impl Notation<Self>, Error> {
        let settings = Self::settings(args)?;
        let (range, answers_help) = (settings.range(), answers_help(settings));
        Ok(NumberNotation { settings, range, answers_help, possible: Known::possible })
    }

    fn round_with_secret(settings: Settings, text: &UserText) -> Result<Round<Self>, Error> {
        numbers::round_with_secret(settings, text, &settings.range())
    }

    fn new_round(args: &NewArgs<SettingsArgs>, app: &mut App) -> Result<Round<Self>, Error> {
        start_round(Self::settings(&args.settings)?, args, app)
    }

    fn new_round_in_play(
        args: &NewArgs<SettingsArgs>,
        app: &mut App,
    ) -> Result<Round<Self>, Error> {
        let attempts = match args.settings.attempts {
            None => ask_attempts(app)?,
            given => given,
        };
        start_round(Self::settings(&SettingsArgs { attempts, ..args.settings })?, args, app)
    }

    fn play_guess(text: &UserText, round: &mut Round<Self>, mode: OutputMode) -> Result<(), Error> {
        let guess = numbers::parse_guess(text, &round.view().settings().range())?;
        round::play_move(round, guess, mode)
    }

    fn nudge(view: &View<Self>, _: i32, is_puzzle: bool) -> Nudge<impl Serialize> {
        let advice = if view.settings().no_clues() {
            text!(
                "Any number that you have not tried is as good as another.",
                "Serve qualquer número que ainda não tenha tentado."
            )
        } else {
            text!(
                "Look for a guess with as many possible numbers below it as above it.",
                "Procure um palpite com tantos números possíveis abaixo como acima."
            )
        };
        numbers::nudge(view, view.known().possible(), &view.settings().range(), advice, is_puzzle)
    }

    fn possible_numbers(view: &View<Self>) -> Option<Vec<Interval>> {
        Some(view.known().possible())
    }

    fn all_secrets(settings: &Settings, most: usize) -> Option<Vec<i32>> {
        numbers::all_numbers(settings.range(), most)
    }

    fn meaning_text(_: &Settings, Turn { play, answer }: &Turn<Self>) -> Text {
        match answer {
            Clue::Higher => {
                text!(
                    "the number is higher than {play}",
                    "ficou a saber que o número é maior que {play}"
                )
            }
            Clue::Lower => text!(
                "the number is lower than {play}",
                "ficou a saber que o número é menor que {play}"
            ),
            Clue::Wrong => {
                text!("the number is not {play}", "ficou a saber que o número não é {play}")
            }
            Clue::Correct => text!("the number is {play}", "ficou a saber que o número é {play}"),
        }
    }

    fn clash_text(_: &Settings, _: &Turn<Self>, guess: i32) -> Text {
        text!("So it cannot be {guess}.", "Logo, não pode ser {guess}.")
    }
}

fn start_round(
    settings: Settings,
    args: &NewArgs<SettingsArgs>,
    app: &mut App,
) -> Result<Round<Hilo>, Error> {
    args.secret.new_round(settings, &numbers::secret_prompt(&settings.range()), app)
}

fn ask_attempts(app: &mut App) -> Result<Option<ClampedInt>, Error> {
    let question = text!("How many attempts (1–1000)? [3]: ", "Quantas tentativas (1–1000)? [3]: ");
    app.prompter()?.ask(&question, &EditorOptions::default(), |answer| {
        let is_allowed = |attempts: &ClampedInt| (1..=MAX_ATTEMPTS).contains(&attempts.to_u32());
        let attempts = answer.parse().ok().filter(is_allowed);
        attempts.ok_or(Localized(text!("a number from 1 to 1000", "um número de 1 a 1000")))
    })
}

fn bad_settings_error(why: BadSettings) -> Error {
    let message = match why {
        BadSettings::Attempts => return bad_attempts_error(),
        BadSettings::MinAboveMax => {
            text!("The minimum is above the maximum.", "O mínimo é maior que o máximo.")
        }
        BadSettings::Range => text!(
            "The range must be between -{limit} and {limit}.",
            "O intervalo tem de ficar entre -{limit} e {limit}.",
            limit = Settings::LIMIT,
        ),
    };
    let hint = text!(
        "Change --min or --max. They are 0 and 10 unless given.",
        "Mude --minimo ou --maximo. Por omissão, são 0 e 10."
    );
    Error::new(ErrorCode::BadSettings, message, hint)
}
