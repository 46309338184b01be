//! Tests of the real binary, each in a scratch folder of its own.

#![cfg(unix)]

mod advice;
mod again;
mod batch;
mod clock;
mod coaching;
mod colour;
mod crashes;
mod damage;
mod docs;
mod editing;
mod encodings;
mod files;
mod filters;
mod fixture;
mod full_screen;
mod guessing;
mod hot_cold;
mod laws;
mod layouts;
mod limits;
mod long_history;
mod losses;
mod manual;
mod menu;
mod mines;
mod mines_coach;
mod mines_figures;
mod mutations;
mod offers;
mod options;
mod parallel;
mod players;
mod portuguese;
mod prompts;
mod records;
mod repairs;
mod restores;
mod shells;
mod sitting;
mod status;
mod support;
mod text;
mod typing;
mod verbs;
