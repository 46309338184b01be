//! In an unaided round, no output tells more than the answers did, unless the coach is asked.

use serde_json::json;
use snapbox::str;

use crate::support::{Home, Terminal, assert_contains, assert_fields, field_of_each, win_in};

/// Each game, with a secret and two wrong guesses. They leave so few secrets that any list of what
/// fits would have that one.
const ROUNDS: [(&str, &str, &str, [&str; 2]); 3] = [
    ("", "", "57", ["55", "60"]),
    ("hilo ", "--max 99 --attempts 9", "57", ["56", "58"]),
    ("mastermind ", "", "5768", ["5786", "7568"]),
];

#[test]
fn nothing_tells_what_still_fits() {
    for (game, settings, secret, [first, second]) in ROUNDS {
        for lang in ["en", "pt"] {
            let home = Home::new();
            let mut text = String::new();
            for verb in [
                &format!("new --unaided {settings} --secret {secret}"),
                &format!("guess {first}"),
                &format!("guess {second}"),
                &format!("guess {second}"),
                "undo",
                "status --all",
                "play",
            ] {
                text +=
                    &home.run_with_stdin(&format!("{game}{verb} --lang {lang}"), "status").text();
                let round = home.json(&format!("{game}status"));
                assert!(round["unaided"] == true && round["possible"].is_null(), "{round}");
                for prefix in ["", "5"] {
                    assert_eq!(home.completions(&format!("{game}guess {prefix}")), [""; 0]);
                }
            }
            for sign in [secret, "█", "▒", "still fit", "possíve"] {
                assert!(!text.contains(sign), "{sign} in {text}");
            }
            assert!(home.json(&format!("{game}hint"))["candidates"].is_u64());
        }
    }
}

#[test]
fn a_reply_has_only_the_answer_until_the_round_ends() {
    let home = Home::from_script("set-secret 240 --level medio --unaided");
    home.assert_transcript(str![[r#"
$ quente guess 250
250: quente (hot), 19 attempts left
Next: quente guess N

$ quente estado --lingua pt
Quente e Frio · médio · partida 1 · sem ajudas

  1.  250  quente  falha por 6–15

Ainda tem 19 tentativas.

A seguir: quente palpite N
"#]]);
    assert_eq!(home.json("give-up")["possible"], json!([[235, 244], [256, 265]]));
}

#[test]
fn again_retry_undo_and_the_menu_keep_it() {
    for verb in ["again", "retry", "undo"] {
        let home = Home::from_script(&win_in(2, "Ana", "--unaided"));
        assert_fields(&home.json(verb), json!({"unaided": true, "possible": null}));
    }
    let home = Home::new();
    let text = home.run_with_stdin("menu --echo --unaided", "1\n42\n\n2\n1\nq\n2\n42\n").text();
    assert!(!text.contains("still fit"), "{text}");
    assert_fields(&home.json("status"), json!({"unaided": true, "status": "won"}));
    assert_eq!(home.json("new 5")["unaided"], false);
    assert_eq!(home.json("mines new")["unaided"], false);
}

#[test]
fn a_report_can_keep_only_the_unaided_rounds() {
    let hilo = "hilo new --secret 1\nhilo guess 1\nhilo new --secret 1 --unaided\nhilo guess 1";
    let home = Home::from_script(&(win_in(1, "Ana", "") + &win_in(3, "Rui", "--unaided") + hilo));
    assert_eq!(field_of_each(&home.json("history --unaided")["rounds"], "id"), json!([2, 4]));
    assert_eq!(home.json("history --all --unaided"), home.json("history --unaided"));
    assert_eq!(field_of_each(&home.json("players --unaided")["players"], "player"), json!(["Rui"]));
    let records = |line: &str| home.json(line)["records"][0].take();
    assert_fields(&records("records --unaided"), json!({"played": 1, "best": 3, "holder": "Rui"}));
    assert_fields(&records("records"), json!({"played": 2, "best": 1}));
    assert_eq!(records("hilo records --unaided")["played"], 1);
}

#[test]
fn an_import_a_new_name_and_a_repair_keep_it() {
    let export = Home::from_script(&win_in(1, "Ana", "--unaided")).text("export");
    let home = Home::new();
    assert_contains(&home.run_with_stdin("import - --as Eva", export).text(), "1 round");
    home.batch("players rename Eva Rui");
    home.replace_in_file("history.jsonl", r#""player""#, "\n\"player\"");
    home.batch("doctor --repair");
    assert_fields(&home.json("history")["rounds"][0], json!({"player": "Rui", "unaided": true}));
}

#[cfg_attr(windows, ignore = "needs a terminal")]
#[test]
fn only_a_new_player_is_told_of_the_option() {
    let home =
        Home::from_script(&(win_in(1, "Ana", "").repeat(3) + &win_in(1, "Rui", "").repeat(2)));
    for (line, is_told) in [
        ("menu", false),
        ("menu ana Rui", true),
        ("play --force --seed 1", false),
        ("play --force --seed 1 --player ANA", false),
        ("play --force --seed 1 --player Rui", true),
    ] {
        let mut terminal = Terminal::start(&home, &format!("quente {line}"));
        terminal.answer(if line.starts_with("menu") { "Option:" } else { ">" }, "quit");
        assert!(terminal.wait_for_exit().success());
        assert_eq!(terminal.has_printed("--unaided"), is_told, "{line}");
    }
}
