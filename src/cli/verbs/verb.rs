//! The verbs of a game that answer at once.

use clap::Subcommand;

use super::start::{New, Retry};
use super::{coaching, moves, show};
use crate::cli::app::App;
use crate::cli::front::{Action, Front};
use crate::cli::reply::Outcome;
use crate::cli::typed::natural;
use crate::cli::words::both;

#[derive(Subcommand)]
#[command(defer = true)]
pub(in crate::cli) enum Verb<G: Front> {
    #[command(name = G::NEW, aliases = G::NEW_ALIASES, about = G::NEW_HELP, after_help = G::NEW_EXAMPLES)]
    New(New<G>),

    #[command(flatten)]
    Own(G::Own),

    #[command(alias = "estado", about = both!(
        "Show the open round, or else the latest",
        "Mostra o jogo aberto, ou então o último",
    ))]
    Status,

    #[command(alias = "dica", about = both!(
        "Get the best move and why; the round becomes practice",
        "Dá a melhor jogada e a razão; o jogo passa a treino",
    ))]
    Hint(G::HintOptions),

    #[command(alias = "desfazer", about = both!(
        "Take back the last move; the round becomes practice",
        "Desfaz a última jogada; o jogo passa a treino",
    ))]
    Undo,

    #[command(alias = "desistir", about = both!(
        "End the open round, and show the secret",
        "Termina o jogo aberto, e mostra o segredo",
    ))]
    GiveUp,

    #[command(alias = "rever", after_help = "\n7", about = both!(
        "Go over a finished round, move by move",
        "Revê um jogo terminado, jogada a jogada",
    ))]
    Review {
        #[arg(value_parser = natural, help = both!(
            "Which round (default: the latest)",
            "Qual o jogo (por omissão, o último)",
        ))]
        id: Option<u64>,
    },

    #[command(alias = "repetir", after_help = "\n7", about = both!(
        "Practise against the secret of a finished round",
        "Treina com o segredo de um jogo terminado",
    ))]
    Retry(Retry),

    #[command(alias = "recordes", after_help = "\n--player Ana", about = both!(
        "Show the records, and who holds them",
        "Mostra os recordes, e quem os detém",
    ))]
    Records(G::Records),
}

impl<G: Front> Action for Verb<G> {
    fn run(&self, app: &mut App) -> Outcome {
        match self {
            Self::New(new) => new.run(app),
            Self::Own(own) => own.run(app),
            Self::Status => show::status::<G>(app),
            Self::Hint(hint) => hint.run(app),
            Self::Undo => moves::undo::<G>(app),
            Self::GiveUp => moves::give_up::<G>(app),
            Self::Review { id } => coaching::review::<G>(*id, app),
            Self::Retry(retry) => retry.run::<G>(app),
            Self::Records(records) => records.run(app),
        }
    }
}
