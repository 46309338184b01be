//! The sentences and the figures of a round: its moves, its time, its verdict, and the 3BV of its
//! board.

use jiff::{SignedDuration, Timestamp};

use super::board::symbol;
use super::cells::{cell_text, cells_text};
use crate::cli::clock;
use crate::cli::frontends::traits::RoundView;
use crate::cli::terminal::style::{BAD, GOOD, STRONG, paint};
use crate::mines::{Action, First, Mines, Settings};
use crate::store::{RoundMeta, Stored};
use crate::text::{Text, counted, tenths_text, text, two_places};
use crate::{Status, Turn, View};

/// `solve` looks for these two in a board that is pasted back.
pub const NO_OPENING: Text = Text::new(", no opening", ", sem abertura");
pub const MINES_LEFT: Text = Text::new("mines left:", "minas por marcar:");

pub fn count_mines(count: u64) -> Text {
    counted(count, text!("mine", "mina"), text!("mines", "minas"))
}

/// The mines that have no flag yet, and the clock. A win leaves none to find.
pub fn counters_text(round: &RoundView<Mines>) -> Text {
    let left = if round.view.status() == Status::Won { 0 } else { round.view.known().mines_left() };
    MINES_LEFT + " " + left + " · " + time_text(round)
}

/// A move's cell and its result, such as `3,5: 2 mines around`.
pub fn move_text(turn: &Turn<Mines>) -> Text {
    paint(STRONG, cell_text(turn.play.cell)) + ": " + result_text(turn)
}

pub fn result_text(Turn { play, answer }: &Turn<Mines>) -> Text {
    let opened = counted(
        answer.opened.into(),
        text!("cell opened", "casa aberta"),
        text!("cells opened", "casas abertas"),
    );
    let around = |adjacent: u8| {
        text!("{mines} around", "{mines} à volta", mines = count_mines(adjacent.into()))
    };
    match (play.action, answer.adjacent) {
        (Action::Flag, _) => text!("flag on", "bandeira posta"),
        (Action::Unflag, _) => text!("flag off", "bandeira tirada"),
        (_, None) => text!("a mine", "uma mina"),
        (Action::Open, Some(adjacent)) if answer.opened == 1 => around(adjacent),
        (_, Some(adjacent)) => around(adjacent) + ", " + opened,
    }
}

/// How a finished round ended.
pub fn verdict(round: &RoundView<Mines>) -> Text {
    let (view, time) = (round.view, time_text(round));
    if view.status() == Status::Won {
        let text = text!(
            "Congratulations! You cleared the board in {time}.",
            "Parabéns! Limpou o tabuleiro em {time}.",
            time
        );
        return paint(GOOD, text);
    }
    let Some(hit) = view.known().hit() else {
        let text = text!("You gave up after {time}.", "Desistiu ao fim de {time}.", time);
        return paint(BAD, text);
    };
    let loss =
        text!("You lost: {hit} had a mine.", "Perdeu: {hit} tinha uma mina.", hit = cell_text(hit));
    paint(BAD, loss) + wrong_flags_text(view)
}

/// A sentence to follow another. It names the wrong flags of a losing chord, or else is empty.
pub fn wrong_flags_text(view: &View<Mines>) -> Text {
    let chord = view.turns().last().filter(|turn| turn.play.action == Action::Chord);
    let around = chord.into_iter().flat_map(|turn| view.known().neighbours(turn.play.cell));
    let wrong: Vec<_> = around.filter(|&cell| symbol(view, cell) == '!').collect();
    match (wrong.len(), cells_text(&wrong)) {
        (0, _) => Text::default(),
        (1, flag) => {
            text!(" The flag at {flag} was wrong.", " A bandeira em {flag} estava errada.", flag)
        }
        (_, flags) => text!(
            " The flags at {flags} were wrong.",
            " As bandeiras em {flags} estavam erradas.",
            flags
        ),
    }
}

/// The command that plays a finished round's board again, if its mines were ever laid.
pub fn same_board_command(RoundView { meta, view }: &RoundView<Mines>) -> Option<String> {
    view.secret().filter(|secret| secret.layout().is_some() && meta.ended.is_some())?;
    seeded_board_command(view).or_else(|| Some(format!("quente mines retry {}", meta.id)))
}

/// The command that deals a finished round's board from its seed, if it has one.
pub fn seeded_board_command(view: &View<Mines>) -> Option<String> {
    let seed = view.secret()?.seed?;
    let start = view.turns().iter().find(|turn| turn.play.action == Action::Open)?;
    let settings = view.settings();
    let (rows, cols, mines) = (settings.rows(), settings.cols(), settings.mines());
    let size = match settings.with_first(First::Opening).with_no_guess(false) {
        Settings::BEGINNER => String::new(),
        Settings::INTERMEDIATE => " --preset intermediate".into(),
        Settings::EXPERT => " --preset expert".into(),
        _ => format!(" --rows {rows} --cols {cols} --mines {mines}"),
    };
    let first = if settings.first() == First::Safe { " --first safe" } else { "" };
    let no_guess = if settings.no_guess() { " --no-guess" } else { "" };
    let (seed, start) = (seed.get(), start.play.cell);
    Some(format!("quente mines new{size}{first}{no_guess} --seed {seed} --start {start}"))
}

/// A time in milliseconds. It is `None` if it is negative, because the clock has gone back.
fn milliseconds(time: SignedDuration) -> Option<u64> {
    // Format 1 added nanoseconds to keep times unique. This rounds towards 0, so they are ignored.
    time.as_millis().try_into().ok()
}

fn end_or_now(meta: &RoundMeta) -> Timestamp {
    meta.ended.unwrap_or_else(clock::now)
}

/// The whole seconds since the round was dealt.
pub fn seconds_since_start(meta: &RoundMeta) -> u64 {
    milliseconds(meta.started.duration_until(end_or_now(meta))).unwrap_or(0) / 1000
}

/// The time played, in milliseconds from the first open. It is `None` before that.
pub fn time_played(round: &RoundView<Mines>) -> Option<u64> {
    Mines::is_timed(round.view).then(|| time_for_records(round).unwrap_or(0))
}

/// The time played, unless the clock has gone back, which would make any time a record.
pub fn time_for_records(round: &RoundView<Mines>) -> Option<u64> {
    milliseconds(round.meta.stopwatch()?.time_at(end_or_now(round.meta)))
}

/// The time played: in whole seconds while it runs, and in tenths once the round is over.
pub fn time_text(round: &RoundView<Mines>) -> Text {
    let time = time_played(round).unwrap_or(0);
    if round.view.status().is_over() { tenths_text(time) } else { Text::from(time / 1000) + " s" }
}

/// The 3BV of a finished round's board, if its mines were laid.
pub fn three_bv(view: &View<Mines>) -> Option<usize> {
    Some(view.secret()?.layout()?.three_bv())
}

/// How much of the 3BV a win cleared in a second.
pub fn three_bv_per_second(round: &RoundView<Mines>) -> Option<f64> {
    let time = time_played(round).filter(|&time| time > 0 && round.view.status() == Status::Won)?;
    Some(three_bv(round.view)? as f64 * 1000.0 / time as f64)
}

pub fn three_bv_text(round: &RoundView<Mines>) -> Option<Text> {
    let rate =
        three_bv_per_second(round).map(|rate| Text::from(" · ") + two_places(rate) + " 3BV/s");
    Some(Text::from("3BV ") + three_bv(round.view)? + rate.unwrap_or_default())
}
