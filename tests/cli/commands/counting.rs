//! Which rounds count for what, and in which order.

use std::fs;

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{CommandOutput, Home, assert_fields, field_of_each, win_in};

/// The rounds of a guessing game, as scripts. The secret is 5.
fn round(game: &str, kind: char) -> String {
    let moves = match kind {
        'W' => "guess 5",
        'L' => "guess 1;give-up",
        'w' => "hint;guess 5",
        'l' => "guess 1;hint;give-up",
        'r' => return format!("{game} retry\n{game} guess 5\n"),
        _ => unreachable!(),
    };
    let new = if game == "hilo" { "new --secret 5" } else { "new 5" };
    format!("{new};{moves}").split(';').map(|line| format!("{game} {line}\n")).collect()
}

#[test]
fn a_loss_or_a_win_with_help_ends_a_streak_and_a_retry_that_is_won_leaves_it() {
    // A small letter is a practice round. The figures are the streak, the best one, and the streak
    // with `--practice`.
    for (rounds, expected) in [
        ("WlW", [1, 1, 1]),
        ("WwW", [1, 1, 3]),
        ("WrW", [2, 2, 3]),
        ("WWWLWw", [0, 3, 2]),
        ("WWl", [0, 2, 0]),
    ] {
        for game in ["hot-cold", "hilo"] {
            let home = Home::from_script(
                &rounds.chars().map(|kind| round(game, kind)).collect::<String>(),
            );
            let row =
                |options| home.json(&format!("{game} records {options}"))["records"][0].clone();
            let found =
                json!([row("")["streak"], row("")["best_streak"], row("--practice")["streak"]]);
            assert_eq!(found, json!(expected), "{game} {rounds}");
        }
    }
}

#[test]
fn only_the_mean_of_the_assignment_counts_a_loss() {
    let home = Home::from_script(&(win_in(2, "Ana", "") + &round("", 'L') + &round("", 'w')));
    let expected = json!({
        "settings": {"level": "facil"}, "played": 3, "won": 2, "best": 2,
        "mean": 2.0, "mean_attempts": (2.0 + 10.0) / 2.0,
    });
    assert_fields(&home.json("records")["records"][0], expected);
}

