//! The options of `contest` that every game has, and their limits.

pub mod bots;
mod class;
mod command;

use std::time::Duration;

use clap::Args;

use super::referee::rounds::{MAX_ROUNDS, Rounds, Secrets, round_count};
use super::time_limits::{GUESSING_SECONDS, MAX_SECONDS, MINES_SECONDS};
use crate::cli::args::{Choices, ClampedInt, seed_from};
use crate::cli::output::csv::CsvArg;
use crate::cli::output::{Error, ErrorCode, Localized};
use crate::text::{Text, text};
use crate::{Game, Seed};
use bots::{BotArgs, limit_error};

const MAX_JOBS: usize = 128;
/// The seed of a contest that plays every secret, unless another is given.
const USUAL_SEED: u32 = 0;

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
    listed: &[("all", Text::new("every secret once", "uma partida por segredo"))],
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
            "Até 1000000, ou todos (por omissão, todos os segredos ou, se forem demasiados, 1000)",
        ),
    )]
    rounds: Option<Rounds>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "Draw the same secrets as the contest that showed this seed",
        "Sorteia os mesmos segredos do torneio que teve esta semente",
    ))]
    seed: Option<ClampedInt>,

    #[arg(long, value_name = "K", requires = "seed", allow_negative_numbers = true, help = text!(
        "Replay only this round of the contest with that seed, and show all of it",
        "Repete só esta partida do torneio com essa semente e mostra todas as jogadas",
    ))]
    round: Option<ClampedInt>,

    #[arg(
        long,
        value_name = "SECONDS",
        value_parser = parse_seconds,
        allow_negative_numbers = true,
        help = text!(
            "The time for one round (default: {GUESSING_SECONDS}, or {MINES_SECONDS} in \
             Minesweeper)",
            "O tempo máximo por partida (por omissão, {GUESSING_SECONDS}, ou {MINES_SECONDS} nas \
             Minas)",
        ),
    )]
    pub timeout: Option<f64>,

    #[arg(long, value_name = "N", allow_negative_numbers = true, help = text!(
        "How many rounds run at once (default: one for each core, or 1 for a command)",
        "Quantas partidas correm ao mesmo tempo (por omissão, uma por núcleo, ou 1 se for um \
         comando)",
    ))]
    jobs: Option<ClampedInt>,

    #[command(flatten)]
    pub csv: CsvArg,
}

impl ContestArgs {
    pub fn has_seed(&self) -> bool {
        self.seed.is_some()
    }

    /// The secrets to play, and the seed that drew them. `all` lists those of these settings, unless
    /// they are too many.
    pub fn secrets<G: Game>(
        &self,
        settings: &G::Settings,
        all: Option<&[G::Secret]>,
        chosen: Option<&G::Secret>,
    ) -> Result<(Secrets<G>, Seed), Error> {
        let given = self.seed.map(seed_from).transpose()?;
        if let Some(secret) = chosen {
            return Ok((Secrets::replay(1, secret.clone()), given.unwrap_or(USUAL_SEED.into())));
        }
        let count = round_count(self.rounds, all.map(<[_]>::len));
        let count = count.ok_or_else(|| rounds_error(self.rounds))?;
        let seed = match given {
            Some(seed) => seed,
            None if all.is_some_and(|all| count % all.len() == 0) => USUAL_SEED.into(),
            None if self.bots.only.is_some() => return Err(only_without_seed_error()),
            // A short seed is easy to type, and a spreadsheet keeps only 15 digits.
            None => Seed::from(Seed::random().get() as u32),
        };
        let secrets = Secrets::<G>::draw(settings, all, count, seed);
        let Some(number) = self.round.map(ClampedInt::to_usize) else { return Ok((secrets, seed)) };
        match number.checked_sub(1).and_then(|index| secrets.list.get(index)) {
            Some(secret) => Ok((Secrets::replay(number, secret.clone()), seed)),
            None => Err(limit_error("--round", "1".into(), count)),
        }
    }

    pub fn timeout(&self, default_seconds: u64) -> Result<Duration, Error> {
        match self.timeout {
            None => Ok(Duration::from_secs(default_seconds)),
            Some(seconds) if (0.001..=MAX_SECONDS as f64).contains(&seconds) => {
                Ok(Duration::from_secs_f64(seconds))
            }
            Some(_) => {
                let least = text!("0.001", "0,001");
                Err(limit_error("--timeout", least, MAX_SECONDS as usize))
            }
        }
    }

    pub fn jobs(&self) -> Result<Option<usize>, Error> {
        match self.jobs.map(ClampedInt::to_usize) {
            jobs @ (None | Some(1..=MAX_JOBS)) => Ok(jobs),
            Some(_) => Err(limit_error("--jobs", "1".into(), MAX_JOBS)),
        }
    }
}

fn only_without_seed_error() -> Error {
    Error::new(
        ErrorCode::Usage,
        text!(
            "The secrets are a sample, so --only needs the --seed that the class had.",
            "Os segredos são uma amostra, por isso --apenas precisa da --semente usada para a \
             turma."
        ),
        text!(
            "It is in the column seed of the marks, and at the end of the ranking.",
            "Encontra-a na coluna seed das notas e no fim da classificação."
        ),
    )
}

/// Reads a time in seconds, with a decimal point or comma.
fn parse_seconds(text: &str) -> Result<f64, Localized> {
    let seconds = text.trim().replace(',', ".").parse();
    seconds.map_err(|_| Localized(text!("seconds, such as 2 or 0.5", "segundos, como 2 ou 0,5")))
}

/// The error for a value of `--rounds` that is past the limit.
fn rounds_error(rounds: Option<Rounds>) -> Error {
    let mut message = text!(
        "A contest has from 1 to {MAX_ROUNDS} rounds.",
        "Um torneio tem de ter entre 1 e {MAX_ROUNDS} partidas."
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
