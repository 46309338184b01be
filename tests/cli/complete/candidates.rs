//! What TAB offers, as `__complete` prints it.

use std::fs::{self, File};

use crate::support::Home;

fn numbers(numbers: impl IntoIterator<Item = i32>) -> Vec<String> {
    numbers.into_iter().map(|number| number.to_string()).collect()
}

#[test]
fn the_likeliest_verb_comes_first_and_options_come_only_after_a_dash() {
    let first = |home: &Home| ["", "hilo ", "minas "].map(|line| home.completions(line).remove(0));
    assert_eq!(first(&Home::new()), ["set-secret", "new", "new"]);
    let home = Home::from_script("new 1\nhilo new\nmines new");
    assert_eq!(first(&home), ["guess", "guess", "open"]);
    assert!(home.completions("").iter().all(|verb| !verb.starts_with(['-', '_'])));
    assert!(home.completions("top ").is_empty());
    assert_eq!(home.completions("top --l"), ["--level", "--lang"]);
    assert_eq!(home.completions("pal"), ["palpite"]);
}

#[test]
fn numbers_fit_every_clue_and_ascend() {
    let home = Home::from_script("new --level 2 90\nguess 100");
    assert_eq!(home.completions("guess "), numbers((85..=94).chain(106..=115)));
    assert_eq!(home.completions("--json palpite 11"), numbers(110..=115));
    assert!(home.completions("guess 5").is_empty() && home.completions("guess 90 ").is_empty());
    assert_eq!(home.json("status")["practice"], false);
    home.json("guess 90");
    assert!(home.completions("guess ").is_empty());
}

#[test]
fn a_large_range_is_sampled_and_includes_the_typed_value() {
    let home = Home::from_script(
        "hilo new --min -1000000000 --max 1000000000\nmastermind new --digits 10 --repeats",
    );
    for (line, typed) in [
        ("hilo guess ", ""),
        ("hilo guess ", "25"),
        ("hilo guess ", "-7"),
        ("mastermind guess ", "00"),
    ] {
        let offered = home.completions(&format!("{line}{typed}"));
        assert!(
            (10..=14).contains(&offered.len())
                && offered.iter().all(|value| value.starts_with(typed))
        );
        assert!(offered.is_sorted_by_key(|value| value.parse::<i64>().unwrap()));
        assert!(!["25", "-7"].contains(&typed) || offered.contains(&typed.into()));
    }
}

#[test]
fn codes_fit_every_score() {
    let home = Home::from_script(
        "mastermind new --digits 3 --symbols 4 --secret 120\nmastermind guess 012",
    );
    assert_eq!(home.completions("mastermind guess "), ["120", "201"]);
}

#[test]
fn cells_are_offered_where_the_move_is_legal() {
    let home = Home::new();
    home.start_mines("...\n...\n.*.");
    home.batch("mines open 1,1\nmines flag 3,2");
    let cases = [
        ("open ", &["3"][..]),
        ("open 3 ", &["1", "3"]),
        ("flag 3,", &["3,1", "3,3"]),
        ("unflag 3 ", &["2"]),
        ("chord ", &["2"]),
        ("open 3,1 3,", &["3,3"]),
    ];
    for (line, expected) in cases {
        assert_eq!(home.completions(&format!("mines {line}")), expected, "{line}");
    }
}

#[test]
fn options_have_described_values() {
    let home = Home::from_script("new 1 --player Ana\nguess 1\nhilo new --player Rui");
    fs::write(home.path().join("board.txt"), "*.").unwrap();
    let cases = [
        ("new --level ", &["facil", "medio", "dificil"][..]),
        ("top --level=a", &["--level=all"]),
        ("mines new --preset e", &["expert"]),
        ("--lang ", &["pt", "en"]),
        ("records --player ", &["Ana", "Rui"]),
        ("review ", &["1"]),
        ("hilo retry ", &[]),
        ("mines new --layout b", &["board.txt"]),
        ("--data-dir ", &["data/"]),
    ];
    for (line, expected) in cases {
        assert_eq!(home.completions(line), expected, "{line}");
    }
    assert_eq!(
        home.text("__complete -- quente --lang pt top --level m"),
        "medio\t1–500, em 20 tentativas\n"
    );
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn paths_are_sorted_with_files_before_folders() {
    let home = Home::new();
    home.prepare(
        "mkdir -p boards/old .config Zoo 'my games' 'bad\nfolder'; ln -s boards link
         touch a.txt z.txt B.txt .hidden boards/easy.txt boards/.draft 'bad\x1b.txt'",
    );
    let absolute = format!("{}/", home.path().display());
    let cases = [
        ("", &["B.txt", "a.txt", "z.txt", "Zoo/", "boards/", "link/", "my games/"][..]),
        ("b", &["boards/"]),
        ("boards", &["boards/"]),
        ("boards/", &["boards/easy.txt", "boards/old/"]),
        ("link/e", &["link/easy.txt"]),
        (".h", &[".hidden"]),
        (".c", &[".config/"]),
        ("boards/.d", &["boards/.draft"]),
        ("missing/", &[]),
        ("a.txt/", &[]),
    ];
    let parent = format!("../{}/", home.path().file_name().unwrap().display());
    // Each of these names the working directory, and stays in the offers as it was typed.
    for prefix in ["", "./", "~/", &parent, &absolute] {
        for (typed, paths) in cases {
            let complete = |option| home.completions(&format!("{option} {prefix}{typed}"));
            let mut expected: Vec<_> = paths.iter().map(|path| format!("{prefix}{path}")).collect();
            assert_eq!(complete("mines new --layout"), expected, "{prefix}{typed}");
            expected.retain(|path| path.ends_with('/'));
            assert_eq!(complete("--data-dir"), expected, "{prefix}{typed}");
            assert_eq!(complete("man --out"), expected, "{prefix}{typed}");
        }
    }
}

#[test]
fn a_missing_locked_or_damaged_save_prints_no_error() {
    let home = Home::new();
    assert!(home.completions("guess ").is_empty() && !home.data_dir().exists());

    home.batch("new 1\nguess 1\nnew 1");
    let lock = File::open(home.data_dir().join("lock")).unwrap();
    lock.lock().unwrap();
    home.write("history.jsonl", "");
    assert_eq!(home.completions("guess 100"), ["100"]);
    home.write("state.json", "{");
    assert!(home.completions("guess ").is_empty() && home.completions("review ").is_empty());
    assert!(!home.completions("").is_empty());
}
