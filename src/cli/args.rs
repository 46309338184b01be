//! The commands, as clap parses them. Each one's arguments stand beside its handler.
//!
//! Help is in both languages, and `after_help` holds examples, one a line:
//! `manual` turns them into pages. `defer` builds a command only if it is used.

use std::ffi::OsString;
use std::mem;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::commands::{doctor, history, reset};
use super::complete::Shell;
use super::options::Options;
use super::verbs::GameCommand;
use super::words::both;
use crate::games::hilo::Hilo;
use crate::games::hot_cold::HotCold;
use crate::games::mastermind::Mastermind;
use crate::games::mines::Mines;

#[derive(Parser)]
#[command(
    name = "quente",
    bin_name = "quente",
    version,
    args_override_self = true,
    after_help = "set-secret --level medio\nguess 250\ntop 5\nrecords --level 0",
    about = both!(
        "Hot and Cold and three more guessing games, one command a move",
        "Quente e Frio e mais três jogos de adivinhar, um comando por jogada",
    ),
)]
#[group(skip)]
pub(super) struct Line {
    #[command(flatten)]
    pub(super) options: Options,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

impl Line {
    /// Parses the words, the first of which is the program's name.
    pub(super) fn read(words: &[OsString]) -> Result<Self, clap::Error> {
        let mut parser = Self::command();
        // Clap copies the shared options into every command, which is a tenth of
        // a start. So a line that leads with its command is parsed with no other.
        if let Some(command) = words.get(1).and_then(|word| parser.find_subcommand_mut(word)) {
            let alone = clap::Command::new("quente").subcommand(mem::take(command));
            parser = alone.args(parser.get_arguments()).args_override_self(true);
        }
        Self::from_arg_matches_mut(&mut parser.try_get_matches_from_mut(words)?)
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    #[command(flatten)]
    HotCold(GameCommand<HotCold>),

    #[command(alias = "adivinha", after_help = "new\nguess 5", about = both!(
        "Higher or Lower: find a number from clues that say on which side it is",
        "Maior ou Menor: descobrir um número sabendo de que lado está",
    ))]
    Hilo {
        #[command(subcommand)]
        command: Option<GameCommand<Hilo>>,
    },

    #[command(after_help = "new\nguess 0123", about = both!(
        "Mastermind: break a code of digits",
        "Mastermind: decifrar um código de algarismos",
    ))]
    Mastermind {
        #[command(subcommand)]
        command: Option<GameCommand<Mastermind>>,
    },

    #[command(alias = "minas", after_help = "new\nopen 5 5", about = both!(
        "Minesweeper: open every cell that has no mine",
        "Minas: abrir todas as casas que não têm mina",
    ))]
    Mines {
        #[command(subcommand)]
        command: Option<GameCommand<Mines>>,
    },

    #[command(about = both!(
        "Play Hot and Cold from a numbered menu",
        "Joga Quente e Frio a partir de um menu numerado",
    ))]
    Menu,

    #[command(alias = "sair", about = both!(
        "Say which rounds are open, and how to go on",
        "Diz que jogos estão abertos, e como continuar",
    ))]
    Quit,

    #[command(alias = "historico", after_help = "--game mines --limit 5", about = both!(
        "List the latest finished rounds, of every game",
        "Lista os últimos jogos terminados",
    ))]
    History(history::History),

    #[command(alias = "jogadores", about = both!(
        "Show each player's rounds, wins and records",
        "Mostra os jogos, vitórias e recordes de cada jogador",
    ))]
    Players,

    #[command(after_help = "--no-save < moves.txt", about = both!(
        "Run commands from stdin, and answer each with a line of JSON",
        "Corre os comandos da entrada, e responde a cada um em JSON",
    ))]
    Batch {
        #[arg(long, help = both!(
            "Start empty, and keep the rounds in memory only",
            "Começa sem jogos, e guarda-os só em memória",
        ))]
        no_save: bool,
    },

    #[command(after_help = "\n--repair", about = both!(
        "Show where the rounds are saved, and check them all",
        "Mostra onde estão guardados os jogos, e verifica-os",
    ))]
    Doctor(doctor::Doctor),

    #[command(after_help = "--yes", about = both!(
        "Start afresh, moving the old files aside",
        "Recomeça do zero, pondo de lado os ficheiros antigos",
    ))]
    Reset(reset::Reset),

    #[command(after_help = "bash", about = both!(
        "Print the script that lets a shell play by TAB",
        "Escreve o script que permite jogar com TAB",
    ))]
    Completions {
        #[arg(value_name = "SHELL", help = both!("bash, zsh or fish", "bash, zsh ou fish"))]
        shell: Shell,
    },

    #[command(after_help = "--out ~/.cargo/share/man/man1", about = both!(
        "Print the main man page, or write them all",
        "Escreve a página principal do manual, ou todas",
    ))]
    Man {
        #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath, help = both!(
            "Write every page into this folder",
            "Escreve todas as páginas nesta pasta",
        ))]
        out: Option<std::path::PathBuf>,
    },

    #[command(name = "__complete", hide = true)]
    Complete {
        /// The word that bash will replace. `words` is then the line up to the cursor.
        #[arg(long, allow_hyphen_values = true)]
        bash: Option<OsString>,
        #[arg(last = true)]
        words: Vec<OsString>,
    },
}
