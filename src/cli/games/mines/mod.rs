//! Minesweeper: `quente mines`.

mod advice;
mod board;
mod clock;
mod data;
mod front;
mod heat_map;
mod moves;
mod refusals;
mod screen;
mod setup;
mod text;
