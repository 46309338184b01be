//! Mastermind: `quente mastermind`.

mod commands;
mod errors;
mod json;
mod text;

pub use commands::Command;

use crate::cli::output::{GameInfo, both};
use crate::mastermind::Mastermind;
use crate::store::Stored;

const INFO: GameInfo = GameInfo {
    name: Mastermind::NAME,
    title: "Mastermind",
    rules: both!(
        "The computer draws a code of 4 different digits, and you have 10 attempts. A code may \
         start with 0, and a guess may always repeat digits.\n\n\
         Each guess is scored: exact digits are in the right place, and misplaced ones are \
         elsewhere in the code. No digit counts twice, so 1122 against 1234 has 1 exact and 1 \
         misplaced.",
        "O computador sorteia um código de 4 algarismos diferentes, e há 10 tentativas. Um \
         código pode começar por 0, e um palpite pode sempre repetir algarismos.\n\n\
         Em cada palpite contam-se os certos, que estão no seu lugar, e os trocados, que o \
         código tem noutro lugar. Nenhum algarismo conta duas vezes: 1122 contra 1234 tem 1 \
         certo e 1 trocado.",
    ),
    prefix: "quente mastermind",
    new_verb: "new",
    move_verb: "guess",
    move_placeholder: both!("CODE", "CÓDIGO"),
    move_help: both!("a code", "um código"),
};