#[test]
fn a_win_with_help_ranks_above_a_round_that_was_given_up() {
    let home = Home::from_script(
        "new 5 --player Rui\nguess 1\ngive-up\nnew 5 --player Ana\nguess 1\nundo\nguess 5\n\
         new 5 --player Eva\nhint\nguess 5\nnew 5 --player Eva\nhint\nguess 5",
    );
    home.assert_transcript(str![[r#"
$ quente players
Hot and Cold · fácil · chosen secrets
      Player  Won alone  %  Mean  With help  Best
  1.  Eva        0 of 2  0     –          2  –
  2.  Ana        0 of 1  0     –          1  –
  3.  Rui        0 of 1  0     –          0  –
The share won alone counts first, then the lower mean, then the wins with help.
"#]]);
}

/// A home in which each of these rounds of Higher or Lower ended at its hour of one day.
fn rounds_at(hours_and_kinds: &[(u8, char)]) -> Home {
    let home = Home::new();
    for (hour, kind) in hours_and_kinds {
        home.batch_at(&format!("2030-01-31T{hour:02}:00:00Z"), &round("hilo", *kind));
    }
    home
}

#[test]
fn reports_go_by_time_whatever_the_order_of_the_imports() {
    let exports = [&[(9, 'L'), (11, 'W')][..], &[(8, 'W'), (10, 'W'), (12, 'W')]]
        .map(|rounds| rounds_at(rounds).text("export"));
    for line in ["import a b", "import b a"] {
        let home = Home::new();
        fs::write(home.path().join("a"), &exports[0]).unwrap();
        fs::write(home.path().join("b"), &exports[1]).unwrap();
        home.json(line);

        let hours = |rounds: &Value| -> Vec<String> {
            let ends = rounds.as_array().unwrap().iter().map(|round| &round["ended"]);
            ends.map(|ended| ended.as_str().unwrap()[11..13].to_owned()).collect()
        };
        let all = ["08", "09", "10", "11", "12"];
        assert_eq!(hours(&home.json("history")["rounds"]), all);
        assert_eq!(hours(&home.json("history --all")["rounds"]), all);
        assert_eq!(hours(&home.json("export")["lines"]), all);
        assert_eq!(hours(&home.json("history --limit 2")["rounds"]), all[3..]);
        let csv = home.text("history --csv --limit 2");
        assert!(csv.lines().nth(1).unwrap().contains("T11:") && csv.lines().count() == 3, "{csv}");
        assert_fields(
            &home.json("hilo records")["records"][0],
            json!({"streak": 3, "best_streak": 3}),
        );
    }
}

#[test]
fn a_long_history_is_listed_whole_and_in_order() {
    let home = Home::from_script(&"new 5\nguess 5\n".repeat(2_001));
    for (options, first) in [("--all", 1), ("--limit 1500", 502)] {
        let ids: Vec<u64> = (first..=2_001).collect();
        let reply = home.json(&format!("history {options}"));
        assert_eq!(
            (field_of_each(&reply["rounds"], "id"), &reply["more"]),
            (json!(ids), &json!(first > 1))
        );
        let text = home.text(&format!("history {options}"));
        let listed = text.lines().filter_map(|line| line.split_whitespace().next()?.parse().ok());
        assert_eq!(listed.collect::<Vec<u64>>(), ids);
        assert_eq!(text.contains("There are earlier rounds"), first > 1);
    }
}

#[test]
fn until_takes_the_whole_of_a_day_and_stops_before_a_time() {
    let home = Home::new();
    let ends = ["29T23:59:59", "30T00:00:00", "30T23:59:59", "31T00:00:00", "31T10:00:00"];
    for end in ends {
        home.batch_at(&format!("2030-01-{end}Z"), &win_in(1, "Ana", ""));
    }
    let at_noon = |line: String| {
        let mut command = home.command(&format!("{line} --json"));
        CommandOutput::capture(command.env("QUENTE_NOW", "2030-01-31T12:00:00Z").env("TZ", "UTC"))
            .json()
    };
    for (options, ids) in [
        ("--until 2030-01-30", json!([1, 2, 3])),
        ("--since yesterday --until yesterday", json!([2, 3])),
        ("--desde ontem --ate hoje", json!([2, 3, 4, 5])),
        ("--until 2h", json!([1, 2, 3, 4])),
        ("--since today --until yesterday", json!([])),
    ] {
        assert_eq!(field_of_each(&at_noon(format!("history {options}"))["rounds"], "id"), ids);
        assert_eq!(at_noon(format!("stats {options}"))["played"], ids.as_array().unwrap().len());
    }
    assert_eq!(at_noon("players --until yesterday".into())["players"][0]["played"], 3);
}

#[test]
fn a_ranking_can_ask_for_drawn_secrets_and_for_enough_rounds() {
    let drawn = |player: &str| format!("new --random --player {player}\nguess 1\nnew 5 --force\n");
    let home = Home::from_script(
        &[win_in(1, "Ana", "").repeat(2), drawn("Ana"), drawn("Rui"), win_in(1, "Eva", "")]
            .concat(),
    );
    // A secret that is known does not help anybody to reach the minimum.
    home.batch("retry\nguess 50");
    let played = |options: &str| -> Value {
        let rows = home.json(&format!("players {options}"))["players"].clone();
        rows.as_array()
            .unwrap()
            .iter()
            .map(|row| (row["player"].as_str().unwrap().to_owned(), row["played"].clone()))
            .collect()
    };
    assert_eq!(played("--drawn"), json!({"Ana": 1, "Rui": 1}));
    assert_eq!(played("--min-played 2"), json!({"Ana": 2}));
    assert_eq!(played("--sorteadas --minimo-de-partidas 2"), json!({}));
    let csv = home.text("history --csv");
    let drawn_column: Vec<&str> =
        csv.lines().map(|line| line.rsplit(',').nth(2).unwrap()).collect();
    assert_eq!(drawn_column, ["drawn", "false", "false", "true", "true", "false", "false"]);
}

#[cfg_attr(windows, ignore = "needs a Unix tool")]
#[test]
fn the_local_end_is_in_the_time_zone_of_the_reader() {
    let home = rounds_at(&[(23, 'W')]);
    let csv = CommandOutput::capture(home.command("history --csv").env("TZ", "XXX-2")).text();
    assert!(csv.ends_with(",2030-02-01 01:00:00,false\r\n"), "{csv}");
}

#[test]
fn the_game_of_any_reply_can_come_before_a_verb() {
    let home = Home::new();
    assert_eq!(home.json("hot-cold new 5")["game"], "hot-cold");
    assert_eq!(home.json("--lang pt quente-e-frio palpite 5")["status"], "won");
    assert_eq!(home.text("hot-cold records"), home.text("records"));
    assert_eq!(home.completions("hot-cold reco"), ["records"]);
}
