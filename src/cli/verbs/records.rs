//! `records`, for the games that keep one record for each set of settings.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use clap::Args;
use serde::Serialize;

use crate::cli::app::App;
use crate::cli::failure::Told;
use crate::cli::front::{Action, Front, Prose, Shown, command};
use crate::cli::paint::{STRONG, indent, paint, paragraphs};
use crate::cli::reply::{Outcome, keyed};
use crate::cli::typed::Typed;
use crate::cli::words::{both, in_lang};
use crate::game::Status;
use crate::lang::Lang;
use crate::store::SavedAs;
use crate::table::{Table, sanitize};

#[derive(Args, Default)]
#[group(skip)]
pub(in crate::cli) struct PlayerFilter {
    #[arg(long, value_name = "NAME", help = both!("Only this player's rounds", "Só os jogos deste jogador"))]
    player: Option<Typed>,
}

impl PlayerFilter {
    pub(in crate::cli) fn name(&self, lang: Lang) -> Result<Option<String>, Told> {
        self.player.as_ref().map(|name| name.name(lang)).transpose()
    }
}

/// What a finished round adds to the records.
pub(in crate::cli) struct Finished {
    pub(in crate::cli) won: bool,
    /// `None` unless it is a win that counts.
    score: Option<u64>,
}

impl Finished {
    pub(in crate::cli) fn of<G: Prose>(shown: &Shown<G>) -> Self {
        let won = shown.view.status() == Status::Won;
        Self { won, score: G::score(shown).filter(|_| won && !shown.view.is_practice()) }
    }
}

/// The rounds of one set of settings, added up.
#[derive(Default, Serialize)]
pub(in crate::cli) struct Standing {
    played: u64,
    won: u64,
    best: Option<u64>,
    /// The first to reach `best`.
    pub(in crate::cli) holder: Option<String>,
    mean: Option<f64>,
    #[serde(skip)]
    scored: u64,
    #[serde(skip)]
    total: f64,
}

impl Standing {
    pub(in crate::cli) fn add(&mut self, round: &Finished, player: Option<&str>) {
        self.played += 1;
        self.won += u64::from(round.won);
        let Some(score) = round.score else { return };
        if self.best.is_none_or(|best| score < best) {
            (self.best, self.holder) = (Some(score), player.map(Into::into));
        }
        self.scored += 1;
        self.total += score as f64;
        self.mean = Some(self.total / self.scored as f64);
    }
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Records<G: Front> {
    #[command(flatten)]
    filter: PlayerFilter,
    #[arg(skip)]
    game: PhantomData<G>,
}

impl<G: Front> Action for Records<G> {
    fn run(&self, app: &mut App) -> Outcome {
        #[derive(Serialize)]
        struct Row<'a, Settings> {
            settings: Settings,
            #[serde(flatten)]
            standing: &'a Standing,
        }

        let player = self.filter.name(app.voice.lang)?;
        let standings = app.store.read(|transaction| {
            let mut standings = BTreeMap::<G::Settings, Standing>::new();
            transaction.history().for_each_round::<G>(|kept| {
                if kept.meta.matches_player(player.as_deref()) {
                    let standing = standings.entry(*kept.round.view().settings()).or_default();
                    standing.add(&Finished::of(&Shown::from(kept)), kept.meta.player.as_deref());
                }
            })?;
            Ok(standings)
        })?;
        let row = |(settings, standing)| Row {
            settings: G::SavedSettings::from_value(settings),
            standing,
        };
        let json = || keyed("records", standings.iter().map(row).collect::<Vec<_>>());
        Ok(app.voice.reply(json, |lang| text::<G>(&standings, lang)).then(command::<G>(G::NEW)))
    }
}

fn text<G: Prose>(standings: &BTreeMap<G::Settings, Standing>, lang: Lang) -> String {
    let title = paint(STRONG, in_lang(G::TITLE, lang));
    if standings.is_empty() {
        return format!("{title}: {}.", lang.pick("not played yet", "ainda não foi jogado"));
    }
    // Settings and a name can each take half a line, so a set of settings gets a block.
    let block = |(settings, standing): (&G::Settings, &Standing)| {
        let mut record = match (standing.best, standing.won) {
            (Some(best), _) => G::score_text(best, lang),
            (None, 0) => lang.pick("nobody won", "ninguém ganhou").into(),
            (None, _) => lang.pick("practice only", "só treino").into(),
        };
        record.extend(standing.holder.as_deref().map(|name| format!(" ({})", sanitize(name, 30))));
        let mut table = Table::new(">>><");
        table.row(
            lang.pick(
                ["Played", "Won", "Mean", "Record"],
                ["Nº Jogos", "Ganhos", "Média", "Record"],
            ),
        );
        table.row([
            standing.played.to_string(),
            standing.won.to_string(),
            lang.decimal(standing.mean),
            record,
        ]);
        format!("{}\n{}", G::settings_text(settings, lang), indent(table))
    };
    paragraphs([title, standings.iter().map(block).collect::<Vec<_>>().join("\n\n")])
}
