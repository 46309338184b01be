//! Unusual input is either understood, or refused with a clear error.

use std::fs;

use snapbox::str;

use crate::support::{CommandOutput, Home};

#[test]
fn a_number_may_be_padded_or_signed() {
    let home = Home::new();
    for fifty in [" 50 ", "+50", "050", "50\r", "\u{feff}50"] {
        home.text(&format!("set-secret '{fifty}'"));
        assert_eq!(home.json("guess 50")["status"], "won");
        home.run_with_stdin("set-secret", format!("{fifty}\n")).text();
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
    home.assert_errors(str![[r#"
$ quente guess 5.5
bad-move: "5.5" is not a whole number: leave out decimals and separators.
Type a whole number from 1 to 100.

$ quente guess 1.000
bad-move: "1.000" is not a whole number: leave out decimals and separators.
Type a whole number from 1 to 100.

$ quente guess abc
bad-move: "abc" is not a number.
Type a whole number from 1 to 100.

$ quente guess ''
bad-move: Nothing was typed.
Type a whole number from 1 to 100.

$ quente guess 999999999999999999999999999999
out-of-range: That number is out of range (1–100).
Type a whole number from 1 to 100.

$ quente guess -5
out-of-range: That number is out of range (1–100).
Type a whole number from 1 to 100.

$ quente guess 0
out-of-range: That number is out of range (1–100).
Type a whole number from 1 to 100.

$ quente set-secret 5.5
bad-move: The secret is not a whole number: leave out decimals and separators.
Type a whole number from 1 to 100.

$ quente set-secret 1.000
bad-move: The secret is not a whole number: leave out decimals and separators.
Type a whole number from 1 to 100.

$ quente set-secret abc
bad-move: The secret is not a number.
Type a whole number from 1 to 100.

$ quente set-secret ''
bad-move: Nothing was typed.
Type a whole number from 1 to 100.

$ quente set-secret 999999999999999999999999999999
out-of-range: That number is out of range (1–100).
Type a whole number from 1 to 100.

$ quente set-secret -5
out-of-range: That number is out of range (1–100).
Type a whole number from 1 to 100.

$ quente set-secret 0
out-of-range: That number is out of range (1–100).
Type a whole number from 1 to 100.
"#]]);
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn bytes_that_are_not_text_are_refused() {
    let home = Home::from_script("set-secret 50");
    home.assert_transcript(str![[r#"
$ quente guess "$(printf '5\377')"
stderr: Error: That is not UTF-8 text. If it is Windows-1252 (ANSI), UTF-16 or UTF-32,
stderr: save it as UTF-8.
stderr: Type a whole number from 1 to 100.
exit status: 1

$ printf '5\377\n' | quente play
Hot and Cold · fácil · round 1

  1 ██████████████████████████████████████████████████ 100
100 numbers still fit: 1–100
You have 10 attempts left.

Type a number.
Also: hint, undo, status, give-up, help, quit.
The round stays open.
Next: quente play
stderr: Error: That is not UTF-8 text. If it is Windows-1252 (ANSI), UTF-16 or UTF-32,
stderr: save it as UTF-8.
stderr: Type a number.
stderr: Also: hint, undo, status, give-up, help, quit.

$ printf '5\377\n' | quente set-secret
stderr: Error: That is not UTF-8 text. If it is Windows-1252 (ANSI), UTF-16 or UTF-32,
stderr: save it as UTF-8.
stderr: Type a whole number from 1 to 100.
exit status: 1
"#]]);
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
    home.assert_errors(str![[r#"
$ quente set-secret 1 --level 0
usage: --level LEVEL cannot be "0". It takes facil, medio or dificil (1, 2 or 3).
For help: quente set-secret --help
"#]]);
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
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
        let output = Home::new().shell(&format!("quente {line} <&-"));
        assert_eq!(
            (output.code, output.stderr.is_empty()),
            (Some(code), code == 0),
            "{line}: {output:?}"
        );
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
        // With no locale, Windows and macOS give the language of the system.
        #[cfg(target_os = "linux")]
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
    let home = Home::new();
    let [english, portuguese] = ["en", "pt"].map(|lang| home.text(&format!("quit --lang {lang}")));
    for (settings, is_portuguese) in cases {
        let text = home.shell(&format!("{settings} quente quit")).text();
        assert_eq!(&text, if is_portuguese { &portuguese } else { &english }, "{settings}");
    }
    assert_eq!(home.text("quit --lang português"), portuguese);
    home.assert_transcript(str![[r#"
$ quente quit --lang en
Everything is saved, and no round is open.
Next: quente set-secret

$ quente quit --lang pt
Está tudo guardado e não há partidas abertas.
A seguir: quente inserir

$ LANG=en quente gess --lang pt
stderr: Erro: Não existe o comando "gess".
stderr: Queria dizer palpite? Para obter ajuda: quente --ajuda
exit status: 2
"#]]);
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn an_escape_sequence_is_shown_escaped() {
    let home = Home::from_script("set-secret 50\nmastermind new\nmines new");
    fs::write(home.path().join("escape"), "\x1b[2J").unwrap();
    home.assert_transcript(str![[r#"
$ quente guess "$(cat escape)"
stderr: Error: "\u{1b}[2J" is not a number.
stderr: Type a whole number from 1 to 100.
exit status: 1

$ quente mastermind guess "$(cat escape)"
stderr: Error: "\u{1b}[2J" is not made of digits.
stderr: Type 4 digits from 0 to 9.
exit status: 1

$ quente mines open "$(cat escape)"
stderr: Error: "\u{1b}[2J" is not a cell.
stderr: Give a row and a column, as in 3 5, or one or more cells, as in 3,5 4,5.
exit status: 1

$ quente new 1 --player "$(cat escape)"
stderr: Error: "\u{1b}[2J" cannot be a player's name.
stderr: A name has 1 to 40 visible characters of UTF-8.
exit status: 1

$ quente new --level "$(cat escape)"
stderr: Error: --level LEVEL cannot be "\u{1b}[2J". It takes facil, medio or dificil (1,
stderr: 2 or 3).
stderr: For help: quente set-secret --help
exit status: 2

$ quente top "$(cat escape)"
stderr: Error: N cannot be "\u{1b}[2J". It takes a whole number, 0 or more.
stderr: For help: quente top --help
exit status: 2

$ quente "$(cat escape)"
stderr: Error: There is no command "\u{1b}[2J".
stderr: For help: quente --help
exit status: 2

$ quente mines new --layout "$(cat escape)"
stderr: Error: Cannot read \u{1b}[2J: it does not exist.
stderr: Check that, and try again.
exit status: 3

$ quente --color "$(cat escape)"
stderr: Error: --color WHEN cannot be "\u{1b}[2J". It takes auto, always, never.
stderr: For help: quente --help
exit status: 2
"#]]);
}

#[test]
fn a_malformed_line_is_a_usage_error() {
    Home::new().assert_errors(str![[r#"
$ quente gess
usage: There is no command "gess".
Did you mean guess? For help: quente --help

$ quente guess
usage: quente guess needs N, as in: quente guess 50
For help: quente guess --help

$ quente guess 1 2
usage: quente guess does not take "2".
For help: quente guess --help

$ quente top --nope
usage: quente top does not take "--nope".
For help: quente top --help

$ quente top x
usage: N cannot be "x". It takes a whole number, 0 or more.
For help: quente top --help

$ quente new 1 --random
usage: NUMBER does not go with --random.
For help: quente set-secret --help

$ quente reset
usage: A reset sets every round and record aside.
To go ahead: quente reset --yes

$ quente menu
usage: The menu is for people, and has no JSON.
For scripts: quente batch

$ quente mines new --preset x
usage: --preset NAME cannot be "x". It takes beginner, intermediate, expert.
For help: quente mines new --help
"#]]);
}

#[test]
fn a_piped_secret_is_told_the_range_of_its_level_and_how_to_change_it() {
    Home::new().assert_transcript(str![[r#"
$ echo 300 | quente set-secret
stderr: Error: That number is out of range (1–100).
stderr: Type a whole number from 1 to 100. Or add --level.
exit status: 1

$ echo 3000 | quente set-secret
stderr: Error: That number is out of range (1–100).
stderr: Type a whole number from 1 to 100. Or add --level.
exit status: 1
"#]]);
    Home::new().assert_errors(str![[r#"
$ quente set-secret 5 --player -h
usage: --player NAME needs a value.
For help: quente set-secret --help
"#]]);
}

#[test]
fn a_secret_that_never_arrives_points_to_random() {
    let output = Home::new().run_with_stdin("new --level medio", "");
    assert!(output.stderr.contains("--random"), "{}", output.stderr);
}
