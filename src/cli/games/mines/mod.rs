//! Minesweeper: `quente mines`.

mod board;
mod cells;
mod coach;
mod commands;
mod errors;
mod json;
mod screen;
mod setup;
mod text;

pub use commands::Command;

use crate::cli::output::{GameInfo, both};
use crate::mines::Mines;
use crate::store::Stored;

const INFO: GameInfo = GameInfo {
    name: Mines::NAME,
    title: both!("Minesweeper", "Minas"),
    rules: both!(
        "Open every cell that has no mine. An open cell counts the mines around it, and one with \
         none opens its neighbours. The mines are laid at the first move, never on that cell.\n\n\
         A flag marks a cell that you take for a mine. Once a number has as many flags around \
         it as it shows, a chord opens its other neighbours.\n\n\
         On the board, # is covered and F is a flag. Once the round is over, * is a mine, X the \
         one that was hit and ! a wrong flag.\n\n\
         On a terminal, play is full-screen. The arrows or h, j, k and l move. Space, Enter or a \
         click opens or chords, and f or a right click flags. ? gives a hint, u undoes and q leaves.",
        "Abra todas as casas sem mina. Uma casa aberta conta as minas à sua volta, e se não tiver \
         nenhuma abre as vizinhas. As minas são postas na primeira jogada, nunca nessa casa.\n\n\
         Uma bandeira marca uma casa que se julga ter mina. Quando um número tem à volta tantas \
         bandeiras quantas mostra, chord abre as outras vizinhas.\n\n\
         No tabuleiro, # é uma casa tapada e F uma bandeira. No fim do jogo, * é uma mina, X a \
         que rebentou e ! uma bandeira errada.\n\n\
         Num terminal, play ocupa o ecrã inteiro. As setas ou h, j, k e l movem. Espaço, Enter ou \
         um clique abre, e f ou o botão direito marca. ? dá uma dica, u desfaz e q sai.",
    ),
    prefix: "quente mines",
    new_verb: "new",
    move_verb: "open",
    move_placeholder: both!("ROW COL", "LINHA COLUNA"),
    move_help: both!(
        "3 5 to open row 3, column 5; f 3 5 to flag, u to unflag, c to chord",
        "3 5 para abrir a linha 3, coluna 5; f 3 5 marca, u desmarca, c limpa",
    ),
};
