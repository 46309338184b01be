//! `progress`: its weeks, its verdict, and its cache.

use std::fs;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};
use snapbox::str;

use crate::support::{CommandOutput, Home, NOON, assert_contains, assert_fields, field_of_each};

/// A simulated player's rounds of Higher or Lower from 1 to 100. `care` gives, for each round, the
/// chance in per cent that a guess is the middle number. Otherwise it is any number that fits.
fn rounds(player: &str, seed: u64, care: impl Iterator<Item = u64>) -> String {
    let (mut rng, mut script) = (ChaCha8Rng::seed_from_u64(seed), String::new());
    for care in care {
        let (mut low, mut high, secret) = (1, 100, 1 + rng.next_u64() % 100);
        script += &format!(
            "hilo new --min 1 --max 100 --attempts 99 --secret {secret} --player {player}\n"
        );
        loop {
            let any = low + rng.next_u64() % (high - low + 1);
            let guess = if rng.next_u64() % 100 < care { (low + high) / 2 } else { any };
            script += &format!("hilo guess {guess}\n");
            match guess.cmp(&secret) {
                std::cmp::Ordering::Less => low = guess + 1,
                std::cmp::Ordering::Greater => high = guess - 1,
                std::cmp::Ordering::Equal => break,
            }
        }
    }
    script
}

