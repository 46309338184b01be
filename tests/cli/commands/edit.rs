//! `history remove` and `players rename`.

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, NOON, assert_fields, field_of_each, win_in};

/// Rounds 1 to 4 are finished: Ana's, Rui's, Ana's and Rui's. Ana has one more open.
pub fn class() -> Home {
    let script = [win_in(1, "Ana", ""), win_in(2, "Rui", ""), win_in(3, "ANA", "")].concat();
    let rest = "hilo new --secret 1 --player Rui\nhilo guess 1\nmastermind new --player ana";
    Home::from_script(&(script + rest))
}

fn history(home: &Home, key: &str) -> Value {
    field_of_each(&home.json("history --all")["rounds"], key)
}

#[test]
fn any_choice_of_rounds_can_be_removed_and_brought_back() {
    let start = class();
    for choice in 1..16 {
        let (removed, kept): (Vec<u32>, Vec<u32>) =
            (1..=4).partition(|id| choice >> (id - 1) & 1 == 1);
        let home = Home::with_copy_of(&start.data_dir());
        let ids: Vec<String> = removed.iter().map(u32::to_string).collect();
        let reply = home.json(&format!("history remove {}", ids.join(" ")));
        assert_eq!(reply["removed"], removed.len());

        // `batch` fails on any warning, such as that of a loss.
        let answers = home.batch("doctor\nhistory\nnew 9\nguess 9\ndoctor");
        assert_fields(&answers[0], json!({"ok": true, "finished": kept.len(), "open": 1}));
        assert_eq!(field_of_each(&answers[1]["rounds"], "id"), json!(kept));
        assert_eq!(answers[2]["id"], 6, "an id is never used again");

        home.json("history remove 6");
        home.json(&format!("import {}", reply["set_aside"][0]));
        for key in ["ended", "player", "moves"] {
            assert_eq!(history(&home, key), history(&start, key));
        }
        assert_eq!(home.json("doctor")["finished"], 4);
    }
}

#[test]
fn a_removal_says_where_the_rounds_are_and_the_reports_forget_them() {
    let home = class();
    home.assert_transcript(str![[r#"
$ quente history remove --player ana
2 rounds removed. This file has a copy, which import can bring back:
  data/history.jsonl.removed-1

$ quente historico --lingua pt remover 4 4
1 partida removida. Ficou neste ficheiro uma cópia, que pode importar:
  data/history.jsonl.removed-2
"#]]);
    assert_eq!(home.json("records")["records"][0]["holder"], "Rui");
    assert_eq!(home.json("status")["id"], 2);
    assert_eq!(home.json("mastermind status")["player"], "ana");
    home.assert_error_code("hilo status", "no-round");
}

#[test]
fn a_removal_with_any_mistake_removes_nothing() {
    let home = class();
    home.assert_errors(str![[r#"
$ quente history remove 1 5 99
no-round: No finished round has the id 5.
Nothing was removed. To list them: quente history

$ quente history remove --player Anna
no-round: "Anna" has no finished round. The nearest name is "Ana".
Nothing was removed. To list them: quente history

$ quente history remove
usage: quente history remove needs ID, as in: quente history remove 12 13
For help: quente history remove --help

$ quente history remove 1 --player Rui
usage: ID does not go with --player NAME.
For help: quente history remove --help

$ quente history --game hilo remove --player Rui
usage: --game GAME does not go before the verb.
For help: quente history remove --help

$ quente history remvoe 1
usage: quente history does not take "remvoe".
Did you mean remove? For help: quente history --help
"#]]);
    let too_many = format!("history remove{}", " 1".repeat(10_001));
    assert_eq!(home.run_with_stdin("batch", too_many).json()["error"]["code"], "bad-settings");
    let in_memory = home.run_with_stdin("batch --no-save", "history remove 1\nplayers rename a b");
    assert!(in_memory.json_lines().iter().all(|answer| answer["error"]["code"] == "usage"));

    Home::new().assert_error_code("history remove 1", "no-round");
}

#[test]
fn a_new_name_reaches_finished_and_open_rounds_and_the_old_export_adds_nothing() {
    let home = class();
    let export = home.text("export");
    assert_eq!(home.json("players rename ana 'Ana Sá'"), json!({"renamed": 3}));
    assert_eq!(history(&home, "player"), json!(["Ana Sá", "Rui", "Ana Sá", "Rui"]));
    assert_eq!(home.json("mastermind status")["player"], "Ana Sá");
    assert_fields(&home.json("doctor"), json!({"ok": true, "finished": 4, "open": 1}));
    let again = home.run_with_stdin("import - --json", export).json();
    assert_fields(&again, json!({"imported": 0, "skipped_players": ["Ana Sá", "Rui"]}));
}

#[test]
fn the_rounds_of_every_format_can_be_renamed() {
    let home = Home::with_fixture();
    let (export, moves) = (home.text("export"), history(&home, "moves"));
    assert!(home.json("players rename Zé José")["renamed"].as_u64() > Some(0));
    assert_eq!(history(&home, "moves"), moves);
    assert_eq!(home.run_with_stdin("import - --json", export).json()["imported"], 0);
    assert_eq!(home.json("doctor")["ok"], true);
}

#[test]
fn two_players_are_joined_only_by_force_and_with_a_copy() {
    let home = class();
    home.assert_errors(str![[r#"
$ quente players rename Rui ANA
bad-settings: "ANA" is another player already.
To join the two, add --force.

$ quente players rename Ruy Eva
no-round: No player is called "Ruy". The nearest name is "Rui".
To list the players: quente players

$ quente players rename Rui ''
bad-settings: "" cannot be a player's name.
A name has 1 to 40 visible characters of UTF-8.
"#]]);
    home.assert_transcript(str![[r#"
$ quente jogadores renomear rui RUI --lingua pt
"rui" passou a chamar-se "RUI", em 2 partidas.
A seguir: quente jogadores

$ quente players rename Rui Ana --force
"Rui" is now "Ana", in 2 rounds.
The finished ones, with the old name, are copied to:
  data/history.jsonl.renamed-1

Next: quente players
"#]]);
    assert_eq!(history(&home, "player"), json!(["Ana", "Ana", "ANA", "Ana"]));

    home.json("history remove --player Ana");
    home.batch("import data/history.jsonl.renamed-1\nimport data/history.jsonl.removed-1");
    assert_eq!(history(&home, "player"), json!(["Ana", "RUI", "ANA", "RUI"]));
}

#[test]
fn a_batch_edits_between_its_moves() {
    let script = "new 5 --player Ana\nguess 5\nnew 6 --player Ana\nplayers rename Ana Eva\nguess 6\n\
                  history remove 1\nhistory --all\ndoctor";
    let answers = Home::new().batch_at(NOON, script);
    assert_fields(&answers[6]["rounds"][0], json!({"id": 2, "player": "Eva"}));
    assert_eq!(answers[7]["finished"], 1);
}

#[test]
fn tab_offers_the_verbs_the_ids_and_the_names() {
    let home = class();
    assert_eq!(home.completions("history "), ["remove"]);
    assert_eq!(home.completions("history remove "), ["4", "3", "2", "1"]);
    assert_eq!(home.completions("players rename R"), ["Rui"]);
    assert_eq!(home.completions("import a --as R"), ["Rui"]);
    assert!(home.completions("players --drawn ").is_empty());
}
