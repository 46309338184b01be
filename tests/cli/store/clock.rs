//! `QUENTE_NOW`, which replaces the clock.

use serde_json::{Value, json};

use crate::support::{CommandOutput, Home, NOON, assert_fields, assert_text, field_of_each};

#[test]
fn a_script_with_a_fixed_time_and_seed_gives_the_same_answers_and_files() {
    let script =
        "mines new --seed 1\nmines open 5,5\nmines give-up\nnew --seed 2\nguess 1\nhistory";
    let [one, other] = [(); 2].map(|()| Home::new());
    let answers = one.batch_at(NOON, script);
    assert_fields(&answers[2], json!({"started": NOON, "ended": NOON, "seconds": 0}));
    assert_eq!(other.batch_at("2030-01-31T13:00:00+01:00", script), answers);
    assert_eq!(one.saved_files(), other.saved_files());
}

#[test]
fn minesweeper_is_timed_by_the_fixed_clock() {
    let home = Home::new();
    let timed_from = || {
        let state: Value = home.read("state.json").parse().unwrap();
        state["open"]["mines"]["timed_from"].clone()
    };
    home.batch_at(NOON, "mines new --seed 1\nmines flag 1,3");
    assert_eq!(timed_from(), Value::Null);
    home.batch_at("2030-01-31T12:00:05Z", "mines open 5,5");
    assert_eq!(home.batch_at("2030-01-31T12:01:30Z", "mines flag 2,4")[0]["seconds"], 90);
    assert_eq!(timed_from(), "2030-01-31T12:00:05Z");
    assert_eq!(home.batch_at("2020-01-01T00:00:00Z", "mines undo\nmines undo")[1]["seconds"], 0);
    assert_eq!(timed_from(), Value::Null);
}

#[test]
fn rounds_stay_distinct_while_the_clock_stands_still_or_goes_back() {
    let home = Home::new();
    home.batch_at(NOON, "hilo new --secret 1\nhilo guess 2\nnew 5\nguess 5\nnew 5");
    let older_state = home.read("state.json");
    for time in [NOON, "1999-12-31T23:59:59Z", NOON] {
        home.batch_at(time, "guess 5\nnew 5");
    }
    // The history closes the open round that has finished since, and no other.
    home.write("state.json", older_state);
    let answers = home.batch_at(NOON, "doctor\nhistory\nquit");
    assert_eq!(field_of_each(&answers[1]["rounds"], "id"), json!([4, 2, 3, 5]));
    assert_eq!(answers[2], json!({"open": ["hilo"]}));
}

#[test]
fn a_malformed_time_is_a_usage_error_except_for_help_and_tab() {
    let home = Home::new();
    for time in ["noon", "2030-01-31", "2030-01-31T12:00:00", "2030-02-30T12:00:00Z", "\x1b[2J"] {
        let run = |line| CommandOutput::capture(home.command(line).env("QUENTE_NOW", time));
        for line in ["new 5 --json", "history --json"] {
            let output = run(line);
            assert_eq!((output.code, &output.json()["error"]["code"]), (Some(2), &json!("usage")));
        }
        let quoted = time.escape_debug();
        let expected = format!(
            "stderr: Error: QUENTE_NOW cannot be \"{quoted}\".\n\
             stderr: Give it a time such as 2030-01-31T12:00:00Z, or unset it.\n\
             exit status: 2\n"
        );
        assert_text(&run("new 5").transcript(), expected);
        for line in ["--help", "__complete -- quente se"] {
            assert_eq!(run(line).text(), home.text(line));
        }
    }
    assert!(home.saved_files().is_empty());
}
