//! Starts a round of Hot and Cold: its level, and a secret that is drawn, given or asked for.

use clap::Args;

use super::level::{LevelArg, ascii_name, parse_level};
use super::text::bad_secret_error;
use crate::cli::app::App;
use crate::cli::games::guessing::numbers;
use crate::cli::games::guessing::secret::SecretArgs;
use crate::cli::output::{CommandResult, Error, ErrorCode, UserError, both};
use crate::cli::parse::UserText;
use crate::cli::terminal::EditorOptions;
use crate::cli::verbs::{self, StartArgs};
use crate::hot_cold::{HotCold, Level};
use crate::{Round, say};

#[derive(Args, Default, PartialEq)]
pub struct NewArgs {
    #[command(flatten)]
    level: LevelArg,

    #[command(flatten)]
    secret: SecretArgs,

    #[command(flatten)]
    start: StartArgs,
}

#[derive(Args)]
pub struct SetSecretArgs {
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["secret", "random", "seed"], help = both!(
        "The secret. Leave it out to type it unseen",
        "O segredo. Omita-o para o escrever sem ser visto",
    ))]
    number: Option<UserText>,

    #[command(flatten)]
    round: NewArgs,
}

/// The handler of `quente set-secret`, which asks for the secret unless it is told otherwise.
pub fn set_secret(args: &SetSecretArgs, app: &mut App) -> CommandResult {
    let (hidden, round) = (UserText::new("-"), &args.round);
    let secret = args.number.as_ref().or(round.secret.secret.as_ref());
    let secret = secret.or((!round.secret.wants_draw()).then_some(&hidden));
    verbs::start(&round.start, app, |app| new_round(round, secret, app))
}

/// The handler of `quente play`, which draws the secret unless it is told otherwise.
pub fn play(args: &NewArgs, app: &mut App) -> CommandResult {
    let (has_settings, secret) = (*args != NewArgs::default(), args.secret.secret.as_ref());
    verbs::start_or_resume(&args.start, has_settings, app, |app| new_round(args, secret, app))
}

/// A round with this secret: `-` asks for it, and `None` draws it.
fn new_round(
    args: &NewArgs,
    secret: Option<&UserText>,
    app: &mut App,
) -> Result<Round<HotCold>, Error> {
    let (lang, level) = (app.lang(), args.level.get());
    match secret {
        None => args.secret.seed.draw(level),
        Some(text) if text.as_str() != "-" => {
            let secret = numbers::parse_secret(text, &level.range(), lang)?;
            Ok(Round::new(level, secret).map_err(|_| bad_secret_error(secret, level, lang))?)
        }
        Some(_) if args.level.level.is_some() => ask_secret(level, app),
        Some(_) => ask_secret_and_level(level, app).map_err(|error| match error {
            // Only a pipe gets this error, and it was not asked for the level.
            Error::Worded(error) if error.code == ErrorCode::OutOfRange => {
                let hint = error.hint + lang.pick(" Or add --level.", " Ou junte --nivel.");
                UserError { hint, ..error }.into()
            }
            error => error,
        }),
    }
}

/// Asks for the secret and then for the level. An empty answer chooses the `default` level.
pub fn ask_secret_and_level(default: Level, app: &mut App) -> Result<Round<HotCold>, Error> {
    let lang = app.lang();
    if !app.is_interactive() {
        app.prompter()?.skip_question();
        return ask_secret(default, app);
    }
    // The hardest level allows every secret that the others do.
    let secret = ask_secret(Level::Hard, app)?.secret;
    let question = say!(
        lang,
        "Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [{default}]: ",
        "Nível: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [{default}]: ",
        default = default.number(),
    );
    let names =
        EditorOptions::offering(Level::ALL.iter().map(|&level| ascii_name(level).into()).collect());
    let level = app.prompter()?.ask(&question, &names, parse_level)?.unwrap_or(default);
    if let Ok(round) = Round::new(level, secret) {
        return Ok(round);
    }
    // The guesser is watching, so nothing is said of a level that the secret would fit.
    app.console.warn(&numbers::range_hint(&level.range(), lang), lang);
    ask_secret(level, app)
}

fn ask_secret(level: Level, app: &mut App) -> Result<Round<HotCold>, Error> {
    let (lang, range) = (app.lang(), level.range());
    app.prompter()?.read_secret(&numbers::secret_prompt(&range, lang), |text| {
        numbers::round_with_secret(level, text, &range, lang)
    })
}
