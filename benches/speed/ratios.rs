//! The time of a command, as a ratio to a peer's.

use std::process::Command;

use crate::folder::{Folder, succeed, won_rounds};
use crate::turns::{Side, race, report};

const MANY_ROUNDS: usize = 100_000;
const BOARDS: usize = 200;

/// What every move and every TAB costs.
pub fn moves() {
    let (none, many) = (Folder::with_rounds(0), Folder::with_rounds(MANY_ROUNDS));
    succeed(&mut sqlite(&none, "create table moves (guess integer)"));
    let [guess, guess_among_many, insert, status, tab, nothing] = race(
        1_000,
        [
            saved_guess(&none),
            saved_guess(&many),
            Side::new(sqlite(&none, "insert into moves values (250)")),
            Side::new(none.quente("status")),
            Side::new(none.quente("__complete -- quente guess ''")),
            Side::new(none.program("/usr/bin/true")),
        ],
    );
    report("guess / sqlite3 insert", guess, insert, 0.75);
    report("status / true", status, nothing, 2.0);
    report("TAB after guess / true", tab, nothing, 3.0);
    report("guess, 100,000 rounds / none", guess_among_many, guess, 1.15);

    let script = won_rounds(2_000);
    let batch = Side::new(none.quente("batch --no-save")).reading(none.write("batch", &script));
    let [batch, guess] = race(200, [batch, saved_guess(&none)]);
    report("a command in batch / guess", batch / script.lines().count() as u32, guess, 0.004);
}

/// What reading every stored round costs.
pub fn history() {
    let many = Folder::with_rounds(MANY_ROUNDS);
    let mut jq = many.program("/usr/bin/jq");
    jq.args(["empty", "history.jsonl"]);
    let [records, jq] = race(30, [Side::new(many.quente("records")), Side::new(jq)]);
    report("records, 100,000 rounds / jq", records, jq, 0.2);
}

/// What Minesweeper's largest jobs cost.
pub fn boards() {
    let (small, large) = (Folder::after("mines new --seed 1 --start 5,5"), long_round());
    let flag = |folder: &Folder, cell: &str| {
        Side::new(folder.quente(&format!("mines flag {cell}")))
            .undone_by(folder.quente("mines undo"))
    };
    let [large, small] = race(200, [flag(&large, "200,199"), flag(&small, "1,3")]);
    report("move, 200×200 / beginner", large, small, 20.0);

    let folder = Folder::new();
    for mines in [99, 170] {
        // The peer starts anywhere too.
        let deal = |seed| {
            let (row, col) = (1 + seed % 16, 1 + seed * 7 % 30);
            let board = format!("--rows 16 --cols 30 --mines {mines} --no-guess");
            format!("mines new {board} --seed {seed} --start {row},{col} --force\n")
        };
        let script = folder.write("boards", &(0..BOARDS).map(deal).collect::<String>());
        let ours = Side::new(folder.quente("batch --no-save")).reading(script);
        let mut peer = folder.program("/usr/games/sgt-mines");
        peer.args(["--generate", &BOARDS.to_string(), &format!("30x16n{mines}")]);
        let [ours, peer] = race(10, [ours, Side::new(peer)]);
        report(&format!("no-guess, {mines} mines / sgt-mines"), ours, peer, 0.5);
    }
}

fn saved_guess(folder: &Folder) -> Side {
    Side::new(folder.quente("guess 250")).undone_by(folder.quente("undo"))
}

fn sqlite(folder: &Folder, statement: &str) -> Command {
    let mut sqlite = folder.program("/usr/bin/sqlite3");
    sqlite.args(["moves.db", statement]);
    sqlite
}

/// A 200×200 board after 10,000 moves. Every cell touches a mine, so each move opens one.
pub fn long_round() -> Folder {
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
    Folder::after(&script)
}
