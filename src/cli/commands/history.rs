//! `history`: the finished rounds of every game.

use std::ops::ControlFlow;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use jiff::tz::TimeZone;

use crate::cli::any_game::{AnyGame, Summary};
use crate::cli::app::App;
use crate::cli::failure::Failure;
use crate::cli::front::Action;
use crate::cli::games::{self, GAMES};
use crate::cli::paint::{FAINT, STRONG, paint};
use crate::cli::reply::{Outcome, keyed};
use crate::cli::typed::natural;
use crate::cli::verbs::PlayerFilter;
use crate::cli::words::both;
use crate::lang::Lang;
use crate::store::{Envelope, Flaw};
use crate::table::{Table, sanitize};

const LIMIT: u64 = 20;

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct History {
    #[arg(
        long,
        value_name = "GAME",
        value_parser = PossibleValuesParser::new(GAMES.map(|game| PossibleValue::new(game.kind.name).help(game.title))),
        help = both!(
            "Only this game, such as hot-cold or mines",
            "Só este jogo, como hot-cold ou mines",
        ),
    )]
    game: Option<String>,

    #[arg(long, value_name = "N", value_parser = natural, help = both!(
        "How many of the latest (default: 20)",
        "Quantos dos mais recentes (por omissão, 20)",
    ))]
    limit: Option<u64>,

    #[arg(long, conflicts_with = "limit", help = both!("Every round", "Todos os jogos"))]
    all: bool,

    #[command(flatten)]
    filter: PlayerFilter,
}

impl Action for History {
    fn run(&self, app: &mut App) -> Outcome {
        let voice = app.voice;
        // A round is read into the one form that the voice wants.
        let (mut rounds, mut summaries) = (Vec::new(), Vec::new());
        if voice.json {
            rounds = self.latest(app, |game, line| (game.json)(line))?;
        } else {
            summaries = self.latest(app, |game, line| {
                Ok((game.kind.name, (game.summary)(line, voice.lang)?))
            })?;
        }
        Ok(voice.reply(|| keyed("rounds", rounds), |lang| text(&summaries, lang)))
    }
}

impl History {
    /// The rounds asked for, oldest first.
    fn latest<T>(
        &self,
        app: &mut App,
        read: impl Fn(AnyGame, &Envelope) -> Result<T, Flaw>,
    ) -> Result<Vec<T>, Failure> {
        let player = self.filter.name(app.voice.lang)?;
        let limit = if self.all { u64::MAX } else { self.limit.unwrap_or(LIMIT) };
        Ok(app.store.read(|transaction| {
            let mut rounds = Vec::new();
            transaction.history().for_each_newest_first(|line| {
                if rounds.len() as u64 == limit {
                    return Ok(ControlFlow::Break(()));
                }
                let line = line?;
                if line.meta().matches_player(player.as_deref())
                    && self.game.as_ref().is_none_or(|game| *game == line.game)
                {
                    rounds.push(read(games::named(&line.game).ok_or(Flaw::UnknownGame)?, &line)?);
                }
                Ok(ControlFlow::Continue(()))
            })?;
            rounds.reverse();
            Ok(rounds)
        })?)
    }
}

fn text(rounds: &[(&str, Summary)], lang: Lang) -> String {
    if rounds.is_empty() {
        return lang
            .pick("There are no finished rounds to list.", "Não há jogos terminados para listar.")
            .into();
    }
    let zone = TimeZone::system();
    let mut table = Table::new("><<<<<");
    let titles = lang.pick(
        ["Id", "Started", "Game", "", "Result", "Player"],
        ["Id", "Início", "Jogo", "", "Resultado", "Jogador"],
    );
    table.row(titles.map(|title| paint(STRONG, title)));
    for (game, Summary { meta, settings, result }) in rounds {
        let started = zone.to_datetime(meta.started).strftime("%Y-%m-%d %H:%M").to_string();
        let player = sanitize(meta.player.as_deref().unwrap_or_default(), 12);
        table.row([
            meta.id.to_string(),
            started,
            (*game).into(),
            sanitize(settings, 12),
            result.clone(),
            player,
        ]);
    }
    let has_practice = rounds.iter().any(|(_, round)| round.result.ends_with('*'));
    let key =
        has_practice.then(|| format!("\n{}", paint(FAINT, lang.pick("* practice", "* treino"))));
    format!("{table}{}", key.unwrap_or_default())
}
