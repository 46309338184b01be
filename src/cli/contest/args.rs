//! The options of `contest` that every game has, and their limits.

use std::time::Duration;

use clap::Args;

use super::bots::BotArgs;
use crate::cli::csv::CsvArg;
use crate::cli::names::translate;
use crate::cli::output::{Error, ErrorCode, Localized};
use crate::cli::parse::{Choices, ClampedInt, seed_from};
use crate::contest::{MAX_ROUNDS, Rounds, Secrets};
use crate::parallel::cores;
use crate::text::{Text, text};
use crate::{Game, Seed};

const MAX_JOBS: usize = 128;
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

const ROUNDS: Choices<Rounds> = Choices {
    parse: |text| match text.trim().to_lowercase().as_str() {
        "all" | "todos" | "todas" => Ok(Rounds::All),
        number => {
            let count = number.parse().map(|count: ClampedInt| Rounds::Count(count.to_usize()));
            count.map_err(|_| {
                Localized(text!("a whole number, or all", "um número inteiro, ou todos"))
            })
        }
    },
    listed: &[("all", Text::new("every secret once", "cada segredo uma vez"))],
};

#[derive(Args)]
pub struct ContestArgs {
    #[command(flatten)]
    pub bots: BotArgs,

    #[arg(
        long,
        value_name = "N",
        value_parser = ROUNDS,
        allow_negative_numbers = true,
        help = text!(
            "Up to 1000000, or all (default: every secret, or else 1000 of them)",
            "Até 1000000, ou todos (por omissão, cada segredo, ou então 1000 deles)",
        ),
    )]
    rounds: Option<Rounds>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "Draw the same secrets as the contest that showed this seed",
        "Sorteia os mesmos segredos que o torneio que mostrou esta semente",
    ))]
    seed: Option<ClampedInt>,

    #[arg(long, value_name = "K", requires = "seed", allow_negative_numbers = true, help = text!(
        "Replay only this round of the contest with that seed, and show all of it",
        "Repete só esta partida do torneio com essa semente, e mostra-a toda",
    ))]
    round: Option<ClampedInt>,

    #[arg(
        long,
        value_name = "SECONDS",
        value_parser = parse_seconds,
        allow_negative_numbers = true,
        help = text!(
            "The time for one round (default: 2, or 10 in Minesweeper)",
            "O tempo para uma partida (por omissão, 2, ou 10 nas Minas)",
        ),
    )]
    pub timeout: Option<f64>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "How many rounds run at once (default: one for each core)",
        "Quantas partidas correm ao mesmo tempo (por omissão, uma por núcleo)",
    ))]
    jobs: Option<ClampedInt>,

    #[command(flatten)]
    pub csv: CsvArg,
}

impl ContestArgs {
    pub fn seed(&self) -> Result<Seed, Error> {
        // A short seed is easy to type, and a spreadsheet keeps only 15 digits.
        self.seed.map_or_else(|| Ok(Seed::from(Seed::random().get() as u32)), seed_from)
    }

    /// The secrets to play. `all` lists those of these settings, unless they are too many.
    pub fn secrets<G: Game>(
        &self,
        settings: &G::Settings,
        all: Option<&[G::Secret]>,
        seed: Seed,
    ) -> Result<Secrets<G>, Error> {
        let secrets = Secrets::<G>::draw(settings, all, self.rounds, seed);
        let secrets = secrets.ok_or_else(|| rounds_error(self.rounds))?;
        let Some(number) = self.round.map(ClampedInt::to_usize) else { return Ok(secrets) };
        match number.checked_sub(1).and_then(|index| secrets.list.get(index)) {
            Some(secret) => Ok(Secrets::replay(number, secret.clone())),
            None => Err(limit_error("--round", "1".into(), secrets.list.len())),
        }
    }

    pub fn timeout(&self, default: Duration) -> Result<Duration, Error> {
        match self.timeout {
            None => Ok(default),
            Some(seconds) if (0.001..=MAX_TIMEOUT_SECONDS).contains(&seconds) => {
                Ok(Duration::from_secs_f64(seconds))
            }
            Some(_) => {
                let least = text!("0.001", "0,001");
                Err(limit_error("--timeout", least, MAX_TIMEOUT_SECONDS as usize))
            }
        }
    }

    pub fn jobs(&self) -> Result<usize, Error> {
        let jobs = self.jobs.map_or_else(|| cores().min(MAX_JOBS), ClampedInt::to_usize);
        let is_allowed = (1..=MAX_JOBS).contains(&jobs);
        is_allowed.then_some(jobs).ok_or_else(|| limit_error("--jobs", "1".into(), MAX_JOBS))
    }
}

/// Reads a time in seconds, with a decimal point or comma.
fn parse_seconds(text: &str) -> Result<f64, Localized> {
    let seconds = text.trim().replace(',', ".").parse();
    seconds.map_err(|_| Localized(text!("seconds, such as 2 or 0.5", "segundos, como 2 ou 0,5")))
}

fn limit_error(option: &str, least: Text, most: usize) -> Error {
    let option = translate(option);
    Error::new(
        ErrorCode::BadSettings,
        text!(
            "{option} is from {least} to {most}.",
            "{option} vai de {least} a {most}.",
            option,
            least
        ),
        text!("Choose another value, or leave it out.", "Escolha outro valor, ou retire-o."),
    )
}

/// The error for a value of `--rounds` that is past the limit.
fn rounds_error(rounds: Option<Rounds>) -> Error {
    let mut message = text!(
        "A contest has from 1 to {MAX_ROUNDS} rounds.",
        "Um torneio tem de 1 a {MAX_ROUNDS} partidas."
    );
    if matches!(rounds, Some(Rounds::All)) {
        message += text!(
            " The secrets of these settings cannot all be listed.",
            " Com estas definições, não é possível listar todos os segredos."
        );
    }
    let hint = text!(
        "Choose a number, as in --rounds 1000.",
        "Escolha um número, como em --partidas 1000."
    );
    Error::new(ErrorCode::BadSettings, message, hint)
}
