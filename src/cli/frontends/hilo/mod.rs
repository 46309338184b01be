//! Higher or Lower on the command line: `quente hilo`.

use clap::Args;
use serde::Serialize;

use super::guessing::numbers::{self, Interval, NumberNotation};
use super::guessing::{
    self, GuessingCli, NewArgs, Notation, attempts_left_text, bad_attempts_error, repeat_note,
};
use super::info::GameInfo;
use super::traits::{GameText, MoveCompletions, RoundView, moves_table};
use crate::cli::app::App;
use crate::cli::args::verb::Verb;
use crate::cli::args::{ClampedInt, UserText};
use crate::cli::commands::round::{self, Nudge};
use crate::cli::output::{Error, ErrorCode, Localized, OutputMode};
use crate::cli::terminal::EditorOptions;
use crate::cli::terminal::style::{GOOD, STRONG, lines, paint};
use crate::hilo::{BadMove, BadSettings, Clue, Hilo, Known, Settings};
use crate::rules::MAX_ATTEMPTS;
use crate::store::Stored;
use crate::text::{Text, count_attempts, text};
use crate::{Round, Status, Turn, View};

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
                "Serve qualquer número que ainda não tentou."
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
                text!("the number is higher than {play}", "o número é maior que {play}")
            }
            Clue::Lower => text!("the number is lower than {play}", "o número é menor que {play}"),
            Clue::Wrong => text!("the number is not {play}", "o número não é {play}"),
            Clue::Correct => text!("the number is {play}", "o número é {play}"),
        }
    }

    fn clash_text(_: &Settings, _: &Turn<Self>, guess: i32) -> Text {
        text!("So it cannot be {guess}.", "Logo, não pode ser {guess}.")
    }
}

