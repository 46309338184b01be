//! Starts a round of Hot and Cold: its level, and a secret that is drawn, given or asked for.

use clap::Args;

use crate::Round;
use crate::cli::app::App;
use crate::cli::args::portuguese_names::simplified;
use crate::cli::args::{Choices, UserText};
use crate::cli::commands::round;
use crate::cli::frontends::guessing::{NewArgs, SecretSource, numbers};
use crate::cli::output::{CommandResult, Error, ErrorCode, Localized};
use crate::cli::terminal::EditorOptions;
use crate::hot_cold::{HotCold, Level};
use crate::text::{Text, text};

const LISTED: &[(&str, Text)] = &[
    ("facil", Text::new("1–100, in 10 attempts", "1–100, em 10 tentativas")),
    ("medio", Text::new("1–500, in 20 attempts", "1–500, em 20 tentativas")),
    ("dificil", Text::new("1–1000, in 40 attempts", "1–1000, em 40 tentativas")),
    ("all", Text::new("every level", "todos os níveis")),
];
const LEVELS: Choices<Level> = Choices { parse: parse_level, listed: LISTED.split_at(3).0 };
pub const LEVELS_OR_ALL: Choices<LevelFilter> =
    Choices { parse: parse_level_filter, listed: LISTED };

#[derive(Args, Default, PartialEq)]
pub struct LevelArg {
    #[arg(long, value_name = "LEVEL", value_parser = LEVELS, help = text!(
        "facil (1–100, the default), medio (1–500) or dificil (1–1000)",
        "facil (1–100, por omissão), medio (1–500) ou dificil (1–1000)",
    ))]
    pub level: Option<Level>,
}

impl LevelArg {
    /// The level that was given, or else the easiest.
    pub fn get(&self) -> Level {
        self.level.unwrap_or(Level::Easy)
    }
}

/// One level, or `None` for all of them.
#[derive(Clone, Copy)]
pub struct LevelFilter(pub Option<Level>);

/// The name without its accent, as in JSON and the saved files.
pub fn ascii_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "facil",
        Level::Medium => "medio",
        Level::Hard => "dificil",
    }
}

fn parse_level(text: &str) -> Result<Level, Localized> {
    let expected =
        text!("facil, medio or dificil (1, 2 or 3)", "facil, medio ou dificil (1, 2 ou 3)");
    simplified(text.trim()).parse().map_err(|_| Localized(expected))
}

fn parse_level_filter(text: &str) -> Result<LevelFilter, Localized> {
    let expected = text!(
        "facil, medio, dificil or all (1, 2, 3 or 0)",
        "facil, medio, dificil ou todos (1, 2, 3 ou 0)",
    );
    match simplified(text.trim()).as_str() {
        "0" | "all" | "todos" => Ok(LevelFilter(None)),
        name => name.parse().map(Some).map(LevelFilter).map_err(|_| Localized(expected)),
    }
}

#[derive(Args)]
pub struct SetSecretArgs {
    #[arg(
        allow_negative_numbers = true,
        conflicts_with_all = ["secret", "random", "seed"],
        help = text!(
            "The secret. Leave it out to type it unseen",
            "O segredo. Se o omitir, é pedido sem aparecer no ecrã",
        ),
    )]
    number: Option<UserText>,

    #[command(flatten)]
    round: NewArgs<LevelArg>,
}

/// The handler of `quente set-secret`, which asks for the secret unless it is told otherwise.
pub fn set_secret(args: &SetSecretArgs, app: &mut App) -> CommandResult {
    let round = &args.round;
    let source = args.number.as_ref().map(SecretSource::from_word).or(round.secret.source());
    let source = source.unwrap_or(SecretSource::Asked);
    round::start(&round.start, round.unaided.setup(), app, |app| new_round(round, source, app))
}

/// A round on the level of `args`, with a secret from `source`.
pub fn new_round(
    args: &NewArgs<LevelArg>,
    source: SecretSource,
    app: &mut App,
) -> Result<Round<HotCold>, Error> {
    let level = args.settings.get();
    match source {
        SecretSource::Drawn => args.secret.seed.draw(level),
        SecretSource::Given(text) => round_with_secret(level, text),
        SecretSource::Asked if args.settings.level.is_some() => ask_secret(level, app),
        SecretSource::Asked => ask_secret_and_level(level, app).map_err(|mut error| {
            // Only a pipe gets this error, and it was not asked for the level.
            if error.code == ErrorCode::OutOfRange {
                error.hint += text!(" Or add --level.", " Ou acrescente --nivel.");
            }
            error
        }),
    }
}

/// A round with a secret that was given openly, so that an error may tell which level it fits.
pub fn round_with_secret(level: Level, text: &UserText) -> Result<Round<HotCold>, Error> {
    let secret = numbers::parse_secret(text, &level.range())?;
    Round::new(level, secret).map_err(|_| bad_secret_error(secret, level))
}

/// Asks for the secret and then for the level. An empty answer chooses the `default` level.
pub fn ask_secret_and_level(default: Level, app: &mut App) -> Result<Round<HotCold>, Error> {
    if !app.is_interactive() {
        app.prompter()?.skip_question();
        return ask_secret(default, app);
    }
    // The hardest level allows every secret that the others do.
    let secret = ask_secret(Level::Hard, app)?.secret;
    let level = ask_level(default, app)?;
    if let Ok(round) = Round::new(level, secret) {
        return Ok(round);
    }
    // The guesser is watching, so nothing is said of a level that the secret would fit.
    app.warn(text!(
        "That secret does not fit this level. Type another.",
        "Esse segredo não serve para este nível. Escreva outro."
    ));
    ask_secret(level, app)
}

pub fn ask_level(default: Level, app: &mut App) -> Result<Level, Error> {
    let question = text!(
        "Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [{default}]: ",
        "Nível: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [{default}]: ",
        default = default.number(),
    );
    let names =
        EditorOptions::offering(Level::ALL.iter().map(|&level| ascii_name(level).into()).collect());
    Ok(app.prompter()?.ask(&question, &names, parse_level)?.unwrap_or(default))
}

pub fn ask_secret(level: Level, app: &mut App) -> Result<Round<HotCold>, Error> {
    let range = level.range();
    app.prompter()?.read_secret(&numbers::secret_prompt(&range), |text| {
        numbers::round_with_secret(level, text, &range)
    })
}

/// The error for a secret that was given openly, and is outside its level. It names one that fits.
fn bad_secret_error(secret: i32, level: Level) -> Error {
    let Some(&fits) = Level::ALL.iter().find(|level| level.range().contains(&secret)) else {
        return numbers::out_of_range_error(&level.range());
    };
    let (highest, name) = (level.highest(), ascii_name(fits));
    let message = text!(
        "The secret is too big for {level} (1–{highest}). It fits {fits}.",
        "O segredo é demasiado grande para o nível {level} (1–{highest}). Serve para o nível \
         {fits}.",
    );
    let hint = text!(
        "To play that level, use --level {name}.",
        "Para jogar nesse nível, use --nivel {name}."
    );
    Error::new(ErrorCode::OutOfRange, message, hint)
}
