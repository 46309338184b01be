//! A mark is exact, and depends on nothing but the bot.

use serde_json::{Value, json};
use snapbox::str;

use super::scripts::{HALVE, home_with_bots};
use crate::support::{Home, assert_contains, assert_fields, field_of_each};

/// A halving bot that runs `fault` instead of guessing a number that matches `pattern`.
fn failing_at(pattern: &str, fault: &str) -> String {
    HALVE.replace(
        "echo $guess;",
        &format!("case $guess in {pattern}) {fault} ;; esac; echo $guess;"),
    )
}

/// The figures that make a bot's mark.
fn mark(bot: &Value) -> Value {
    ["won", "lost", "forfeits", "attempts", "mean", "worst", "unplayed"]
        .map(|key| bot[key].clone())
        .into()
}

#[test]
fn a_bot_that_hangs_loses_no_more_than_one_that_exits() {
    let home = Home::new();
    // From 1 to 127, halving guesses an odd number only when it is the secret. 13 end in 1.
    home.write_script("hang", &failing_at("*1", "sleep 600"));
    home.write_script("exit", &failing_at("*1", "exit"));
    let reply = home.json("hilo contest --min 1 --max 127 --attempts 7 --seed 1 --timeout 1 --bot ./hang --bot ./exit");
    for (bot, forfeits) in reply["bots"].as_array().unwrap().iter().zip([[0, 13], [13, 0]]) {
        let forfeits = json!({"crash": forfeits[0], "timeout": forfeits[1], "bad-move": 0});
        assert_fields(bot, json!({"rank": 1, "won": 114, "forfeits": forfeits, "unplayed": 0}));
    }
}

#[test]
fn a_mark_depends_neither_on_the_other_bots_nor_on_the_jobs_nor_on_the_seed() {
    let home = home_with_bots();
    // Of 1 to 15, it crashes on one secret, hangs on one, and makes a bad move on one.
    home.write_script("mixed", &failing_at("1) exit ;; 3) sleep 600 ;; 5", "echo five"));
    home.write_script("flood", "yes >&2 & exec yes");
    let forfeits = json!({"crash": 1, "timeout": 1, "bad-move": 1});
    // Halving takes 49 guesses. Each of the three lost ones would have taken all four attempts too.
    let expected = json!([12, 0, forfeits, 49, 49.0 / 15.0, 4, 0]);
    for options in [
        "--seed 1 --jobs 1",
        "--seed 2 --jobs 2 --bot ./flood",
        "--seed 3 --jobs 64 --bot ./count --bot ./halve --bot true",
    ] {
        let line = format!("hilo contest --min 1 --max 15 --attempts 4 --timeout 1 {options}");
        let reply = home.json(&format!("{line} --bot ./mixed"));
        assert_eq!(mark(reply["bots"].as_array().unwrap().last().unwrap()), expected, "{options}");
    }
}

#[test]
fn a_bot_does_not_run_out_of_time_because_there_are_more_jobs_than_cores() {
    let home = Home::new();
    let cores = std::thread::available_parallelism().unwrap().get();
    if cores > 32 {
        return;
    }
    // Like a bot that computes, it is too slow if more copies run than there are cores. A copy
    // that is killed keeps its file, so only the files of living ones count.
    let crowd = "for id in $(ls running); do kill -0 $id 2> /dev/null && echo; done | wc -l";
    let check = format!("touch running/$$; sleep 0.1; [ $({crowd}) -le {cores} ] || sleep 600");
    home.write_script("bot", &format!("{check}\n{HALVE}"));
    home.prepare("mkdir running");
    let rounds = 4 * cores;
    let line = format!("hilo contest --attempts 4 --timeout 2 --rounds {rounds} --jobs {rounds}");
    assert_eq!(home.json(&format!("{line} --bot ./bot"))["bots"][0]["won"], rounds);
}

#[test]
fn jobs_past_the_limit_on_open_files_are_left_out() {
    let home = Home::new();
    home.write_script("bot", &format!("sleep 0.05\n{HALVE}"));
    let line = "quente hilo contest --max 199 --attempts 8 --jobs 128 --timeout 60 --bot ./bot";
    assert_eq!(home.shell(&format!("ulimit -n 256; {line} --json")).json()["bots"][0]["won"], 200);
}

