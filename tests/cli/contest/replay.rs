//! A failure is told with its exchange, and can be played again alone.

use serde_json::{Value, json};
use snapbox::str;

use super::scripts::{HALVE, home_with_bots, replay_commands};
use crate::support::{Home, assert_contains, assert_fields, field_of_each};

#[test]
fn a_failure_has_its_round_its_cause_and_its_exchange() {
    let home = Home::new();
    home.write_script("bot", "echo thinking >&2; echo 50; read answer; echo 5O");
    let reply = home.json("hilo contest --max 100 --secret 81 --bot ./bot");
    let reason = "The bot forfeited the round. The secret was 81. Its last line \"5O\" is not a legal \
        move: \"5O\" is not a number. Type a whole number from 0 to 100. Write only moves to \
        stdout, and anything else to stderr.";
    let exchange = json!([{"move": "50", "answer": "higher"}, {"move": "5O", "answer": null}]);
    let expected = json!({
        "round": 1, "secret": 81, "cause": "bad-move", "reason": reason, "exchange": exchange,
        "stderr": "thinking",
    });
    assert_eq!((&reply["rounds"], &reply["bots"][0]["failure"]), (&json!(1), &expected));
}

#[test]
fn the_first_forfeit_comes_before_an_earlier_loss() {
    let home = Home::new();
    // It wins with 0, loses with 1 and 2, and crashes once it hears that the secret is above 2.
    let bot = "echo 2; read answer; [ $answer = higher ] && exit 3; echo 0; echo 0";
    home.write_script("bot", bot);
    for seed in 1..=5 {
        let reply = home.json(&format!("hilo contest --max 3 --seed {seed} --bot ./bot"));
        assert_fields(&reply["bots"][0]["failure"], json!({"secret": 3, "cause": "crash"}));
    }
}

#[test]
fn a_long_exchange_keeps_its_start_and_its_end_and_a_replay_has_all_of_it() {
    let home = home_with_bots();
    let line = "hilo contest --max 100000 --attempts 1000 --bot ./count";
    let guesses = |options: &str| -> Value {
        let reply = home.json(&format!("{line} {options}"));
        field_of_each(&reply["bots"][0]["failure"]["exchange"], "move")
    };
    let kept: Vec<String> = (0..20).chain(980..1000).map(|guess| guess.to_string()).collect();
    assert_eq!(guesses("--rounds 1 --seed 1"), json!(kept));
    assert_eq!(guesses("--secret 5000"), json!(kept));

    let text = home.text(&format!("{line} --secret 5000"));
    let moves: Vec<String> =
        (0..1000).map(|guess| format!("move {} {guess} → higher", guess + 1)).collect();
    assert_contains(&text, &moves.join("\n"));
}

