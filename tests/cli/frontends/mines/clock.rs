//! The time that the player is away does not count.

use serde_json::json;

use crate::support::{CommandOutput, Home, assert_contains, assert_fields};

/// A home whose round needs three more clicks. Its clock started at noon on 1 March.
fn started() -> Home {
    let home = Home::new();
    home.write("board", ".*.*.*.");
    home.batch_at("2030-03-01T12:00:00Z", "mines new --layout data/board --start 1,1 --player Ana");
    home
}

/// Runs a command at a day and time of March, and returns the time played then, in seconds.
fn time_after(home: &Home, time: &str, line: &str, input: &str) -> f64 {
    let now = format!("2030-03-0{time}Z");
    CommandOutput::capture_with_stdin(home.command(line).env("QUENTE_NOW", &now), input).text();
    home.batch_at(&now, "mines status")[0]["time_ms"].as_f64().unwrap() / 1000.0
}

#[test]
fn the_clock_stops_from_leaving_play_until_coming_back_or_moving() {
    for leave in ["quit\n", ""] {
        let home = started();
        assert_eq!(time_after(&home, "1T12:00:02", "mines play", leave), 2.0);
        assert_eq!(time_after(&home, "2T09:00:00", "mines status", ""), 2.0);
        assert_eq!(time_after(&home, "2T09:00:10", "mines play", "1 3\n"), 2.0);
        assert_eq!(time_after(&home, "2T09:01:00", "mines open 1,5", ""), 2.0);
        assert_eq!(time_after(&home, "2T09:01:03", "mines open 1,7", ""), 5.0);
        assert_eq!(time_after(&home, "3T09:00:00", "mines status", ""), 5.0);
    }
}

#[test]
fn a_wait_of_over_five_minutes_counts_as_five() {
    let home = started();
    assert_eq!(time_after(&home, "1T12:04:59", "mines open 1,3", ""), 299.0);
    assert_eq!(time_after(&home, "1T18:00:00", "mines status", ""), 599.0);
    // Leaving and coming back does not start the five minutes again.
    assert_eq!(time_after(&home, "1T19:00:00", "mines play", "quit\n"), 599.0);
    assert_eq!(time_after(&home, "2T12:00:00", "mines open 1,5", ""), 599.0);
    assert_eq!(time_after(&home, "3T12:00:00", "mines open 1,7", ""), 899.0);
    assert_eq!(time_after(&home, "4T12:00:00", "mines undo", ""), 899.0);
}

#[cfg(unix)]
#[test]
fn the_full_screen_runs_the_clock_only_while_it_is_shown() {
    use crate::support::Terminal;

    let home = started();
    let time_at = |time| home.batch_at(time, "mines status")[0]["time_ms"].clone();
    for (now, ten_seconds_later) in [
        ("2030-03-01T12:00:02Z", "2030-03-01T12:00:12Z"),
        ("2030-03-02T09:00:00Z", "2030-03-02T09:00:10Z"),
    ] {
        let mut terminal =
            Terminal::start(&home, &format!("env QUENTE_NOW={now} quente mines play"));
        terminal.wait_for("q leave");
        assert_eq!(time_at(ten_seconds_later), 12_000);
        // Another `play` comes and goes.
        CommandOutput::capture(home.command("mines play").env("QUENTE_NOW", now)).text();
        terminal.wait_until("the clock runs", |_| time_at(ten_seconds_later) == 12_000);
        terminal.press("q");
        terminal.wait_for_exit();
        assert_eq!(time_at(ten_seconds_later), 2_000);
    }
}

#[test]
fn the_mean_is_never_better_than_the_record() {
    let home = started();
    home.batch_at("2030-03-01T12:00:17.595Z", "mines open 1,3 1,5 1,7");
    assert_contains(&home.text("mines records --practice"), "17.5 s 1 (most 1) 17.5 s (Ana)");
    assert_contains(&home.text("players --practice"), "17.5 s 0 17.5 s (record)");
    let expected = json!({"best": 17, "mean": 17.0, "best_ms": 17_595, "mean_ms": 17_595.0});
    assert_fields(&home.json("mines records --practice")["records"][0], expected);
}
