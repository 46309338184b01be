//! Hot and Cold, whose verbs are at the top level: `quente guess`.

mod commands;
mod json;
mod level;
mod reports;
mod text;

pub use commands::{Command, SetSecretArgs, set_secret};
pub use level::parse_level_filter;
pub use reports::{Filter, records, top};

use crate::cli::output::{GameInfo, both};
use crate::hot_cold::HotCold;
use crate::store::Stored;

const INFO: GameInfo = GameInfo {
    name: HotCold::NAME,
    title: both!("Hot and Cold", "Quente e Frio"),
    rules: both!(
        "One player sets a number, and the other guesses it. Each guess gets a clue: escaldar \
         (scalding), quente (hot), morno (warm) or frio (cold).\n\n\
         On facil the number is from 1 to 100, in 10 attempts. A guess is scalding within 2 of \
         it, hot within 5 and warm within 10.\n\n\
         On medio it is from 1 to 500, in 20 attempts, and those distances are 5, 15 and 30.\n\n\
         On dificil it is from 1 to 1000, in 40 attempts, and they are 10, 25 and 50.",
        "Um jogador insere um número, e o outro tenta adivinhá-lo. Cada palpite recebe uma \
         pista: escaldar, quente, morno ou frio.\n\n\
         No nível fácil o número vai de 1 a 100, com 10 tentativas. Um palpite está a escaldar \
         se falha por 2 ou menos, quente até 5 e morno até 10.\n\n\
         No médio vai de 1 a 500, com 20 tentativas, e essas distâncias são 5, 15 e 30.\n\n\
         No difícil vai de 1 a 1000, com 40 tentativas, e são 10, 25 e 50.",
    ),
    prefix: "quente",
    new_verb: "set-secret",
    move_verb: "guess",
    move_placeholder: "N",
    move_help: both!("a number", "um número"),
};
