//! The arguments and moves of Higher or Lower.

use std::ops::RangeInclusive;

use clap::Args;

use crate::cli::app::App;
use crate::cli::failure::{Code, Failure, Told};
use crate::cli::front::{Front, NoOptions};
use crate::cli::games::guessing::ranges::{self, Ranges};
use crate::cli::games::guessing::text::bad_attempts;
use crate::cli::games::guessing::{Guess, Guessing};
use crate::cli::typed::{Typed, Whole};
use crate::cli::verbs::{Hint, Records, SeedOption, refused};
use crate::cli::words::both;
use crate::game::MAX_ATTEMPTS;
use crate::games::hilo::{BadMove, BadSettings, Hilo, Settings};
use crate::lang::{Lang, say};
use crate::round::{Round, View};

#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub(in crate::cli) struct Setup {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The smallest secret (default: 0)",
        "O menor segredo possível (por omissão, 0)",
    ))]
    min: Option<Whole>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The largest secret (default: 10)",
        "O maior segredo possível (por omissão, 10)",
    ))]
    max: Option<Whole>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The attempts allowed (default: 3)",
        "O número de tentativas (por omissão, 3)",
    ))]
    attempts: Option<Whole>,

    #[arg(long, help = both!("Say only right or wrong", "Diz apenas se está certo ou errado"))]
    no_clues: bool,

    #[command(flatten)]
    seed: SeedOption,

    #[arg(long, value_name = "N", allow_negative_numbers = true, conflicts_with = "seed", help = both!(
        "Choose the secret; - types it unseen",
        "Escolhe o segredo; com - escreve-se sem ser visto",
    ))]
    secret: Option<Typed>,
}

impl Setup {
    fn deal(&self, attempts: Option<u32>, app: &mut App) -> Result<Round<Hilo>, Failure> {
        let (lang, usual) = (app.voice.lang, Settings::default());
        let settings = Settings::new(
            self.min.map_or(usual.lowest(), Whole::int),
            self.max.map_or(usual.highest(), Whole::int),
            attempts.unwrap_or(usual.attempts()),
        );
        let settings =
            settings.map_err(|why| bad_settings(why, lang))?.with_no_clues(self.no_clues);
        let Some(secret) = &self.secret else { return Ok(self.seed.draw(settings, lang)?) };
        let secret = app.secret_or(
            secret,
            lang.pick("Secret number (hidden): ", "Número secreto (oculto): "),
        )?;
        let secret =
            ranges::number(&secret, lang.pick("The secret", "O segredo"), &whole(&settings), lang)?;
        Ok(Round::new(settings, secret)
            .map_err(|_| ranges::out_of_range(&whole(&settings), lang))?)
    }
}

impl Front for Hilo {
    const NEW_HELP: &'static str =
        both!("Start a round, with a drawn number", "Começa um jogo, com um número sorteado");
    const NEW_EXAMPLES: &'static str = "\n--min 1 --max 100 --attempts 7\n--attempts 1 --no-clues";

    type Setup = Setup;
    type NewOptions = NoOptions;
    type PlayOptions = NoOptions;
    type Own = Guess<Self>;
    type Records = Records<Self>;
    type HintOptions = Hint<Self>;

    fn deal(setup: &Setup, _: &NoOptions, app: &mut App) -> Result<Round<Self>, Failure> {
        setup.deal(setup.attempts.map(Whole::count), app)
    }

    fn deal_to_play(setup: &Setup, app: &mut App) -> Result<Round<Self>, Failure> {
        let question = app
            .voice
            .lang
            .pick("How many attempts (1–1000)? [3]: ", "Quantas tentativas (1–1000)? [3]: ");
        let attempts = match setup.attempts {
            Some(attempts) => Some(attempts.count()),
            None => app.ask(question, |answer| {
                let attempts = answer.parse().ok().filter(|n| (1..=MAX_ATTEMPTS).contains(n));
                attempts.ok_or(both!("a number from 1 to 1000", "um número de 1 a 1000"))
            })?,
        };
        setup.deal(attempts, app)
    }

    fn bare_move(line: Typed) -> Guess<Self> {
        line.into()
    }

    fn refusal(_: &BadMove, view: &View<Self>, lang: Lang) -> Told {
        ranges::out_of_range(&whole(view.settings()), lang)
    }

    fn offers(view: &View<Self>, _: &str, _: &[&str], typed: &str) -> Vec<String> {
        Ranges::from(view.known().possible()).offers(typed)
    }
}

impl Guessing for Hilo {
    const GUESS_EXAMPLE: &'static str = "5";

    fn attempts_left(view: &View<Self>) -> u32 {
        view.known().attempts_left()
    }

    fn guess(round: &mut Round<Self>, guess: &Typed, lang: Lang) -> Result<(), Told> {
        let guess =
            ranges::number(guess, &guess.to_string(), &whole(round.view().settings()), lang)?;
        round.play(guess).map(drop).map_err(|why| refused(&why, round.view(), lang))
    }
}

fn whole(settings: &Settings) -> RangeInclusive<i32> {
    settings.lowest()..=settings.highest()
}

fn bad_settings(why: BadSettings, lang: Lang) -> Told {
    let message = match why {
        BadSettings::Attempts => return bad_attempts(lang),
        BadSettings::MinAboveMax => {
            say!(lang, "The minimum is above the maximum.", "O mínimo é maior que o máximo.")
        }
        BadSettings::Range => say!(
            lang,
            "The range must be between -{limit} and {limit}.",
            "O intervalo tem de ficar entre -{limit} e {limit}.",
            limit = Settings::LIMIT,
        ),
    };
    Code::BadSettings.told(
        message,
        lang.pick(
            "Change --min or --max. They are 0 and 10 unless given.",
            "Mude --min ou --max. Por omissão, são 0 e 10.",
        ),
    )
}
