//! The time of a command, divided by the time of a comparable one.

use std::env::consts::ARCH;
use std::path::Path;
use std::process::Command;

use crate::folder::{Folder, assert_succeeds, won_rounds_script};
use crate::timing::{TimedCommand, report_ratio, time_interleaved};

const MANY_ROUNDS: usize = 100_000;
const BOARDS: usize = 200;

/// Times a move, `status` and TAB.
pub fn moves() {
    let (no_history, long_history) = (Folder::with_rounds(0), Folder::with_rounds(MANY_ROUNDS));
    assert_succeeds(&mut sqlite(&no_history, "create table moves (guess integer)"));
    let [guess, guess_with_history, insert, status, tab, bin_true] = time_interleaved(
        1_000,
        [
            saved_guess(&no_history),
            saved_guess(&long_history),
            TimedCommand::new(sqlite(&no_history, "insert into moves values (250)")),
            TimedCommand::new(no_history.quente("status")),
            TimedCommand::new(no_history.quente("__complete -- quente guess ''")),
            TimedCommand::new(no_history.program("/usr/bin/true")),
        ],
    );
    report_ratio("guess / sqlite3 insert", guess, insert, 0.9);
    report_ratio("status / true", status, bin_true, 3.2);
    report_ratio("TAB after guess / true", tab, bin_true, 3.2);
    report_ratio("guess, 100,000 rounds / none", guess_with_history, guess, 1.15);

    let widest = Folder::from_script("hilo new --min -1000000000 --max 1000000000");
    let tab = TimedCommand::new(widest.quente("__complete -- quente hilo guess ''"));
    let bin_true = TimedCommand::new(widest.program("/usr/bin/true"));
    let [tab, bin_true] = time_interleaved(200, [tab, bin_true]);
    report_ratio("TAB, widest range / true", tab, bin_true, 3.2);

    let script = won_rounds_script(2_000);
    let batch = TimedCommand::new(no_history.quente("batch --no-save"))
        .with_stdin(no_history.write("batch", &script));
    let bin_true = TimedCommand::new(no_history.program("/usr/bin/true"));
    let [batch, bin_true] = time_interleaved(200, [batch, bin_true]);
    report_ratio(
        "a command in batch / true",
        batch / script.lines().count() as u32,
        bin_true,
        0.03,
    );
}

/// Times a move and `status` in the static program, which `scripts/package` builds.
pub fn static_program() {
    let path =
        format!("{}/target/{ARCH}-unknown-linux-gnu/dist/quente", env!("CARGO_MANIFEST_DIR"));
    if !Path::new(&path).exists() {
        return println!("skipped: run scripts/package first");
    }
    let folder = Folder::with_rounds(0);
    let quente = |line: &str| {
        let mut command = folder.program(&path);
        command.args(line.split(' '));
        command
    };
    assert_succeeds(&mut sqlite(&folder, "create table moves (guess integer)"));
    let [guess, insert, status, bin_true] = time_interleaved(
        1_000,
        [
            TimedCommand::new(quente("guess 250")).with_undo(quente("undo")),
            TimedCommand::new(sqlite(&folder, "insert into moves values (250)")),
            TimedCommand::new(quente("status")),
            TimedCommand::new(folder.program("/usr/bin/true")),
        ],
    );
    report_ratio("guess / sqlite3 insert", guess, insert, 0.85);
    report_ratio("status / true", status, bin_true, 2.0);
}

/// Times a command that reads every stored round.
pub fn history() {
    let long_history = Folder::with_rounds(MANY_ROUNDS);
    let mut jq = long_history.program("/usr/bin/jq");
    jq.args(["empty", "history.jsonl"]);
    let [records, jq] = time_interleaved(
        30,
        [TimedCommand::new(long_history.quente("records")), TimedCommand::new(jq)],
    );
    report_ratio("records, 100,000 rounds / jq", records, jq, 0.35);
}

/// Times Minesweeper's largest jobs: a move on a huge board, and making no-guess boards.
pub fn boards() {
    let (small, large) =
        (Folder::from_script("mines new --seed 1 --start 5,5"), long_mines_round());
    let flag = |folder: &Folder, cell: &str| {
        TimedCommand::new(folder.quente(&format!("mines flag {cell}")))
            .with_undo(folder.quente("mines undo"))
    };
    let [large, small] = time_interleaved(200, [flag(&large, "200,199"), flag(&small, "1,3")]);
    report_ratio("move, 200×200 / beginner", large, small, 20.0);

    let folder = Folder::new();
    for mines in [99, 170] {
        // The first cell varies, as it does when `sgt-mines` generates boards.
        let new_board = |seed| {
            let (row, col) = (1 + seed % 16, 1 + seed * 7 % 30);
            let board = format!("--rows 16 --cols 30 --mines {mines} --no-guess");
            format!("mines new {board} --seed {seed} --start {row},{col} --force\n")
        };
        let script = folder.write("boards", &(0..BOARDS).map(new_board).collect::<String>());
        let ours = TimedCommand::new(folder.quente("batch --no-save")).with_stdin(script);
        let mut peer = folder.program("/usr/games/sgt-mines");
        peer.args(["--generate", &BOARDS.to_string(), &format!("30x16n{mines}")]);
        let [ours, peer] = time_interleaved(10, [ours, TimedCommand::new(peer)]);
        report_ratio(&format!("no-guess, {mines} mines / sgt-mines"), ours, peer, 0.1);
    }
}

fn saved_guess(folder: &Folder) -> TimedCommand {
    TimedCommand::new(folder.quente("guess 250")).with_undo(folder.quente("undo"))
}

fn sqlite(folder: &Folder, statement: &str) -> Command {
    let mut sqlite = folder.program("/usr/bin/sqlite3");
    sqlite.args(["moves.db", statement]);
    sqlite
}

/// A 200×200 board after 10,000 moves. Every cell touches a mine, so each move opens one.
pub fn long_mines_round() -> Folder {
    let layouts = Folder::new();
    let is_mine = |row: usize, col: usize| row % 2 == 1 && col % 2 == 1;
    let row =
        |row| (1..=200).map(move |col| if is_mine(row, col) { '*' } else { '.' }).chain(['\n']);
    let layout = layouts.write("layout", &(1..=200).flat_map(row).collect::<String>());
    let layout = shlex::try_quote(layout.to_str().expect("a plain path")).expect("a plain path");

    let mut script = format!("mines new --layout {layout}\n");
    for row in (2..=100).step_by(2) {
        let cells: String = (1..=200).map(|col| format!(" {row},{col}")).collect();
        script += &format!("mines open{cells}\n");
    }
    Folder::from_script(&script)
}