impl GameText for Hilo {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: Text::new("Higher or Lower", "Maior ou Menor"),
        tagline: Text::new("Higher or Lower", "Maior ou Menor"),
        rules: Text::new(
            "The computer draws a number from 0 to 10, and you have 3 attempts. After each, it \
             says whether the guess is greater or smaller than the number.\n\n\
             The range may be any within a thousand million of zero, and the attempts 1 to 1000.",
            "O computador sorteia um número de 0 a 10, e há 3 tentativas. Após cada uma, diz se o \
             palpite é maior ou menor que o número sorteado.\n\n\
             O intervalo pode ir até mil milhões para cada lado do zero, e as tentativas de 1 a \
             1000.",
        ),
        prefix: "quente hilo",
        new_verb: Verb::New,
        new_help: Some(Text::new(
            "Start a round, with a drawn number",
            "Começa uma partida, com um número sorteado",
        )),
        move_verb: Verb::Guess,
        move_placeholder: "N",
        first_verbs: &[Verb::New, Verb::Guess, Verb::Status, Verb::Play],
        examples: &[
            (Verb::New, &["", "--min 1 --max 100 --attempts 7", "--attempts 1 --no-clues"]),
            (Verb::Guess, &["5"]),
            (Verb::Solve, &["--max 100 --attempts 7 50:higher 75:lower", "--ask"]),
            (
                Verb::Contest,
                &[
                    "--max 1000 --attempts 10 --bot bot.c",
                    "--bot 'python3 rui.py' --secret 7",
                    "--bots 12A.zip --csv --out 12A.csv",
                ],
            ),
        ],
        shortcuts: guessing::SHORTCUTS,
        move_help: Text::new("a number", "um número"),
        clues: &["higher", "lower", "wrong", "correct"],
        review_legend: guessing::REVIEW_LEGEND,
        protocol: Text::new(
            "The bot writes a guess, such as 5, and reads where the secret is: higher, lower or \
             correct, or with no clues, wrong. It is given the variables QUENTE_MIN, QUENTE_MAX, \
             QUENTE_ATTEMPTS and QUENTE_NO_CLUES (0 or 1).",
            "O programa escreve um palpite, como 5, e lê onde está o segredo: higher (acima), \
             lower (abaixo) ou correct, ou, sem pistas, wrong. Recebe as variáveis QUENTE_MIN, \
             QUENTE_MAX, QUENTE_ATTEMPTS e QUENTE_NO_CLUES (0 ou 1).",
        ),
    };

    fn settings_text(settings: &Settings) -> Text {
        let no_clues = text!(", no clues", ", sem pistas").only_if(settings.no_clues());
        Self::short_settings_text(settings) + ", " + count_attempts(settings.attempts()) + no_clues
    }

    fn short_settings_text(settings: &Settings) -> Text {
        numbers::range_text(&settings.range()).into()
    }

    fn rules_text(view: &View<Self>) -> Text {
        let settings = view.settings();
        let clues = if settings.no_clues() {
            text!(
                "You are told only whether a guess is right.",
                "Só fica a saber se acertou ou não."
            )
        } else {
            text!(
                "You are told whether each guess is greater or smaller than it.",
                "Fica a saber se cada palpite é maior ou menor do que ele."
            )
        };
        text!(
            "Find the number from {min} to {max} in {attempts}.\n{clues}",
            "Descubra o número de {min} a {max} em {attempts}.\n{clues}",
            min = settings.lowest(),
            max = settings.highest(),
            attempts = count_attempts(settings.attempts()),
            clues
        )
    }

    fn answer_text(round: &RoundView<Self>, _: OutputMode) -> Text {
        let view = round.view;
        let Some(last) = view.turns().last() else { return Text::default() };
        let (guess, clue) = (last.play, clue_text(last.answer));
        let mut answer =
            text!("Your guess ({guess}) {clue}", "O seu palpite ({guess}) {clue}", clue);
        if view.status() != Status::Won {
            answer = answer + "; " + attempts_left_text(view);
        }
        answer = answer + "." + repeat_note(view);
        lines([answer, possible(round)])
    }

    fn status_text(round: &RoundView<Self>, skipped: usize, _: OutputMode) -> Text {
        let view = round.view;
        let moves = moves_table(view, skipped, ">><", |turn| {
            vec![turn.play.into(), clue_text(turn.answer)]
        });
        guessing::status_text(view, moves, possible(round))
    }

    fn bad_move_error(_: BadMove, settings: &Settings, _: OutputMode) -> Error {
        numbers::out_of_range_error(&settings.range())
    }

    fn complete_move(view: &View<Self>, _: Verb, _: &[&str], prefix: &str) -> MoveCompletions {
        numbers::complete_number(view.known().possible(), prefix)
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

fn possible(round: &RoundView<Hilo>) -> Text {
    numbers::possible_in_round(round, round.view.known().possible(), &round.view.settings().range())
}

/// The end of "Your guess…". A [`Clue`] is about the secret, so `Lower` means "is greater".
fn clue_text(clue: Clue) -> Text {
    let text = match clue {
        Clue::Correct => text!("is right", "está certo"),
        Clue::Wrong => text!("is wrong", "está errado"),
        Clue::Lower => text!("is greater than the secret number", "é maior que o número sorteado"),
        Clue::Higher => text!("is smaller than the secret number", "é menor que o número sorteado"),
    };
    paint(if clue == Clue::Correct { GOOD } else { STRONG }, text)
}

/// The answers that `solve` takes.
fn answers_help(settings: Settings) -> Text {
    if settings.no_clues() {
        return text!(
            "With --no-clues, answer \"wrong\" or \"correct\".",
            "Com --sem-pistas, responda \"errado\" ou \"certo\"."
        );
    }
    text!(
        "Answer \"higher\" if the secret is higher than the guess, \"lower\" if it is lower, or \
         \"correct\".",
        "Responda \"maior\" se o segredo for maior do que o palpite, \"menor\" se for menor, ou \
         \"certo\"."
    )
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
