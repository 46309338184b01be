//! The law of results: taking help, undoing, giving up or replacing a round never gives a player a
//! better rank, streak or record than losing that round would have. The exception is the last
//! tie-break, in which a win with help beats a loss.
//!
//! Each case is a random history in which Ana's round is either lost, or ended by tricks.

use std::cmp::Reverse;

use proptest::prelude::*;

use crate::support::{CommandOutput, Home, check_property};

const PLAYERS: [&str; 3] = ["Ana", "Eva", "Rui"];

/// The commands of one game. A `;` separates them.
struct Game {
    name: &'static str,
    new: &'static str,
    /// Three moves that do not end the round.
    steps: [&'static str; 3],
    win: &'static str,
    lose: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Win,
    WinWithHint,
    Lose,
}

/// A round in which a player makes 1 or 2 steps, and then ends it. It takes a second for each step.
#[derive(Clone, Copy, Debug)]
struct Plan {
    player: usize,
    steps: usize,
    end: End,
}

fn plans(most: usize) -> impl Strategy<Value = Vec<Plan>> {
    let end = prop_oneof![3 => Just(End::Win), 1 => Just(End::WinWithHint), 1 => Just(End::Lose)];
    let plan =
        (0..3_usize, 1..=2_usize, end).prop_map(|(player, steps, end)| Plan { player, steps, end });
    prop::collection::vec(plan, 0..=most)
}

/// Commands that start with help, an undo, giving up or a replacement. After that, Ana may win in
/// any round whose secret she can know.
const TRICKS: &str = "(hint|hint --nudge|undo|undo;undo|give-up|LOSE;undo|give-up;retry)\
                      (;(hint|undo|STEP|WIN|WIN|retry --force)){0,4}\
                      |(undo;){0,2}(NEW --force|again --force|retry --force|train --seed 1 --force)";

impl Game {
    /// Runs commands at this minute and second. Some may be refused.
    fn run(&self, home: &Home, (minute, second): (usize, usize), commands: &str) {
        let script: String =
            commands.split(';').map(|line| format!("{} {line}\n", self.name)).collect();
        let mut batch = home.command("batch");
        batch.env("QUENTE_NOW", format!("2030-01-31T12:{minute:02}:{second:02}Z"));
        let output = CommandOutput::capture_with_stdin(&mut batch, script);
        assert!(matches!(output.code, Some(0 | 1)) && output.stderr.is_empty(), "{output:?}");
    }

    fn begin(&self, home: &Home, minute: usize, plan: Plan) {
        let (new, player, steps) =
            (self.new, PLAYERS[plan.player], self.steps[..plan.steps].join(";"));
        self.run(home, (minute, 0), &format!("{new} --player {player};{steps}"));
        // A layout is practice. It stands here for a drawn board, whose mines a test cannot know.
        home.write("state.json", home.read("state.json").replace(r#"ice":true"#, r#"ice":false"#));
    }

    fn play(&self, home: &Home, first_minute: usize, plans: &[Plan]) {
        for (minute, &plan) in (first_minute..).zip(plans) {
            self.begin(home, minute, plan);
            let end = match plan.end {
                End::Win => self.win.into(),
                End::WinWithHint => format!("hint;{}", self.win),
                End::Lose => self.lose.clone(),
            };
            self.run(home, (minute, plan.steps), &end);
        }
    }

    /// Ana's streak, best streak and record.
    fn anas_figures(&self, home: &Home) -> (u64, u64, u64) {
        let row = &home.json(&format!("{} records --player Ana", self.name))["records"][0];
        let figure = |key: &str| row[key].as_u64().unwrap_or(u64::MAX);
        (figure("streak"), figure("best_streak"), figure("best"))
    }
}

fn anas_rank(home: &Home) -> usize {
    let table = home.text("players --csv");
    let row = table.lines().find(|row| row.starts_with("Ana,")).expect("Ana is ranked");
    row.split(',').nth(3).unwrap().parse().unwrap()
}

/// Ana's rank by the rules, if she had this many more wins with help.
fn rank_by_the_rules(plans: &[Plan], more_help: usize) -> usize {
    // Any count of up to 10 rounds divides this, so the shares and the means are exact.
    const WHOLE: usize = 2520;
    let merit = |player| {
        let own: Vec<&Plan> = plans.iter().filter(|plan| plan.player == player).collect();
        let ended = |end| own.iter().filter(move |plan| plan.end == end);
        let (wins, steps) = (ended(End::Win).count(), ended(End::Win).map(|plan| plan.steps));
        let mean = (steps.sum::<usize>() * WHOLE).checked_div(wins).unwrap_or(usize::MAX);
        let helped = ended(End::WinWithHint).count() + if player == 0 { more_help } else { 0 };
        Some(((wins * WHOLE).checked_div(own.len())?, Reverse(mean), helped))
    };
    1 + (1..PLAYERS.len()).filter(|&other| merit(other) > merit(0)).count()
}

fn check_the_law(game: Game) {
    let cases = (plans(5), 1..=2_usize, prop::collection::vec(TRICKS, 3), plans(2));
    check_property(8, cases, |(before, steps, tricks, after)| {
        let (start, anas) = (Home::new(), Plan { player: 0, steps, end: End::Lose });
        let finish = |commands: &str| {
            let home = Home::with_copy_of(&start.data_dir());
            game.run(&home, (10, 1), &format!("{commands};give-up"));
            game.play(&home, 20, &after);
            (anas_rank(&home), game.anas_figures(&home))
        };
        start.write("board", "*.*.*.*.");
        game.play(&start, 0, &before);
        game.begin(&start, 10, anas);

        let all = [&before[..], &[anas], &after].concat();
        let (lost_rank, lost) = finish(&game.lose);
        assert_eq!(lost_rank, rank_by_the_rules(&all, 0));
        for trick in tricks {
            let commands = trick.replace("LOSE", &game.lose).replace("STEP", game.steps[2]);
            let (rank, figures) =
                finish(&commands.replace("WIN", game.win).replace("NEW", game.new));
            assert!(rank >= rank_by_the_rules(&all, 1), "the rank, after {trick}");
            assert!(figures.0 <= lost.0 && figures.1 <= lost.1, "a streak, after {trick}");
            assert!(figures.2 >= lost.2, "the record, after {trick}");
        }
    });
}

fn guessing_game(name: &'static str, new: &'static str) -> Game {
    let steps = ["guess 10", "guess 12", "guess 13"];
    Game { name, new, steps, win: "guess 42", lose: ["guess 10"; 10].join(";") }
}

#[test]
fn hot_and_cold() {
    check_the_law(guessing_game("hot-cold", "new 42"));
}

#[test]
fn higher_or_lower() {
    check_the_law(guessing_game("hilo", "new --max 50 --attempts 10 --secret 42"));
}

#[test]
fn mastermind() {
    check_the_law(guessing_game("mastermind", "new --digits 2 --secret 42"));
}

#[test]
fn minesweeper() {
    check_the_law(Game {
        name: "mines",
        new: "new --layout data/board",
        steps: ["open 1,2", "open 1,4", "open 1,6"],
        win: "open 1,2;open 1,4;open 1,6;open 1,8",
        lose: "open 1,1".into(),
    });
}
