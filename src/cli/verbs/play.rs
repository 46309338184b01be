//! `play`: a loop that gives each line to the game's verbs.

use clap::{Args, FromArgMatches, Subcommand};

use super::show::{self, move_command};
use super::start::Entry;
use super::verb::Verb;
use crate::cli::app::App;
use crate::cli::failure::Code;
use crate::cli::front::{Action, Front};
use crate::cli::paint::{FAINT, STRONG, paint};
use crate::cli::reply::{Outcome, Reply, keyed};
use crate::cli::typed::Typed;
use crate::cli::usage;
use crate::cli::words::{both, in_lang};
use crate::game::Status;
use crate::lang::{Lang, say};
use crate::store::Transaction;

#[derive(Subcommand)]
#[command(defer = true)]
pub(in crate::cli) enum GameCommand<G: Front> {
    #[command(flatten)]
    Verb(Verb<G>),

    #[command(alias = "jogar", about = both!(
        "Play move after move, in the open round or a new one",
        "Joga de seguida, no jogo aberto ou num novo",
    ))]
    Play(Play<G>),
}

impl<G: Front> Action for GameCommand<G> {
    fn run(&self, app: &mut App) -> Outcome {
        match self {
            Self::Verb(verb) => verb.run(app),
            Self::Play(play) => play.run(app),
        }
    }
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Play<G: Front> {
    #[command(flatten)]
    setup: G::Setup,
    #[command(flatten)]
    options: G::PlayOptions,
    #[command(flatten)]
    entry: Entry,
}

impl<G: Front> Default for Play<G> {
    fn default() -> Self {
        Self { setup: Default::default(), options: Default::default(), entry: Entry::default() }
    }
}

impl<G: Front> Action for Play<G> {
    fn run(&self, app: &mut App) -> Outcome {
        app.input()?;
        let opening = self.start(app)?;
        self.go_on(opening, app)
    }
}

impl<G: Front> Play<G> {
    /// Plays the open round, which `opening` shows.
    pub(in crate::cli) fn go_on(&self, opening: Reply, app: &mut App) -> Outcome {
        app.commit()?;
        if app.store.read(Transaction::open_round::<G>)?.is_none() {
            // The move that came with the settings has ended the round.
            let status = show::current::<G>(app)?.round.view().status();
            return Ok(opening.with_status(status));
        }
        if let Some(outcome) = G::play_otherwise(&self.options, app) {
            return outcome;
        }
        if !app.voice.json {
            let guide = guide::<G>(app.voice.lang);
            let body = format!("{}\n\n{}", opening.body, paint(FAINT, guide));
            let _ = app.answer(Ok(Reply { body, ..Reply::default() }));
        } else if app.input()?.is_begun {
            // The secret was a line of the input, and so gets its answer.
            let _ = app.answer(Ok(opening));
        }
        by_lines::<G>(app)
    }

    /// Starts a round if there is none to go on with.
    fn start(&self, app: &mut App) -> Outcome {
        if self.entry.force || app.store.read(Transaction::open_round::<G>)?.is_none() {
            return self.entry.open(app, |app| Ok((G::deal_to_play(&self.setup, app)?, None)));
        }
        if self.setup != G::Setup::default() || self.entry.player.is_some() {
            app.warn(app.voice.lang.pick(
                "The open round goes on as it was set up. To start another, add --force.",
                "O jogo aberto continua como estava. Para começar outro, junte --force.",
            ));
        }
        show::status::<G>(app)
    }
}

fn by_lines<G: Front>(app: &mut App) -> Outcome {
    let lang = app.voice.lang;
    let mut parser =
        Verb::<G>::augment_subcommands(clap::Command::new("quente").no_binary_name(true));
    while !app.console.is_broken() {
        let outcome = match app.line(&paint(STRONG, "> "))? {
            None => break,
            Some(Err(long)) => Err(long.told(Code::BadMove, lang).into()),
            Some(Ok(line)) if matches!(line.as_str(), "quit" | "sair" | "q") => {
                return leave::<G>(app, true);
            }
            Some(Ok(line)) => {
                let input = app.take_input()?;
                let outcome = run_line::<G>(line, &mut parser, app);
                app.input = Some(input);
                outcome
            }
        };
        match app.answer_in_loop(outcome) {
            Ok(status @ Some(Status::Won | Status::Lost | Status::GivenUp)) => {
                return Ok(Reply { status, ..Reply::default() });
            }
            // The round was ended from elsewhere, or the files are in trouble.
            Err(code)
                if code.is_about_files()
                    || app.store.read(Transaction::open_round::<G>)?.is_none() =>
            {
                return Ok(Reply::failed(code));
            }
            _ => {}
        }
    }
    leave::<G>(app, false)
}

fn run_line<G: Front>(line: Typed, parser: &mut clap::Command, app: &mut App) -> Outcome {
    let lang = app.voice.lang;
    let first = line.as_str().split_whitespace().next().unwrap_or_default();
    if matches!(first, "help" | "ajuda" | "?") {
        return Ok(app.voice.document("help", &guide::<G>(lang)));
    }
    let Some(verb) = parser.find_subcommand(first) else { return G::bare_move(line).run(app) };
    let path = format!("{} {}", G::PREFIX, verb.get_name());
    let found = parser.try_get_matches_from_mut(usage::split(&line, lang)?);
    let verb = found.and_then(|mut found| Verb::<G>::from_arg_matches_mut(&mut found));
    verb.map_err(|error| usage::mistake(&error, &path, lang))?.run(app)
}

fn guide<G: Front>(lang: Lang) -> String {
    let moves = in_lang(G::BARE_MOVES, lang);
    say!(
        lang,
        "Type {moves}.\nAlso: hint, undo, status, give-up, quit.",
        "Escreva {moves}.\nTambém: dica, desfazer, estado, desistir, sair.",
    )
}

/// Leaves the round open. JSON has an answer only for a line that was read.
fn leave<G: Front>(app: &mut App, answers_a_line: bool) -> Outcome {
    let open = app.store.read(|transaction| Ok(transaction.open_games()))?;
    let text = |lang: Lang| lang.pick("The round stays open.", "O jogo fica aberto.").into();
    let mut reply = app.voice.reply(|| keyed("open", open), text);
    if app.voice.json && !answers_a_line {
        reply.body.clear();
    }
    Ok(reply.then(move_command::<G>(app.voice.lang)).with_status(Status::Playing))
}
