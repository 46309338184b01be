//! Text fits a terminal of 50 to 80 columns, and loses no word. In a pipe it is 80 wide.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use crate::support::{Home, NOON, Terminal};

/// Every kind of table and drawing, with long names and large numbers.
const SCRIPT: &str = "\
--help\nhelp --all\ncontest --help\nmines new --help\nreview --help\ngess
set-secret --level 3 777 --player 'Maria da Conceição Albuquerque e Menezes'
guess 100\nguess 120\nguess 500\nguess 760\nguess x\nstatus\nguess 777\nreview\ntrain\nguess 1
set-secret 5 --player Rui\nguess 9\nhint --nudge\nhint\ngive-up
top\nrecords\nstats\nplayers\nprogress\nsolve 50:morno
hilo new --min -1000000000 --max 1000000000 --attempts 1000 --secret 5\nhilo guess -1000000000
hilo hint --nudge\nhilo status\nhilo guess 5\nhilo review\nhilo records
hilo contest --max 2000 --rounds 20 --seed 1 --bot 'Ana Rita de Vasconcelos=yes 1' --bot Rui=./crash
mastermind new --seed 1 --player 'Ana Rita'\nmastermind guess 0123\nmastermind guess 4567
mastermind hint --nudge\nquit\nmastermind give-up\nmastermind review\nmastermind records
mines new --preset expert --seed 1\nmines open 8,8\nmines hint --map\nmines hint --nudge
mines open 1,1 16,30 1,30 16,1\nmines give-up\nmines review --all\nmines records\nhistory";

/// What the script prints, without colours. `cols` is the width of its terminal, if it has one.
fn output(lang: &str, cols: Option<u16>) -> String {
    let home = Home::new();
    home.write_script(
        "crash",
        "echo This bot has a lot to say about why it cannot play today. >&2",
    );
    let commands: String = SCRIPT.lines().map(|line| format!("quente {line}\n")).collect();
    let start = format!("export QUENTE_LANG={lang} QUENTE_NOW={NOON}; exec 2>&1");
    home.write_script("all", &format!("{start}\n{commands}echo THE END"));
    let Some(cols) = cols else { return home.shell("./all").stdout };
    let mut terminal = Terminal::start_with_width(&home, "sh all", cols);
    terminal.wait_for("THE END");
    // A progress bar is drawn over with CR, and leaves nothing.
    let last_drawn = |line: &str| line.rsplit('\r').next().unwrap().to_owned() + "\n";
    let text: String = terminal.printed().lines().map(last_drawn).collect();
    anstream::adapter::strip_str(&text).to_string()
}

/// The words and the numbers of a text, without its drawings.
fn words(text: &str) -> BTreeSet<&str> {
    let is_word = |word: &&str| !word.contains(['·', '█', '▒', '=', '*', '…', '#']);
    text.split_whitespace().filter(is_word).collect()
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn text_fits_the_terminal_and_has_every_word_that_a_pipe_gets() {
    for lang in ["en", "pt"] {
        let piped = output(lang, None);
        for cols in [50, 60, 72, 200] {
            let text = output(lang, Some(cols));
            // A command to copy stays on one line.
            let mut lines = text.lines().filter(|line| !line.starts_with("  quente "));
            let too_wide = lines.find(|line| line.width() > usize::from(cols.min(80)));
            assert_eq!(too_wide, None, "{lang} at {cols}");
            let (all, shown) = (words(&piped), words(&text));
            assert_eq!(all.difference(&shown).next(), None, "{lang} at {cols}:\n{text}");
        }
    }
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn prompts_and_the_menu_fit_too() {
    for (lang, option) in [("en", "Option:"), ("pt", "Opção:")] {
        for (line, keys) in [
            ("play --secret 5", &[(">", "help"), (">", "5"), ("q: ", "q")][..]),
            ("menu", &[(option, "2"), (">", "5"), (option, "5")]),
        ] {
            let home = Home::from_script(if line == "menu" { "set-secret 5" } else { "quit" });
            let line = format!("quente {line} --lang {lang}");
            let mut terminal = Terminal::start_with_width(&home, &line, 50);
            for (prompt, answer) in keys {
                terminal.wait_until(prompt, |terminal| {
                    terminal.cursor_line().contains(prompt)
                        && terminal.cursor_line().ends_with(' ')
                        && terminal.is_asleep()
                });
                let screen = terminal.screen();
                assert!(!(0..24).any(|row| screen.row_wrapped(row)), "{}", screen.contents());
                terminal.press(&format!("{answer}\r"));
            }
            assert!(terminal.wait_for_exit().success());
        }
    }
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn text_follows_a_window_that_is_made_narrower() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "quente play --secret 99 --color never");
    terminal.answer(">", "1");
    terminal.wait_for("9 attempts left");
    terminal.resize(50);
    terminal.answer(">", "2");
    terminal.wait_for("88 numbers still fit");
    let bars = terminal.screen().contents();
    let bars = bars.lines().filter(|line| line.starts_with("  1 ")).map(|line| line.width());
    assert_eq!(bars.collect::<Vec<_>>(), [58, 50]);
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn the_keys_of_the_full_screen_are_all_told_on_a_narrow_one() {
    for (lang, last_words) in [("en", "clear a board"), ("pt", "limpar o tabuleiro")] {
        let (home, line) = (Home::new(), format!("quente mines play --lang {lang}"));
        let mut terminal = Terminal::start_with_width(&home, &line, 50);
        terminal.wait_for("? ");
        terminal.press("?");
        terminal.wait_for(last_words);
        assert!(!terminal.screen().contents().contains('…'), "{}", terminal.screen().contents());
    }
}