#[test]
fn the_text_says_when_a_bot_was_given_up() {
    let home = Home::new();
    home.assert_transcript(str![[r#"
$ quente hilo contest --max 11 --seed 1 --timeout 0.05 --bot 'sleep 600'
Higher or Lower · 0–11, 3 attempts · 12 rounds

      Bot          Won  Lost  Forfeited   Mean  Worst
  1.  sleep 600      0     0         12  3.000      3
      coach (par)    7     5          0  2.667      3
Every secret counts, but some bots did not start or were given up.

sleep 600 forfeited round 1.
Its 0.05 s ran out. It wrote no line. Output must be flushed after each move:
fflush(stdout) in C, or print(guess, flush=True) in Python. Or it is stuck in a
loop or a read: in this game, the bot writes first. Or it was slow to start, as
Java is on a busy computer: --timeout gives it more time.
The secret was 3.
In all: 12 timeouts.
After 10 timeouts in a row it was given up, and did not play 2 rounds.
To replay it:
  quente hilo contest --attempts 3 --max 11 --min 0 --timeout 0.05 --secret 3 --bot 'sleep 600'

To repeat this draw: --seed 1
"#]]);
    let row = home.text("hilo contest --max 11 --seed 1 --timeout 0.05 --bot 'sleep 600' --csv");
    assert_contains(&row, "sleep 600,1,0,0,0,12,0,36,3.0,3,,,12,1,2,");
}

#[test]
fn a_sample_has_wilsons_interval() {
    let home = home_with_bots();
    let line = "hilo contest --max 1000 --attempts 10 --rounds 10 --bot ./halve --bot true";
    // For n wins in n, it starts at n / (n + 1.96²). 10 of 1,001 secrets count as 10 × 1000 / 991.
    let intervals = field_of_each(&home.json(&format!("{line} --seed 1"))["bots"], "won_interval");
    assert_eq!(intervals, json!([[0.724, 1.0], [0.0, 0.276]]));
    assert_contains(&home.text(line), "./halve 10 72% to 100% 0 0");
}

#[test]
fn a_bot_that_keeps_notes_is_below_par() {
    let home = home_with_bots();
    // It never guesses the secret of an earlier round, and otherwise halves.
    let notes = r#"touch seen; left=$(seq 0 10 | grep -vxFf seen)
        while set -- $left; shift $(($# / 2)); guess=$1; echo $guess; read answer; do
            case $answer in
                higher) left=$(echo "$left" | awk "\$1 > $guess") ;;
                lower) left=$(echo "$left" | awk "\$1 < $guess") ;;
                *) echo $guess >> seen; exit ;;
            esac
        done"#;
    home.write_script("notes", notes);
    let run = |options: &str| {
        let line = "quente hilo contest --attempts 4 --seed 1 --jobs 1 --timeout 60 --bot ./notes --bot ./halve";
        home.shell(&format!("rm -f seen; {line} {options}"))
    };
    assert_eq!(field_of_each(&run("--json").json()["bots"], "below_par"), json!([true, false]));
    let sample = run("--rounds 10 --json").json();
    assert_eq!(field_of_each(&sample["bots"], "below_par"), json!([false, false]));
    for options in ["", "--csv"] {
        assert_contains(&run(options).text(), "over 2% below par, which takes luck, or notes");
    }
}

#[test]
fn the_margins_shrink_as_a_sample_nears_all_the_secrets() {
    let home = Home::new();
    // Halving finds 1, 2, 4 … 256 of the 1,001 secrets in 1 to 9 guesses, and the other 490 in 10.
    let guesses: Vec<f64> = (1..=1001_u32).map(|node| f64::from(node.ilog2() + 1)).collect();
    let mean = guesses.iter().sum::<f64>() / 1001.0;
    let variance = guesses.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / 1001.0;
    // One secret is left out or comes twice, so only that one is left to chance.
    for rounds in [1000, 1002] {
        let line =
            format!("hilo contest --max 1000 --attempts 10 --rounds {rounds} --seed 1 --bot true");
        let coach = home.json(&line)["coach"].take();
        let expected = 1.96 * variance.sqrt() / f64::from(rounds);
        assert!((coach["mean_margin"].as_f64().unwrap() - expected).abs() < 0.0006, "{coach}");
        assert!(coach["won_margin"].as_f64().unwrap() < 1.0, "{coach}");
    }
}
