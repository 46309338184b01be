//! Higher or Lower: `quente hilo`.

mod commands;
mod json;
mod text;

pub use commands::Command;

use crate::cli::output::{GameInfo, both};
use crate::hilo::Hilo;
use crate::store::Stored;

const INFO: GameInfo = GameInfo {
    name: Hilo::NAME,
    title: both!("Higher or Lower", "Maior ou Menor"),
    rules: both!(
        "The computer draws a number from 0 to 10, and you have 3 attempts. After each, it says \
         whether the guess is greater or smaller than the number.\n\n\
         The range may be any within a thousand million of zero, and the attempts 1 to 1000.",
        "O computador sorteia um número de 0 a 10, e há 3 tentativas. Após cada uma, diz se o \
         palpite é maior ou menor que o número sorteado.\n\n\
         O intervalo pode ir até mil milhões para cada lado do zero, e as tentativas de 1 a 1000.",
    ),
    prefix: "quente hilo",
    new_verb: "new",
    move_verb: "guess",
    move_placeholder: "N",
    move_help: both!("a number", "um número"),
};
