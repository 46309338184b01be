//! `export` and `import`.

use std::fs::{self, File};

use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Home, assert_contains, field_of_each, repo_path, win_in};

/// A home with a finished round of each game. Ana played the first two.
pub fn pupil() -> Home {
    Home::from_script(&format!(
        "{}hilo new --secret 7 --player Ana\nhilo guess 7\n\
         mastermind new --secret 0429\nmastermind guess 0192\nmastermind give-up\n\
         mines new --seed 1 --start 5,5\nmines open 1,3\n",
        win_in(3, "Ana", "")
    ))
}

/// The finished rounds, without the ids that an import changes.
fn finished(home: &Home) -> Vec<Value> {
    let mut rounds = home.json("history --all")["rounds"].as_array().unwrap().clone();
    rounds.iter_mut().for_each(|round| round["id"] = Value::Null);
    rounds
}

/// Imports some lines, and returns how many rounds were added and how many skipped.
fn import(home: &Home, options: &str, lines: impl AsRef<[u8]>) -> [usize; 2] {
    counts(&home.run_with_stdin(&format!("import - --json {options}"), lines).json())
}

fn counts(reply: &Value) -> [usize; 2] {
    ["imported", "skipped"].map(|key| reply[key].as_u64().expect(key) as usize)
}

#[test]
fn an_export_is_the_lines_of_the_history_that_were_asked_for() {
    let home = pupil();
    home.json("new 5");
    let history = home.read("history.jsonl");
    let lines: Vec<&str> = history.split_inclusive('\n').collect();
    assert_eq!(home.text("export"), history);
    assert_eq!(home.text("export --game mastermind"), lines[2]);
    assert_eq!(home.text("export --player ANA"), lines[..2].concat());
    assert_eq!(home.text("export --since 2200-01-01"), "");
    assert_eq!(home.json("export"), json!({"lines": home.run("export").json_lines()}));
    assert_eq!(Home::new().text("export"), "");
}

