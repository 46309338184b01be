//! `new` and `retry`: the verbs that open a round.

use std::rc::Rc;

use clap::Args;
use jiff::Timestamp;

use super::show::{Event, move_command, no_finished_round, show};
use crate::cli::app::App;
use crate::cli::failure::{Code, Failure, Told};
use crate::cli::front::{Action, Front, command};
use crate::cli::paint::paragraphs;
use crate::cli::reply::Outcome;
use crate::cli::system;
use crate::cli::typed::{Typed, Whole, natural};
use crate::cli::words::{both, in_lang};
use crate::game::Game;
use crate::lang::{Lang, say};
use crate::rng::Seed;
use crate::round::Round;
use crate::store::{StoredRound, Transaction};

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct New<G: Front> {
    #[command(flatten)]
    setup: G::Setup,
    #[command(flatten)]
    options: G::NewOptions,
    #[command(flatten)]
    entry: Entry,
}

impl<G: Front> Default for New<G> {
    fn default() -> Self {
        Self { setup: Default::default(), options: Default::default(), entry: Entry::default() }
    }
}

impl<G: Front> Action for New<G> {
    fn run(&self, app: &mut App) -> Outcome {
        self.entry.open(app, |app| Ok((G::deal(&self.setup, &self.options, app)?, None)))
    }
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Retry {
    #[arg(value_parser = natural, help = both!(
        "Which round (default: the latest)",
        "Qual o jogo (por omissão, o último)",
    ))]
    id: Option<u64>,
    #[command(flatten)]
    entry: Entry,
}

impl Retry {
    pub(super) fn run<G: Front>(&self, app: &mut App) -> Outcome {
        self.entry.open(app, |app| {
            let kept = app.store.read(|transaction| transaction.finished_round::<G>(self.id))?;
            let kept = kept.ok_or_else(|| no_finished_round::<G>(self.id, app.voice.lang))?;
            Ok((kept.round.retry(), kept.meta.player.clone()))
        })
    }
}

// Who plays a new round, and whether it may push an open one aside.
#[derive(Args, Default)]
#[group(skip)]
pub(super) struct Entry {
    #[arg(long, value_name = "NAME", help = both!("Who guesses", "Quem adivinha"))]
    pub(super) player: Option<Typed>,

    #[arg(long, help = both!("Give up the open round first", "Desiste primeiro do jogo aberto"))]
    pub(super) force: bool,
}

impl Entry {
    /// Opens the round that `deal` makes. It may name a player to fall back on.
    pub(super) fn open<G: Front>(
        &self,
        app: &mut App,
        deal: impl FnOnce(&mut App) -> Result<(Round<G>, Option<String>), Failure>,
    ) -> Outcome {
        let lang = app.voice.lang;
        let player =
            self.player.clone().or_else(|| system::variable("QUENTE_PLAYER").map(Typed::from));
        let player = player.map(|name| name.name(lang)).transpose()?;
        if app.can_ask() {
            // Nobody should type a secret only to be refused.
            self.admit(app.store.read(Transaction::open_round::<G>)?, lang)?;
        }
        let (round, fallback) = deal(app)?;
        let player = player.or(fallback);
        let (old, kept) = app.store.write(|transaction| {
            self.admit(transaction.open_round::<G>()?, lang)?;
            let old = abandon::<G>(transaction)?;
            Ok::<_, Failure>((
                old,
                transaction.start_round(round.clone(), player.clone(), Timestamp::now())?,
            ))
        })?;
        let mut reply = show(&kept, Event::Started, app.voice);
        if let Some(old) = old.filter(|old| old.meta.ended.is_some() && !app.voice.json) {
            let note =
                say!(lang, "Round {id} is given up.", "Desistiu do jogo {id}.", id = old.meta.id);
            reply.body = paragraphs([note, reply.body]);
        }
        Ok(reply)
    }

    fn admit<G: Front>(&self, open: Option<Rc<StoredRound<G>>>, lang: Lang) -> Result<(), Told> {
        if self.force || open.is_none_or(|open| open.round.view().turns().is_empty()) {
            return Ok(());
        }
        let (game, go_on, give_up) =
            (in_lang(G::TITLE, lang), move_command::<G>(lang), command::<G>("give-up"));
        Err(Code::RoundOpen.told(
            say!(lang, "A round of {game} is still open.", "Ainda há um jogo de {game} aberto."),
            say!(
                lang,
                "Go on with {go_on}, end it with {give_up}, or add --force.",
                "Continue com {go_on}, termine-o com {give_up}, ou junte --force.",
            ),
        ))
    }
}

/// Gives up the open round, if any. One without moves is dropped, as if never started.
pub(super) fn abandon<G: Front>(
    transaction: &mut Transaction,
) -> Result<Option<Rc<StoredRound<G>>>, Failure> {
    let Some(mut kept) = transaction.open_round::<G>()? else { return Ok(None) };
    if kept.round.view().turns().is_empty() {
        transaction.discard_round::<G>();
        Rc::make_mut(&mut kept).round.give_up();
        return Ok(Some(kept));
    }
    let give_up = |round: &mut Round<G>| {
        round.give_up();
        Ok::<_, Failure>(())
    };
    Ok(transaction.update_round(Timestamp::now(), give_up)?.map(|(kept, ())| kept))
}

#[derive(Args, Default, PartialEq)]
#[group(skip)]
pub(in crate::cli) struct SeedOption {
    #[arg(long, value_name = "N", allow_negative_numbers = true, help = both!(
        "Draw the secret that this seed names, for practice",
        "Sorteia o segredo desta semente, para treino",
    ))]
    pub(in crate::cli) seed: Option<Whole>,
}

impl SeedOption {
    /// A round with a drawn secret. It is practice if the user chose the seed.
    pub(in crate::cli) fn draw<G: Game>(
        &self,
        settings: G::Settings,
        lang: Lang,
    ) -> Result<Round<G>, Told> {
        let Some(Whole(number)) = self.seed else {
            return Ok(Round::drawn(settings, system::random_seed()));
        };
        let seed = number.try_into().ok().and_then(Seed::new).ok_or_else(|| {
            Code::BadSettings.told(
                say!(
                    lang,
                    "A seed is from 0 to {most}.",
                    "Uma semente vai de 0 a {most}.",
                    most = Seed::MAX
                ),
                lang.pick(
                    "Choose another, or leave --seed out.",
                    "Escolha outra, ou retire --seed.",
                ),
            )
        })?;
        let mut round = Round::drawn(settings, seed);
        round.mark_practice();
        Ok(round)
    }
}
