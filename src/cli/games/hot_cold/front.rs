//! The arguments and moves of Hot and Cold.

use clap::{Args, Subcommand};

use super::level;
use super::records::Records;
use super::stats::Stats;
use super::top::Top;
use crate::assignment;
use crate::cli::app::App;
use crate::cli::failure::{Code, Failure, Told};
use crate::cli::front::{Action, Front, NoOptions};
use crate::cli::games::guessing::ranges::{self, Ranges};
use crate::cli::games::guessing::{Guess, Guessing};
use crate::cli::reply::Outcome;
use crate::cli::typed::Typed;
use crate::cli::verbs::{Hint, SeedOption, refused};
use crate::cli::words::both;
use crate::games::hot_cold::{BadMove, HotCold, Level};
use crate::lang::{Lang, say};
use crate::round::{Round, View};

#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub(in crate::cli) struct Setup {
    #[arg(long, value_name = "LEVEL", value_parser = level::ONE, help = both!(
        "facil (1–100, the default), medio (1–500) or dificil (1–1000)",
        "facil (1–100, por omissão), medio (1–500) ou dificil (1–1000)",
    ))]
    level: Option<Level>,
    #[command(flatten)]
    seed: SeedOption,
}

#[derive(Args, Default)]
#[group(skip)]
pub(in crate::cli) struct Secret {
    #[arg(allow_negative_numbers = true, conflicts_with_all = ["random", "seed"], help = both!(
        "The secret. Leave it out to type it unseen",
        "O segredo. Omita-o para o escrever sem ser visto",
    ))]
    number: Option<Typed>,

    #[arg(long, conflicts_with = "seed", help = both!("Let the computer choose", "O computador escolhe"))]
    random: bool,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(in crate::cli) enum Own {
    #[command(flatten)]
    Guess(Guess<HotCold>),

    #[command(alias = "listar", after_help = "5\n3 --level medio", about = both!(
        "List the most tried numbers",
        "Lista os números mais tentados",
    ))]
    Top(Top),

    #[command(alias = "estatisticas", after_help = "--level facil", about = both!(
        "Show the mean, fewest and most attempts",
        "Mostra a média, o mínimo e o máximo de tentativas",
    ))]
    Stats(Stats),
}

impl Action for Own {
    fn run(&self, app: &mut App) -> Outcome {
        match self {
            Self::Guess(guess) => guess.run(app),
            Self::Top(top) => top.run(app),
            Self::Stats(stats) => stats.run(app),
        }
    }
}

impl Front for HotCold {
    const NEW_HELP: &'static str = both!(
        "Start a round: one player sets the number",
        "Começa um jogo: um jogador insere o número"
    );
    const NEW_EXAMPLES: &'static str = "--level medio\n--random --player Ana";
    const NEW_ALIASES: &'static [&'static str] = &["inserir", "new", "novo"];

    type Setup = Setup;
    type NewOptions = Secret;
    type PlayOptions = NoOptions;
    type Own = Own;
    type Records = Records;
    type HintOptions = Hint<Self>;

    fn deal(setup: &Setup, secret: &Secret, app: &mut App) -> Result<Round<Self>, Failure> {
        if secret.random || setup.seed.seed.is_some() {
            return Self::deal_to_play(setup, app);
        }
        let lang = app.voice.lang;
        let given = secret.number.clone().filter(|number| number.as_str() != "-");
        let is_prompted = given.is_none();
        let prompt = lang.pick("Secret number (hidden): ", "Número secreto (oculto): ");
        let typed = given.map_or_else(|| app.secret(prompt), Ok)?;
        let widest = 1..=setup.level.unwrap_or(Level::Hard).highest();
        let number = ranges::number(&typed, lang.pick("The secret", "O segredo"), &widest, lang)?;

        let mut level = setup.level;
        if is_prompted && level.is_none() {
            let question = lang.pick(
                "Level: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: ",
                "Nível: 1 fácil (1–100), 2 médio (1–500), 3 difícil (1–1000) [1]: ",
            );
            level = app.ask(question, level::parse)?;
        }
        let level = level.unwrap_or(Level::Easy);
        Ok(Round::new(level, number).map_err(|_| misfit(number, level, lang))?)
    }

    fn deal_to_play(setup: &Setup, app: &mut App) -> Result<Round<Self>, Failure> {
        Ok(setup.seed.draw(setup.level.unwrap_or(Level::Easy), app.voice.lang)?)
    }

    fn bare_move(line: Typed) -> Own {
        Own::Guess(line.into())
    }

    fn refusal(_: &BadMove, view: &View<Self>, lang: Lang) -> Told {
        ranges::out_of_range(&(1..=view.settings().highest()), lang)
    }

    fn offers(view: &View<Self>, _: &str, _: &[&str], typed: &str) -> Vec<String> {
        Ranges::from(view.known().possible()).offers(typed)
    }
}

impl Guessing for HotCold {
    const GUESS_EXAMPLE: &'static str = "50";

    fn attempts_left(view: &View<Self>) -> u32 {
        view.known().attempts_left()
    }

    fn guess(round: &mut Round<Self>, guess: &Typed, lang: Lang) -> Result<(), Told> {
        let whole = 1..=round.view().settings().highest();
        let guess = ranges::number(guess, &guess.to_string(), &whole, lang)?;
        assignment::play(round, [guess]).map(drop).map_err(|why| refused(&why, round.view(), lang))
    }
}

/// Refuses a secret without repeating it, for it may have been typed unseen.
fn misfit(number: i32, level: Level, lang: Lang) -> Told {
    let refusal = ranges::out_of_range(&(1..=level.highest()), lang);
    let Some(fitting) = Level::ALL.iter().find(|level| (1..=level.highest()).contains(&number))
    else {
        return refusal;
    };
    let (name, highest, fits, key) =
        (level.name(), level.highest(), fitting.name(), level::key(*fitting));
    Code::OutOfRange.told(
        say!(
            lang,
            "The secret is too big for {name} (1–{highest}). It fits {fits}.",
            "O segredo é demasiado grande para o nível {name} (1–{highest}). Cabe no {fits}.",
        ),
        say!(
            lang,
            "To play that level: quente set-secret --level {key}",
            "Para jogar nesse nível: quente set-secret --level {key}"
        ),
    )
}
