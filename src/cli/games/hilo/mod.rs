//! Higher or Lower: `quente hilo`.

mod data;
mod front;
mod text;
