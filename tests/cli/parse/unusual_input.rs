//! Unusual input is either understood, or refused with a clear error.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use crate::support::{CommandOutput, Home, assert_contains};

#[test]
fn a_number_may_be_padded_or_signed() {
    let home = Home::new();
    for fifty in [" 50 ", "+50", "050", "50\r", "\u{feff}50"] {
        home.text(&format!("set-secret '{fifty}'"));
        assert_eq!(home.json("guess 50")["status"], "won");
        home.run_with_stdin("set-secret", format!("{fifty}\n"));
        assert_eq!(home.json(&format!("guess '{fifty}'"))["secret"], 50);
        home.text("set-secret 50");
        assert_eq!(
            home.run_with_stdin("play --json", format!("{fifty}\n")).json()["status"],
            "won"
        );
    }
}

#[test]
fn a_bad_number_is_refused_with_its_cause() {
    let home = Home::from_script("set-secret 50");
    let cases = [
        ("5.5", "bad-move", "not a whole number"),
        ("1.000", "bad-move", "separators"),
        ("abc", "bad-move", "not a number"),
        ("''", "bad-move", "Nothing was typed"),
        (&"9".repeat(30), "out-of-range", "out of range (1–100)"),
        ("-5", "out-of-range", "out of range (1–100)"),
        ("0", "out-of-range", "out of range (1–100)"),
    ];
    for (typed, code, cause) in cases {
        assert_contains(&home.assert_error(&format!("guess {typed}"), code), cause);
        assert_contains(&home.assert_error(&format!("set-secret {typed}"), code), cause);
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    let home = Home::from_script("set-secret 50");
    let argument = CommandOutput::capture(home.command("guess").arg(OsStr::from_bytes(b"5\xff")));
    assert_eq!(argument.code, Some(1));
    for output in [
        argument,
        home.run_with_stdin("play", b"5\xff\n"),
        home.run_with_stdin("set-secret", b"5\xff\n"),
    ] {
        assert_contains(&output.stderr, "not UTF-8");
    }
    assert_eq!(home.json("status")["attempts_used"], 0);
}

#[test]
fn a_level_has_many_spellings() {
    let home = Home::new();
    for level in ["Médio", "MEDIO", "me\u{301}dio", "2", "medium"] {
        assert_eq!(
            home.json(&format!("set-secret 1 --level {level}"))["settings"]["level"],
            "medio"
        );
    }
    assert_contains(
        &home.assert_error("set-secret 1 --level 0", "usage"),
        "facil, medio or dificil",
    );
}

#[test]
fn a_prompt_ends_at_once_when_stdin_is_closed() {
    let commands = [
        ("set-secret", 1),
        ("hilo new --secret -", 1),
        ("mastermind new --secret -", 1),
        ("mines new --layout -", 1),
    ];
    for (line, code) in commands
        .into_iter()
        .chain(["menu", "play", "hilo play", "mines play", "batch"].map(|line| (line, 0)))
    {
        assert_eq!(Home::new().shell(&format!("quente {line} <&-")).code, Some(code), "{line}");
    }
}

#[test]
fn a_move_is_saved_even_if_stdout_is_a_closed_pipe() {
    let home = Home::from_script("set-secret 50");
    for (line, input) in
        [("guess 1", ""), ("--json guess 2", ""), ("batch", "guess 3\n"), ("--help", "")]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = CommandOutput::capture_with_stdin(home.command(line).stdout(writer), input);
        assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""));
    }
    assert_eq!(home.json("status")["attempts_used"], 3);
}

#[test]
fn the_language_comes_from_the_first_setting_that_has_a_value() {
    let cases = [
        ("LANG=pt_BR.UTF-8", true),
        ("LANG=pt_PT", true),
        ("LANG=", false),
        ("LANG=C", false),
        ("LANG=de_DE", false),
        ("LANG=pt LC_MESSAGES=en", false),
        ("LC_MESSAGES=en LC_ALL=pt", true),
        ("LC_ALL=pt QUENTE_LANG=en", false),
        ("LANGUAGE=pt_PT:pt LANG=en_US.UTF-8", true),
        ("LANGUAGE=gl:pt:en LC_ALL=en_US.UTF-8", true),
        ("LANGUAGE=en_GB:pt LANG=pt_PT", false),
        ("LANGUAGE=pt LC_ALL=C", false),
        ("LANGUAGE= LANG=pt_PT", true),
        ("LANGUAGE=pt QUENTE_LANG=en", false),
        ("QUENTE_LANG=Portuguese", true),
    ];
    for (settings, is_portuguese) in cases {
        let output = Home::new().shell(&format!("{settings} quente quit"));
        assert_eq!(
            (output.stdout.contains("A seguir"), output.stderr.as_str()),
            (is_portuguese, ""),
            "{settings}"
        );
    }
    assert_contains(&Home::new().text("quit --lang português"), "A seguir");
    assert_contains(
        &Home::new().shell("LANG=en quente gess --lang pt").stderr,
        "Queria dizer palpite?",
    );
}

#[test]
fn an_escape_sequence_is_shown_escaped() {
    let home = Home::from_script("set-secret 50\nmastermind new\nmines new");
    let lines = [
        "guess",
        "mastermind guess",
        "mines open",
        "new 1 --player",
        "new --level",
        "top",
        "",
        "mines new --layout",
        "--color",
    ];
    for line in lines {
        let output = home.run(&format!("{line} '\x1b[2J'"));
        assert!(
            !output.stderr.contains('\x1b') && output.stderr.contains(r"\u{1b}[2J"),
            "{line}: {output:?}"
        );
    }
}

#[test]
fn a_malformed_line_is_a_usage_error() {
    let home = Home::new();
    for line in [
        "gess",
        "guess",
        "guess 1 2",
        "top --nope",
        "top x",
        "new 1 --random",
        "reset",
        "menu",
        "mines new --preset x",
    ] {
        home.assert_error(line, "usage");
    }
}

#[test]
fn a_piped_secret_is_told_the_range_of_its_level_and_how_to_change_it() {
    for secret in ["300", "3000"] {
        let error = Home::new().run_with_stdin("set-secret", secret).stderr;
        assert_contains(&error, "Type a whole number from 1 to 100. Or add --level.");
    }
    Home::new().assert_error("set-secret 5 --player -h", "usage");
}