#[test]
fn a_damaged_history_exports_nothing() {
    let home = pupil();
    home.replace_in_file("history.jsonl", r#""status":"lost""#, r#""status":"won""#);
    home.assert_transcript(str![[r#"
$ quente export
stderr: Error: data/history.jsonl is damaged at line 4: a round breaks the rules.
stderr: To copy it aside and keep every round that can be read: quente doctor --repair
exit status: 3
"#]]);
}

#[test]
fn imported_rounds_are_the_same_but_for_their_ids() {
    let (pupil, teacher) = (pupil(), Home::from_script(&win_in(5, "Rui", "")));
    let expected = [finished(&pupil), finished(&teacher)].concat();
    assert_eq!(import(&teacher, "", pupil.text("export")), [4, 0]);
    assert_eq!(finished(&teacher), expected);
    assert_eq!(field_of_each(&teacher.json("history")["rounds"], "id"), json!([2, 3, 4, 5, 1]));
    assert_eq!(teacher.json("records --level 1")["records"][0]["holder"], "Ana");
    assert_eq!(teacher.json("new 5")["id"], 6);
    assert_eq!(teacher.json("doctor")["finished"], 5);
}

#[test]
fn importing_twice_changes_nothing() {
    let (pupil, teacher) = (pupil(), Home::new());
    let export = pupil.text("export");
    assert_eq!(import(&teacher, "--player Eva", export.repeat(2)), [4, 4]);
    let files = teacher.saved_files();
    assert_eq!(import(&teacher, "", &export), [0, 4]);
    assert_eq!(import(&teacher, "--player Rui", &export), [0, 4]);
    assert_eq!(counts(&teacher.json(&format!("import '{}'", pupil.data_dir().display()))), [0, 4]);
    assert_eq!(counts(&teacher.json("import data data/history.jsonl")), [0, 8]);
    assert!(teacher.saved_files() == files);
    // The rounds are known again when they come back to where they were played.
    assert_eq!(import(&pupil, "", teacher.text("export")), [0, 4]);
}

#[test]
fn the_player_option_names_only_the_rounds_without_a_name() {
    let teacher = Home::new();
    import(&teacher, "--player Eva", pupil().text("export"));
    let names = field_of_each(&teacher.json("history")["rounds"], "player");
    assert_eq!(names, json!(["Ana", "Ana", "Eva", "Eva"]));
}

#[test]
fn a_folder_of_each_format_can_be_imported_and_stays_as_it_was() {
    for name in ["format-1", "format-2", "format-2-imported"] {
        let (source, teacher) =
            (Home::with_copy_of(&repo_path("tests/fixtures").join(name)), Home::new());
        let (files, expected) = (source.saved_files(), finished(&source));
        let line = format!("import '{}'", source.data_dir().display());
        assert_eq!(counts(&teacher.json(&line)), [expected.len(), 0]);
        assert_eq!(finished(&teacher), expected);
        assert_eq!(counts(&teacher.json(&line)), [0, expected.len()]);
        assert!(source.saved_files() == files && !source.data_dir().join("lock").exists());
        teacher.json("doctor");
    }
}

#[test]
fn open_rounds_and_status_stay_as_they_were() {
    let statuses = |home: &Home| home.rounds().as_array().unwrap()[..4].to_vec();
    for teacher in
        [Home::new(), Home::from_script("new 5\nguess 5\nhilo new"), Home::with_fixture()]
    {
        let before = statuses(&teacher);
        assert_eq!(import(&teacher, "", pupil().text("export")), [4, 0]);
        assert_eq!(statuses(&teacher), before);
        teacher.json("doctor --repair");
        assert_eq!(statuses(&teacher), before);
    }
}

#[test]
fn a_backup_brings_back_a_lost_history() {
    let home = pupil();
    let (backup, expected) = (home.text("export"), finished(&home));
    fs::remove_file(home.data_dir().join("history.jsonl")).unwrap();
    assert_eq!(import(&home, "", backup), [4, 0]);
    assert_eq!(finished(&home), expected);
    home.assert_transcript(str![[r#"
$ quente stats
Level                       all
Played                        1
Won                           1
Mean attempts               3.0
Fewest attempts               3
Most attempts                 3
Mean of the numbers tried  17.3

Next: quente set-secret
"#]]);
}

#[test]
fn one_bad_line_refuses_everything() {
    let (export, teacher) = (pupil().text("export"), Home::from_script("new 5\nguess 5"));
    fs::write(teacher.path().join("good.jsonl"), &export).unwrap();
    for (name, old, new) in [
        ("no-winning-guess", "[1,1,50]", "[1]"),
        ("loss-called-a-win", r#""status":"lost""#, r#""status":"won""#),
        ("move-after-the-end", r#""moves":[7]"#, r#""moves":[7,7]"#),
        ("escape-in-name", r#""player":"Ana""#, r#""player":"\u001b[2J""#),
        ("not-json", r#""game":"hilo""#, ""),
        ("newer", r#""format":4,"game":"mines""#, r#""format":5,"game":"mines""#),
    ] {
        assert!(export.contains(old), "{old}");
        fs::write(teacher.path().join(name), export.replacen(old, new, 1)).unwrap();
    }
    teacher.assert_errors(str![[r#"
$ quente import good.jsonl no-winning-guess
damaged: no-winning-guess is damaged at line 1: a round breaks the rules.
Nothing was imported. The file must be what quente export writes, without --json.

$ quente import good.jsonl loss-called-a-win
damaged: loss-called-a-win is damaged at line 4: a round breaks the rules.
Nothing was imported. The file must be what quente export writes, without --json.

$ quente import good.jsonl move-after-the-end
damaged: move-after-the-end is damaged at line 2: a round breaks the rules.
Nothing was imported. The file must be what quente export writes, without --json.

$ quente import good.jsonl escape-in-name
damaged: escape-in-name is damaged at line 1: a key or a value is wrong.
Nothing was imported. The file must be what quente export writes, without --json.

$ quente import good.jsonl not-json
damaged: not-json is damaged at line 2: it is not JSON.
Nothing was imported. The file must be what quente export writes, without --json.

$ quente import good.jsonl newer
newer-format: newer is in format 5, from a newer quente. It is left as it is.
Nothing was imported. Update quente.

$ quente import good.jsonl data/state.json
damaged: data/state.json is damaged at line 1: a key or a value is wrong.
Nothing was imported. The file must be what quente export writes, without --json.

$ quente import good.jsonl missing.jsonl
io: Cannot read missing.jsonl: it does not exist.
Nothing was imported. Check that, and try again.

$ quente import good.jsonl .
io: . is not a data folder: it has no history.jsonl.
To import each file in it, end its name with /*
"#]]);
}

#[test]
fn an_export_that_passed_through_windows_is_read() {
    let export = pupil().text("export").replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{export}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{export}\r\n").into_bytes(), export.trim_end().into(), utf16] {
        let teacher = Home::new();
        fs::write(teacher.path().join("ana.jsonl"), &bytes).unwrap();
        assert_eq!(counts(&teacher.json("import ana.jsonl")), [4, 0]);
        assert_eq!(import(&teacher, "", bytes), [0, 4]);
    }
}

#[test]
fn more_than_a_gibibyte_is_refused_unread() {
    let home = Home::new();
    File::create(home.path().join("half")).unwrap().set_len((1 << 29) + 1).unwrap();
    home.assert_errors(str![[r#"
$ quente import half half
bad-settings: An import takes at most 1 GiB. Nothing was imported.
Import it in parts.
"#]]);
}

#[test]
fn a_batch_imports_files_between_its_moves() {
    let teacher = Home::new();
    fs::write(teacher.path().join("ana.jsonl"), pupil().text("export")).unwrap();
    let answers = teacher.batch("new 5\nguess 5\nimport ana.jsonl\nnew 6\ndoctor");
    assert_eq!((counts(&answers[2]), &answers[3]["id"]), ([4, 0], &json!(6)));
    for (line, command) in [("batch", "import -"), ("batch --no-save", "import ana.jsonl")] {
        assert_eq!(teacher.run_with_stdin(line, command).json()["error"]["code"], "usage");
    }
}

#[test]
fn rounds_are_not_given_to_the_wrong_player_or_to_nobody_in_silence() {
    let teacher = Home::new();
    fs::write(teacher.path().join("a"), pupil().text("export")).unwrap();
    teacher.assert_errors(str![[r#"
$ quente import a --player Ana a --player Rui
usage: An import takes only one --player.
Import each player's files separately.
"#]]);
    teacher.assert_transcript(str![[r#"
$ quente import a
4 rounds imported.
2 rounds have no player. A ranking needs a name: to give one, import again with
--player.

Next: quente players
"#]]);
}

#[test]
fn a_folder_that_has_lost_rounds_is_imported_with_a_warning() {
    let pupil = pupil();
    let history = pupil.read("history.jsonl");
    pupil.write("history.jsonl", &history[..history.len() - 30]);
    pupil.assert_transcript(str![[r#"
$ quente import data --data-dir teacher --json
{"imported":3,"skipped":0,"named":0,"players":["Ana"],"skipped_players":[]}
stderr: Warning: data lacks rounds that were saved in it. Only the others can be
stderr: imported.
"#]]);
}

#[test]
fn rounds_that_a_tool_has_spread_over_many_lines_are_read() {
    let (pupil, teacher) = (pupil(), Home::new());
    let rounds = pupil.run("export").json_lines();
    let pretty: String = rounds.iter().map(|round| format!("{round:#}\n")).collect();
    assert_eq!(import(&teacher, "", &pretty), [4, 0]);
    assert_eq!(finished(&teacher), finished(&pupil));

    let cut = teacher.run_with_stdin("import - --json", &pretty[..pretty.len() - 3]).json();
    let last_start = pretty.lines().count() - format!("{:#}", rounds[3]).lines().count() + 1;
    let expected = format!("damaged at line {last_start}: it is cut short");
    assert_contains(cut["error"]["message"].as_str().unwrap(), &expected);
}
