//! An import that has copies of one round, or one name for two people.

use std::fs;

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, NOON, assert_fields, field_of_each, win_in};

/// Two folders that had the same open round. One lost it at noon, and the other won it later.
fn loser_and_winner() -> [Home; 2] {
    let loser = Home::from_script("new 42 --player Ana\nguess 1");
    let winner = Home::with_copy_of(&loser.data_dir());
    loser.batch_at(NOON, "give-up");
    winner.batch_at("2030-01-31T12:01:00Z", "guess 42");
    [loser, winner]
}

/// A home that has an export of each of these homes, under its name.
fn teacher_with(files: &[(&str, &Home)]) -> Home {
    let teacher = Home::new();
    for (name, home) in files {
        fs::write(teacher.path().join(name), home.text("export")).unwrap();
    }
    teacher
}

fn history(home: &Home, key: &str) -> Value {
    field_of_each(&home.json("history")["rounds"], key)
}

#[test]
fn a_round_that_ended_in_two_folders_counts_once_as_it_ended_first() {
    let [loser, winner] = loser_and_winner();
    for script in ["import a b", "import b a", "import a\nimport b"] {
        let teacher = teacher_with(&[("a", &loser), ("b", &winner)]);
        teacher.batch(script);
        assert_eq!(history(&teacher, "status"), json!(["given-up"]), "{script}");
    }
    let reply = loser.run_with_stdin("import - --json", winner.text("export")).json();
    assert_fields(&reply, json!({"imported": 0, "skipped": 1}));
}

#[test]
fn an_open_round_that_arrives_finished_goes_on_but_is_not_recorded_again() {
    for end in ["guess 2\nguess 42", "give-up", "new 5"] {
        let home = Home::from_script("new 42\nguess 1");
        let copy = Home::with_copy_of(&home.data_dir());
        copy.json("give-up");
        assert_eq!(
            home.run_with_stdin("import - --json", copy.text("export")).json()["imported"],
            1
        );
        assert_fields(&home.json("status"), json!({"status": "playing", "practice": true}));
        home.batch(&format!("{end}\ndoctor"));
        assert_eq!(history(&home, "status"), json!(["given-up"]), "{end}");
    }
}

#[test]
fn a_loss_cannot_be_given_away_through_a_copy_of_the_folder() {
    let home = Home::from_script("new 42 --player Eva\nguess 1");
    let copy = Home::with_copy_of(&home.data_dir());
    copy.json("give-up");
    let reply = home.run_with_stdin("import - --as Ana --json", copy.text("export")).json();
    assert_eq!(reply["other_names"], json!([{"in_file": "Ana", "here": "Eva"}]));
    assert_eq!(history(&home, "player"), json!(["Eva"]));
}

#[test]
fn rounds_that_were_handed_in_under_two_names_are_refused() {
    let ana = Home::from_script(&win_in(1, "Ana", "").repeat(2));
    let abel = teacher_with(&[("ana", &ana)]);
    abel.batch(&format!("import ana --as Abel\n{}", win_in(2, "Abel", "")));
    let teacher = teacher_with(&[("abel.jsonl", &abel), ("ana.jsonl", &ana)]);
    teacher.assert_errors(str![[r#"
$ quente import abel.jsonl ana.jsonl
inconsistent: The same round has two names: "Abel" in abel.jsonl, and "Ana" in ana.jsonl.
Nothing was imported. Find out who played it, and leave the other file out.

$ quente importar abel.jsonl ana.jsonl --lingua pt
inconsistent: A mesma partida aparece com dois jogadores diferentes: "Abel" em abel.jsonl e "Ana" em ana.jsonl.
Nada foi importado. Apure quem a jogou e deixe o outro ficheiro de fora.
"#]]);

    teacher.json("import abel.jsonl");
    let names = json!([{"in_file": "Ana", "here": "Abel"}]);
    assert_fields(&teacher.json("import ana.jsonl"), json!({"imported": 0, "other_names": names}));
    teacher.assert_transcript(str![[r#"
$ quente import ana.jsonl
0 rounds imported. 2 were here already (played by Abel).
Rounds that came with the name "Ana" are here already under the name "Abel".

Next: quente players
"#]]);
}

#[test]
fn another_spelling_or_no_name_is_not_another_name() {
    let unnamed = Home::from_script("new 5\nguess 5");
    let [lower, upper] = ["josé", "JOSÉ"].map(|name| {
        let home = teacher_with(&[("a", &unnamed)]);
        home.json(&format!("import a --as {name}"));
        home
    });
    let teacher = teacher_with(&[("a", &unnamed), ("b", &lower), ("c", &upper)]);
    let expected = json!({
        "imported": 1, "skipped": 2, "named": 0, "players": ["josé"], "skipped_players": ["josé"],
    });
    assert_eq!(teacher.json("import a b c"), expected);
}

#[test]
fn one_name_in_files_that_share_no_round_is_reported() {
    let [costa, lopes] = ["Rui", "rui"].map(|name| Home::from_script(&win_in(1, name, "")));
    let teacher = teacher_with(&[("costa", &costa), ("lopes", &lopes)]);
    costa.batch(&win_in(2, "Rui", ""));
    fs::write(teacher.path().join("costa-later"), costa.text("export")).unwrap();
    assert_eq!(teacher.json("import costa costa-later").get("shared_names"), None);
    let shared = json!([{"player": "Rui", "files": ["costa", "lopes"]}]);
    assert_eq!(teacher.json("import costa costa-later lopes")["shared_names"], shared);
    teacher.assert_transcript(str![[r#"
$ quente import costa lopes
0 rounds imported. 2 were here already (played by Rui and rui).
The name "Rui" comes from files that share no round: costa and lopes. They now
count as one player. If they are not, remove that player's rounds and import
each file with --as.

Next: quente players

$ quente importar costa lopes --lingua pt
0 partidas importadas. 2 já cá estavam (de Rui e rui).
O nome "Rui" aparece em ficheiros sem partidas em comum: costa e lopes. Passa a
contar como um só jogador. Se forem pessoas diferentes, remova essas partidas e
importe cada ficheiro com --como.

A seguir: quente jogadores
"#]]);
}
