//! The arguments and moves of Mastermind.

use clap::Args;

use super::text::shape;
use crate::cli::app::App;
use crate::cli::failure::{Code, Failure, Told};
use crate::cli::front::{Front, NoOptions};
use crate::cli::games::guessing::text::bad_attempts;
use crate::cli::games::guessing::{Guess, Guessing, spread};
use crate::cli::typed::{Typed, Whole};
use crate::cli::verbs::{Hint, Records, SeedOption, refused};
use crate::cli::words::both;
use crate::games::mastermind::{BadMove, BadSettings, Mastermind, Settings};
use crate::lang::{Lang, say};
use crate::round::{Round, View};

#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub(in crate::cli) struct Setup {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The length of the code (default: 4)",
        "O comprimento do código (por omissão, 4)",
    ))]
    digits: Option<Whole>,

    #[arg(long, help = both!("Let the secret repeat a digit", "O segredo pode repetir algarismos"))]
    repeats: bool,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "Use the digits from 0 to N-1 (default: 10)",
        "Usa os algarismos de 0 a N-1 (por omissão, 10)",
    ))]
    symbols: Option<Whole>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "The attempts allowed (default: 10)",
        "O número de tentativas (por omissão, 10)",
    ))]
    attempts: Option<Whole>,

    #[command(flatten)]
    seed: SeedOption,

    #[arg(long, value_name = "CODE", conflicts_with = "seed", help = both!(
        "Choose the secret; - types it unseen",
        "Escolhe o segredo; com - escreve-se sem ser visto",
    ))]
    secret: Option<Typed>,
}

impl Front for Mastermind {
    const NEW_HELP: &'static str =
        both!("Start a round, with a drawn code", "Começa um jogo, com um código sorteado");
    const NEW_EXAMPLES: &'static str = "\n--digits 4 --symbols 6 --repeats";

    type Setup = Setup;
    type NewOptions = NoOptions;
    type PlayOptions = NoOptions;
    type Own = Guess<Self>;
    type Records = Records<Self>;
    type HintOptions = Hint<Self>;

    fn deal_to_play(setup: &Setup, app: &mut App) -> Result<Round<Self>, Failure> {
        let (lang, usual) = (app.voice.lang, Settings::default());
        let settings = Settings::new(
            setup.digits.map_or(usual.digits(), |digits| digits.count() as usize),
            setup.symbols.map_or(usual.symbols(), |symbols| symbols.count() as usize),
            setup.repeats,
            setup.attempts.map_or(usual.attempts(), Whole::count),
        );
        let settings = settings.map_err(|why| bad_settings(why, lang))?;
        let Some(secret) = &setup.secret else { return Ok(setup.seed.draw(settings, lang)?) };
        let secret = app
            .secret_or(secret, lang.pick("Secret code (hidden): ", "Código secreto (oculto): "))?;
        let round = secret.as_str().parse().and_then(|secret| Round::new(settings, secret));
        let what = lang.pick("The secret", "O segredo");
        Ok(round.map_err(|why| bad_code(why, what, Code::BadSettings, &settings, lang))?)
    }

    fn bare_move(line: Typed) -> Guess<Self> {
        line.into()
    }

    fn refusal(why: &BadMove, view: &View<Self>, lang: Lang) -> Told {
        bad_code(*why, lang.pick("The guess", "O palpite"), Code::BadMove, view.settings(), lang)
    }

    fn offers(view: &View<Self>, _: &str, _: &[&str], typed: &str) -> Vec<String> {
        let codes = view.known().starting_with(view.settings(), typed);
        spread(codes.len() as i64).map(|place| codes[place as usize].to_string()).collect()
    }
}

impl Guessing for Mastermind {
    const GUESS_EXAMPLE: &'static str = "0123";
    const GUESS_NAME: &'static str = "CODE";

    fn attempts_left(view: &View<Self>) -> u32 {
        view.known().attempts_left()
    }

    fn guess(round: &mut Round<Self>, guess: &Typed, lang: Lang) -> Result<(), Told> {
        let settings = *round.view().settings();
        let code = guess.as_str().parse();
        let code =
            code.map_err(|why| bad_code(why, &guess.to_string(), Code::BadMove, &settings, lang))?;
        round.play(code).map(drop).map_err(|why| refused(&why, round.view(), lang))
    }
}

/// Refuses a guess or a secret, which the message calls `what`.
fn bad_code(why: BadMove, what: &str, malformed: Code, settings: &Settings, lang: Lang) -> Told {
    let hint = say!(lang, "Type {shape}.", "Escreva {shape}.", shape = shape(settings, lang));
    match why {
        BadMove::NotDigits => malformed.told(
            say!(lang, "{what} is not made of digits.", "{what} não tem só algarismos."),
            hint,
        ),
        BadMove::WrongLength => malformed.told(
            say!(
                lang,
                "{what} has the wrong number of digits.",
                "{what} não tem o número certo de algarismos."
            ),
            hint,
        ),
        BadMove::OutOfRange => Code::OutOfRange.told(
            say!(
                lang,
                "{what} has a digit above {last}.",
                "{what} tem um algarismo acima de {last}.",
                last = settings.symbols() - 1
            ),
            hint,
        ),
        BadMove::Repeats => malformed.told(
            say!(lang, "{what} repeats a digit.", "{what} repete um algarismo."),
            lang.pick("Choose another, or add --repeats.", "Escolha outro, ou junte --repeats."),
        ),
    }
}

fn bad_settings(why: BadSettings, lang: Lang) -> Told {
    let told = |english: [&str; 2], portuguese| {
        let [message, hint] = lang.pick(english, portuguese);
        Code::BadSettings.told(message, hint)
    };
    match why {
        BadSettings::Attempts => bad_attempts(lang),
        BadSettings::Digits => told(
            ["A code has 1 to 10 digits.", "Change --digits."],
            ["Um código tem de 1 a 10 algarismos.", "Mude --digits."],
        ),
        BadSettings::Symbols => told(
            ["There are 2 to 10 symbols.", "Change --symbols."],
            ["Há de 2 a 10 símbolos.", "Mude --symbols."],
        ),
        BadSettings::TooFewSymbols => told(
            [
                "Without repeats, a code cannot have more digits than there are symbols.",
                "Add --repeats, or change --digits or --symbols.",
            ],
            [
                "Sem repetição, um código não pode ter mais algarismos do que há símbolos.",
                "Junte --repeats, ou mude --digits ou --symbols.",
            ],
        ),
    }
}