#[test]
fn a_replay_shows_a_win_too_with_all_of_stderr() {
    let home = Home::new();
    home.write_script("bot", &format!("seq 10 >&2\n{HALVE}"));
    home.assert_transcript(str![[r#"
$ quente hilo contest --min -5 --max 5 --secret -3 --bot ana=./bot --bot 'rui=echo 1'
Higher or Lower · -5…5, 3 attempts · 1 round

ana won the round.
The secret was -3.
  move 1  0 → lower
  move 2  -3 → correct
  stderr  1
          2
          3
          4
          5
          6
          7
          8
          9
          10

rui forfeited the round.
It ended before the round did, with exit status 0.
The secret was -3.
  move 1  1 → lower

$ quente adivinha torneio --semente 1 --partida 2 --programa 'rui=yes 4' --lingua pt
Maior ou Menor · 0–10, 3 tentativas · 1 partida

rui perdeu a partida 2.
Esgotou as tentativas e repetiu o palpite 4.
O segredo era 1.
  jogada 1  4 → lower
  jogada 2  4 → lower
  jogada 3  4 → lower
"#]]);
    assert_eq!(home.json("hilo contest --secret 5 --bot ./bot")["bots"][0]["failure"], Value::Null);
}

#[test]
fn a_round_by_its_number_is_that_round_of_the_contest() {
    let home = Home::new();
    for settings in ["hilo contest --max 5000", "mastermind contest --rounds 7", "mines contest"] {
        let failure = |options: &str| {
            home.json(&format!("{settings} --seed 9 {options} --bot true"))["bots"][0]["failure"]
                .take()
        };
        let (first, later) = (failure("--round 1"), failure("--round 7"));
        assert_eq!(first["secret"], failure("")["secret"]);
        assert_eq!(later["round"], 7);
        assert_ne!(later["secret"], first["secret"]);
    }
}

#[test]
fn the_printed_command_replays_the_failure_in_every_game_and_language() {
    let home = Home::new();
    let path = "./Ana d'Ávila $(touch hacked) `x`!";
    // Each of these bots gets through some rounds before it fails.
    for (contest, bot) in [
        ("contest --level medio", "echo 100; read clue; [ $clue = frio ] && yes 1"),
        ("hilo contest --min -9 --max -1 --no-clues", "echo -1; read clue; echo -2; echo -3"),
        (
            "mastermind contest --digits 2 --repeats",
            "echo 00; read score; [ \"$score\" = '0 0' ] && yes 11",
        ),
        (
            "mines contest --rows 4 --cols 5 --mines 3 --first safe --start 2,2 --rounds 30",
            "read row; case $row in 0*) exit ;; esac; echo 1,1 1,2 1,3 1,4 1,5 2,1 2,3 2,4 2,5 3,1 3,2 3,3",
        ),
    ] {
        home.write_script(path, bot);
        let line =
            format!("{contest} --seed 4 --timeout 60 --bot {}", shlex::try_quote(path).unwrap());
        let failure = home.json(&line)["bots"][0]["failure"].take();
        for lang in ["en", "pt"] {
            let text = home.text(&format!("{line} --lang {lang}"));
            let [command] = replay_commands(&text)[..] else { panic!("{text}") };
            let again = home.shell(&format!("{command} --json")).json();
            assert_eq!(again["rounds"], 1);
            for key in ["secret", "cause", "exchange"] {
                assert_eq!(again["bots"][0]["failure"][key], failure[key], "{command}");
            }
        }
    }
    assert!(!home.path().join("hacked").exists());
}

#[test]
fn a_lost_board_is_shown_before_and_after_the_last_move() {
    let home = Home::new();
    home.write_script("bot", "echo 3 4; echo 3 1; echo 1 4; echo 2 4; echo 3 2; echo 3 3");
    home.assert_transcript(str![[r#"
$ quente mines contest --rows 3 --cols 4 --mines 3 --first safe --rounds 1 --seed 2 --bot ./bot
Minesweeper · 3×4, 3 mines, no opening · 1 round

      Bot          Won     Win rate  Lost  Forfeited
  1.  ./bot          0    0% to 79%     1          0
      coach (par)    1  21% to 100%     0          0
The secrets are a sample. Each win rate is an interval, at 95% confidence.

./bot lost round 1.
It opened a mine.
  move 1  3 4
  move 2  3 1
  move 3  1 4
  board   1##1
          ####
          2##1
  move 4  2 4
  board   1##1
          #*#X
          2*#1
To deal this board:
  quente mines new --rows 3 --cols 4 --mines 3 --first safe --seed 3329144618 --start 1,1
To replay it:
  quente mines contest --cols 4 --first safe --mines 3 --rows 3 --start 1,1 --seed 2 --rounds 1 --round 1 --bot ./bot

To repeat this draw: --seed 2

$ quente mines contest --rows 3 --cols 4 --mines 3 --first safe --round 1 --seed 2 --bot ./bot
Minesweeper · 3×4, 3 mines, no opening · 1 round

./bot lost round 1.
It opened a mine.
  board   1###
          ####
          ####
  move 1  3 4
  board   1###
          ####
          ###1
  move 2  3 1
  board   1###
          ####
          2##1
  move 3  1 4
  board   1##1
          ####
          2##1
  move 4  2 4
  board   1##1
          #*#X
          2*#1
To deal this board:
  quente mines new --rows 3 --cols 4 --mines 3 --first safe --seed 3329144618 --start 1,1
"#]]);
}