/// How many of `runs` simulated players are told each of `better` and `worse`.
fn verdicts(runs: u64, count: u64, care: impl Fn(u64) -> u64) -> [usize; 2] {
    let run = |seed| rounds("Ana", seed, (0..count).map(&care)) + "hilo progress\nreset --yes\n";
    let home = Home::new();
    let script = home.path().join("script");
    fs::write(&script, (0..runs).map(run).collect::<String>()).unwrap();
    // The replies to the moves are too many to check against the schema.
    let output =
        home.command("batch --no-save").stdin(fs::File::open(script).unwrap()).output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.matches(r#""trend""#).count() as u64, runs);
    ["better", "worse"].map(|trend| output.matches(&format!(r#""trend":"{trend}""#)).count())
}

#[test]
fn a_player_who_improves_is_told_so_and_a_steady_one_is_seldom_told_anything() {
    let [better, worse] = verdicts(50, 60, |round| round * 100 / 60);
    assert!(better >= 40 && worse == 0, "{better} {worse}");
    let [better, worse] = verdicts(50, 60, |round| 100 - round * 100 / 60);
    assert!(better == 0 && worse >= 40, "{better} {worse}");
    for (count, care) in [(10, 0), (20, 80), (60, 50)] {
        // One in twenty is 20 of 400, with a standard deviation of 4.4.
        let told: usize = verdicts(400, count, |_| care).iter().sum();
        assert!(told <= 28, "{told} of 400, with {count} rounds");
    }
}

/// Three weeks in which Ana takes more and more care.
fn three_weeks() -> Home {
    let home = Home::new();
    for (day, care) in [("2029-12-30", 0), ("2029-12-31", 50), ("2030-01-20", 100)] {
        home.batch_at(&format!("{day}T12:00:00Z"), &rounds("Ana", care, [care; 8].into_iter()));
    }
    home.batch_at(NOON, "hilo new --secret 5 --player Rui\nhilo guess 5\nhilo new --seed 1\nhilo guess 0\nhilo give-up");
    home
}

#[test]
fn the_text_is_a_picture_and_one_sentence() {
    three_weeks().assert_transcript(str![[r#"
$ quente hilo progress
Higher or Lower · 1–100, 99 attempts · 24 rounds

Guesses lost to mistakes in each round:
  Week of     Rounds  Mistakes
  2029-12-24       8      2.26  ████████████████████████████████████████
  2029-12-31       8      0.75  █████████████
  2030-01-14       8      0.00

You are getting better: from 1.77 in the first half of these rounds to 0.24 in
the second.
You also played 1 round with other settings (0–10, 3 attempts).

This mixes players. To see one, add --player NAME.

Next: quente hilo train

$ quente adivinha progresso --jogador Ana --ate 2029-12-30 --lingua pt
Maior ou Menor · 1–100, 99 tentativas · 8 partidas

Tentativas perdidas por erros, por partida:
  Semana de   Partidas  Erros
  2029-12-24         8   2,26  ████████████████████████████████████████

Ainda é cedo para saber: são precisas 10 partidas e só tem 8.

A seguir: quente adivinha treinar --jogador [..]Ana[..]

$ quente progress
Hot and Cold: there are too few rounds to tell. Practice rounds do not count.
Next: quente play

$ quente hilo progress --player Eva
No player is called "Eva". The nearest name is "Ana".
"#]]);
}

#[test]
fn a_week_has_the_means_of_the_sums_of_its_reviews() {
    let home = three_weeks();
    let progress = home.json("hilo progress")["progress"].take();
    assert_eq!(field_of_each(&progress, "trend"), json!(["better", "unclear"]));
    let weeks = &progress[0]["weeks"];
    // The last day of 2029 is a Monday, and starts the first week of 2030.
    assert_eq!(field_of_each(weeks, "week"), json!(["2029-W52", "2030-W01", "2030-W03"]));
    let reviews = home.batch(&(9..=16).map(|id| format!("hilo review {id}\n")).collect::<String>());
    let moves: Vec<&Value> =
        reviews.iter().flat_map(|review| review["moves"].as_array().unwrap()).collect();
    for key in ["mistake", "luck"] {
        let sum: f64 = moves.iter().map(|one| one[key].as_f64().unwrap()).sum();
        assert!((weeks[1][key].as_f64().unwrap() - sum / 8.0).abs() < 1e-9, "{key}");
    }
    assert_fields(&weeks[1], json!({"played": 8, "won": 8, "mean": moves.len() as f64 / 8.0}));
    // The practice round is left out.
    assert_eq!(progress[1]["weeks"][0]["played"], 1);
}

#[cfg_attr(windows, ignore = "needs a Unix tool")]
#[test]
fn weeks_are_in_local_time() {
    let home = Home::new();
    home.batch_at("2029-12-30T23:30:00Z", "hilo new --secret 5\nhilo guess 5");
    let week = |zone| {
        let output = CommandOutput::capture(home.command("hilo progress --json").env("TZ", zone));
        output.json()["progress"][0]["weeks"][0]["week"].take()
    };
    assert_eq!([week("UTC0"), week("CET-1")], ["2029-W52", "2030-W01"]);
}

#[test]
fn only_the_latest_200_rounds_count() {
    let round = |max| format!("hilo new --max {max} --secret 1\nhilo guess 1\n");
    let home = Home::from_script(&(round(5).repeat(3) + &round(6).repeat(199)));
    let played = |series: &Value| {
        field_of_each(&series["weeks"], "played")
            .as_array()
            .unwrap()
            .iter()
            .flat_map(Value::as_u64)
            .sum::<u64>()
    };
    let progress = home.json("hilo progress")["progress"].take();
    assert_eq!([played(&progress[0]), played(&progress[1])], [199, 1]);
}

#[test]
fn minesweeper_counts_its_bad_guesses_and_the_speed_of_its_wins() {
    let home = Home::new();
    // A round from a seed is practice, so the flag is taken off by hand.
    home.batch_at(NOON, "mines new --seed 1 --start 5,5\nmines open 1,3");
    home.start_mines("*...");
    home.batch_at(NOON, "mines open 1,2");
    home.batch_at("2030-01-31T12:00:04Z", "mines open 1,4");
    home.write(
        "history.jsonl",
        home.read("history.jsonl").replace(r#""practice":true"#, r#""practice":false"#),
    );
    let week = |index: usize| home.json("mines progress")["progress"][index]["weeks"][0].take();
    // One click clears the small board.
    assert_fields(
        &week(0),
        json!({"won": 1, "mean": 4.0, "mistake": 0.0, "luck": null, "three_bv_per_s": 0.25}),
    );
    assert_fields(
        &week(1),
        json!({"won": 0, "mean": null, "mistake": 1.0, "three_bv_per_s": null}),
    );
}

#[test]
fn a_cache_that_is_damaged_or_cannot_be_written_changes_no_figure() {
    let home = three_weeks();
    let (files, expected) = (home.saved_files(), home.json("hilo progress"));
    let cache = home.read("cache/hilo");
    assert!(cache.contains(r#""mistake":0.0"#), "{cache}");
    for damaged in
        [&cache, &cache.replace(r#""mistake":0.0"#, r#""mistake":9.0"#), &cache[..99], ""]
    {
        home.write("cache/hilo", damaged);
        assert_eq!(home.json("hilo progress"), expected);
        assert_eq!(home.read("cache/hilo"), cache);
    }
    assert!(home.saved_files() == files);
    fs::remove_dir_all(home.data_dir().join("cache")).unwrap();
    home.write("cache", "a file, where the folder would be");
    assert_eq!(home.json("hilo progress"), expected);
}

#[test]
fn progress_needs_no_lock_and_makes_no_folder() {
    let home = three_weeks();
    let lock = fs::File::open(home.data_dir().join("lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(home.json("hilo progress")["progress"][0]["trend"], "better");

    let empty = Home::new();
    empty.json("progress");
    empty.run_with_stdin("batch --no-save", "new 5\nguess 5\nprogress\ntrain").text();
    assert!(!empty.data_dir().exists());
}

#[test]
fn ending_rounds_sooner_is_never_getting_better() {
    let round = |moves: &str| {
        let moves: String = moves.split(';').map(|one| format!("hilo {one}\n")).collect();
        format!("hilo new --min 1 --max 100 --attempts 4 --secret 50\n{moves}").repeat(5)
    };
    let (slow_win, long_loss) = ("guess 1;guess 2;guess 50", "guess 1;guess 2;guess 3;guess 4");
    for (earlier, later, trend) in [
        (slow_win, "guess 1;give-up", "unclear"),
        (long_loss, "guess 1;give-up", "unclear"),
        ("guess 1;give-up", slow_win, "unclear"),
        (slow_win, "guess 50", "better"),
        (long_loss, "guess 50", "better"),
    ] {
        let home = Home::from_script(&(round(earlier) + &round(later)));
        assert_eq!(
            home.json("hilo progress")["progress"][0]["trend"],
            trend,
            "{earlier}, then {later}"
        );
    }
    let home = Home::from_script(&(round(slow_win) + &round("guess 1;give-up")));
    assert_contains(
        &home.text("hilo progress"),
        "Rounds not won: 0 in the first half, and 5 in the second.",
    );
}

#[cfg(unix)]
#[test]
fn what_was_graded_before_ctrl_c_is_kept() {
    use crate::support::Terminal;

    let round =
        |first: u32| format!("new 999 --level 3\nguess {first}\nguess 500\nguess 980\ngive-up\n");
    let home = Home::from_script(&(1..=200).map(round).collect::<String>());
    let mut terminal = Terminal::start(&home, "quente progress");
    terminal.wait_until("the cache", |_| home.data_dir().join("cache/hot-cold").exists());
    terminal.press("\x03");
    assert!(!terminal.wait_for_exit().success());
    assert!((1..200).contains(&home.read("cache/hot-cold").matches("mistakes").count()));
}
