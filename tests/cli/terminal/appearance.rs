//! How text looks. It fits 80 columns in both languages, and `--color` and `NO_COLOR` decide its
//! colours, for stdout and stderr, on a terminal and in a pipe.

use snapbox::str;
use unicode_width::UnicodeWidthStr;
use vt100::Color;

use crate::support::{Home, Terminal};

/// The environment, the option, and whether there is colour on a terminal and in a pipe.
const CASES: [(&str, &str, bool, bool); 8] = [
    ("", "", true, false),
    ("", "--color auto", true, false),
    ("", "--color always", true, true),
    ("", "--color never", false, false),
    ("NO_COLOR=1", "", false, false),
    ("NO_COLOR=1", "--color auto", false, false),
    ("NO_COLOR=1", "--color always", true, true),
    ("NO_COLOR=", "", true, false),
];

/// True if any text on the screen is bold or coloured.
fn has_colour(terminal: &Terminal) -> bool {
    let screen = terminal.screen();
    let positions = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
    let mut cells = positions.filter_map(|(row, col)| screen.cell(row, col));
    cells.any(|cell| cell.bold() || cell.fgcolor() != Color::Default)
}

/// Checks every case for one command. `to_terminal` and `to_pipe` are the shell's redirections for
/// the stream under test. They send the other stream elsewhere, so each must decide for itself.
fn check_stream(line: &str, to_terminal: &str, to_pipe: &str) {
    let home = Home::from_script("set-secret 1\nguess 50");
    for (environment, option, on_terminal, in_pipe) in CASES {
        for (redirection, expected) in [(to_terminal, on_terminal), (to_pipe, in_pipe)] {
            let script = format!("{environment} quente {line} {option} {redirection}; echo END");
            let mut terminal = Terminal::start(&home, &format!("sh -c '{script}'"));
            terminal.wait_for("\nEND");
            assert_eq!(has_colour(&terminal), expected, "{script}");
        }
    }
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn an_answer_on_stdout_follows_the_colour_settings() {
    for line in ["status", "guess --help"] {
        check_stream(line, "2> /dev/null", "| cat");
    }
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn an_error_on_stderr_follows_the_colour_settings() {
    for line in ["guess 0", "gess"] {
        check_stream(line, "> /dev/null", "2>&1 > /dev/tty | cat");
    }
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn the_full_screen_follows_the_colour_settings() {
    let home = Home::from_script("mines new --seed 1 --start 5,5");
    for (environment, option, on_terminal, _) in CASES {
        let line = format!("env {environment} quente mines play {option}");
        let mut terminal = Terminal::start(&home, &line);
        terminal.wait_for("q leave");
        assert_eq!(has_colour(&terminal), on_terminal, "{line}");
    }
}

#[test]
fn json_is_never_coloured() {
    let home = Home::from_script("set-secret 1");
    for line in ["guess 50", "hint", "guess 0", "gess", "--help", "solve 50", "solve 50:tepid"] {
        let answer = home.run(&format!("{line} --json --color always")).json();
        assert!(!answer.to_string().contains(r"\u001b"), "{answer}");
    }
}

const SCRIPT: &str = "\
set-secret --level 3 777 --player 'Maria da Conceição Albuquerque e Menezes'
guess 100\nguess 300\nguess 500\nguess 900\nguess 900\nguess x\nnew 1\nstatus\nguess 777\nreview\nundo\nhint\ngive-up
top\nrecords\nstats\nplayers\nquit
hilo new --min -1000000000 --max 1000000000 --attempts 1000 --secret 5\nhilo guess -1000000000\nhilo hint\nhilo status
hilo give-up\nhilo review\nhilo records
mastermind new --digits 10 --repeats --seed 1\nmastermind guess 0123456789\nmastermind hint\nmastermind give-up
mastermind review\nmastermind records
mines new --preset expert --seed 1\nmines open 8,8\nmines hint --map\nmines give-up\nmines review\nmines records
mines new --rows 3 --cols 200 --mines 99 --seed 1\nhistory\nquit";

#[test]
fn text_fits_the_screen_and_reads_the_same_without_colour() {
    for lang in ["en", "pt"] {
        let (plain, coloured) = (Home::new(), Home::new());
        for line in SCRIPT.lines() {
            let output = plain.run(&format!("{line} --lang {lang}"));
            let text = output.stdout + &output.stderr;
            assert!(
                text.lines().all(|line| line.width() <= 80) && !text.contains('\x1b'),
                "{line}:\n{text}"
            );

            let output = coloured.run(&format!("{line} --lang {lang} --color always"));
            let stripped =
                anstream::adapter::strip_str(&(output.stdout + &output.stderr)).to_string();
            // The clock may tick between the two.
            let words = |text: &str| {
                text.replace(char::is_numeric, "").split_whitespace().collect::<String>()
            };
            assert_eq!(words(&stripped), words(&text));
        }
    }
}

#[test]
fn an_error_goes_to_stderr_and_an_answer_ends_with_what_to_type() {
    Home::new().assert_transcript(str![[r#"
$ quente guess 1
stderr: Error: No round of Hot and Cold is open.
stderr: To start one: quente set-secret
exit status: 1

$ quente set-secret 1
Hot and Cold · fácil · round 1

Find the number from 1 to 100 in 10 attempts. Each guess gets a clue:
  escaldar (scalding)  off by 1–2
  quente (hot)         off by 3–5
  morno (warm)         off by 6–10
  frio (cold)          off by 11 or more

Next: quente guess N
"#]]);
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn colour_is_for_a_terminal_unless_it_is_turned_off() {
    for (settings, is_coloured) in [("", true), ("NO_COLOR=1", false)] {
        let home = Home::from_script("set-secret 1");
        let mut terminal = Terminal::start(&home, &format!("env {settings} quente guess 50"));
        terminal.wait_for("50: frio");
        assert_eq!(terminal.screen().cell(0, 4).unwrap().bold(), is_coloured);
    }
}

#[cfg(unix)]
#[test]
fn a_long_history_shows_progress_on_a_terminal_and_leaves_no_trace() {
    let line = Home::from_script("new 5 --player Ana\nguess 5").text("export");
    let (_, rest) = line.split_once(r#","started""#).unwrap();
    let round =
        |id: u32| format!(r#"{{"format":4,"game":"hot-cold","id":{id},"uid":{id},"started"{rest}"#);
    let home = Home::new();
    home.write("many", (1..=40_000).map(round).collect::<String>());
    for (line, end) in [
        ("import data/many", "40000 rounds imported"),
        ("export --out a", "Wrote 40000 rows"),
        ("history --csv --out b", "Wrote 40000 rows"),
        ("doctor", "All is well."),
        ("players rename Ana Eva", "is now"),
        ("history remove 1", "1 round removed"),
    ] {
        let mut terminal = Terminal::start(&home, &format!("quente {line}"));
        terminal.wait_for(end);
        assert!(terminal.has_printed("reading rounds"), "{line}");
        assert!(!terminal.screen().contents().contains("reading"), "{line}");
    }
    assert_eq!(home.json("doctor")["finished"], 39_999);
}
