//! The names that `import` gives to rounds, and the names that it reports.

use std::fs;

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, field_of_each, win_in};

/// A teacher's home that has a file for each of these scripts, named `1`, `2` and so on.
fn teacher_with(scripts: &[&str]) -> Home {
    let home = Home::new();
    for (number, script) in (1..).zip(scripts) {
        let export = Home::from_script(script).text("export");
        fs::write(home.path().join(format!("{number}")), export).unwrap();
    }
    home
}

fn names(home: &Home) -> Value {
    field_of_each(&home.json("history --all")["rounds"], "player")
}

#[test]
fn a_second_import_names_the_rounds_that_are_here_without_a_name() {
    let script = "new 5\nguess 5\nnew 6 --player Rui\nguess 6";
    let home = teacher_with(&[script]);
    home.batch("new 7\nguess 7\nimport 1");
    let expected = json!({"imported": 0, "skipped": 2, "named": 1, "players": [], "skipped_players": ["Ana", "Rui"]});
    assert_eq!(home.json("import 1 --player Ana"), expected);
    assert_eq!(names(&home), json!(["Ana", "Rui", null]));
    assert_eq!(home.json("import 1 --player Eva")["named"], 0);
    assert_eq!(home.json("doctor")["finished"], 3);
}

#[test]
fn rounds_that_keep_their_name_are_reported_and_as_replaces_it() {
    let scripts = [win_in(1, "rui", ""), win_in(2, "Rui", "")];
    let home = teacher_with(&[&scripts[0], &scripts[1]]);
    home.assert_transcript(str![[r#"
$ quente import 1 --player "Rui Costa"
1 round imported (played by rui).
Some rounds kept another name: rui. --as replaces the name of each round that it
adds. For rounds that are here, use quente players rename, or remove them and
import them again.

Next: quente players

$ quente importar 2 --como "Rui Lopes" --lingua pt
1 partida importada (de Rui Lopes).
A seguir: quente jogadores

$ quente import 2 --as Eva
0 rounds imported. 1 was here already (played by Rui Lopes).
Rounds that came with the name "Rui" are here already under the name "Rui
Lopes".

Next: quente players
"#]]);
    assert_eq!(names(&home), json!(["rui", "Rui Lopes"]));
    home.assert_errors(str![[r#"
$ quente import 1 --as Ana --player Eva
usage: --as NAME does not go with --player NAME.
For help: quente import --help

$ quente import 1 --as Ana --as Eva
usage: An import takes only one --as.
Import each player's files separately.

$ quente import 1 --as " "
bad-settings: "" cannot be a player's name.
A name has 1 to 40 visible characters of UTF-8.
"#]]);
}

#[test]
fn the_text_says_how_many_rounds_got_a_name() {
    teacher_with(&["new 5\nguess 5"]).assert_transcript(str![[r#"
$ quente import 1 --lang pt
1 partida importada.
1 partida não tem jogador. A classificação precisa de um nome: para o dar,
importe de novo com --jogador.

A seguir: quente jogadores

$ quente import 1 --player Ana
0 rounds imported. 1 was here already (played by Ana).
1 of them had no name, and now has the name "Ana".

Next: quente players
"#]]);
}

#[test]
fn a_copied_file_shows_whose_it_was() {
    let home = teacher_with(&["new 5\nguess 5"]);
    assert_eq!(home.json("import 1 --as Ana")["players"], json!(["Ana"]));
    let expected =
        json!({"imported": 0, "skipped": 1, "named": 0, "players": [], "skipped_players": ["Ana"]});
    assert_eq!(home.json("import 1 --as Rui"), expected);
}
