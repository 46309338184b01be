//! A class is read as Moodle or a teacher packs it. A submission stays inside its copy and its limits.

use std::fs::{self, File};
use std::io::Cursor;

use serde_json::json;
use snapbox::str;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::scripts::HALVE;
use super::submissions::{contest, hand_in, marks, scratch_folder, summary, zip_of};
use crate::support::{Home, assert_fields, assert_text, field_of_each, files_in};

const RUN: &str = "--run 'sh bot.sh'";

#[test]
fn every_form_of_the_download_gives_the_same_student() {
    let folder = "Ana_Rita Sá_12_assignsubmission_file";
    for path in [
        format!("{folder}/bot.sh"),
        format!("{folder}_/bot.sh"),
        format!("{folder}_bot.sh"),
        format!("TP1-2027/{folder}/bot.sh"),
    ] {
        let home = Home::new();
        hand_in(&home, &path, HALVE);
        for (name, path) in [("unix.zip", path.clone()), ("windows.zip", path.replace('/', "\\"))] {
            let files = [(path, HALVE), ("__MACOSX/._x".into(), ""), (".DS_Store".into(), "")];
            fs::write(home.path().join(name), zip_of(files)).unwrap();
        }
        for class in ["class", "unix.zip", "windows.zip"] {
            let rows = marks(&home, &format!("--bots {class} {RUN}"));
            assert_eq!(rows.as_array().unwrap().len(), 1, "{path} in {class}");
            assert_fields(
                &rows[0],
                json!({"student": "Ana_Rita Sá", "student_id": "12", "won": 11}),
            );
            assert!(rows[0]["name"].as_str().unwrap().starts_with(folder));
        }
    }
}

#[test]
fn a_zip_of_the_folder_of_a_class_is_that_class() {
    let home = Home::new();
    for (paths, expected) in [
        (&["Turma/Ana/bot.sh", "Turma/Rui/bot.sh"][..], "Ana: 11\nRui: 11"),
        (&["12A/Ana/bot.sh"], "Ana: 11"),
        (&["Ana/work/bot.sh"], "Ana: 11"),
        (&["Ana/bot.sh", "Ana/data/a", "Ana/logs/b"], "Ana: 11"),
    ] {
        fs::write(home.path().join("12A.zip"), zip_of(paths.iter().map(|path| (path, HALVE))))
            .unwrap();
        assert_eq!(summary(&marks(&home, &format!("--bots 12A.zip {RUN}"))), expected);
    }
}

#[test]
fn even_force_does_not_write_the_marks_over_what_was_handed_in() {
    let home = Home::new();
    hand_in(&home, "Ana/bot.sh", HALVE);
    fs::write(home.path().join("all.zip"), zip_of([("Ana/bot.sh", HALVE)])).unwrap();
    let line = |options: &str| format!("{} {RUN} --csv --force {options}", contest());
    for options in [
        "--bots all.zip --out ./all.zip",
        "--bot all.zip --out all.zip",
        "--bots class --out class/Ana/bot.sh",
    ] {
        home.assert_error_code(&line(options), "usage");
    }
    fs::write(home.path().join("class/marks.csv"), "old").unwrap();
    assert_eq!(home.json(&line("--bots class --only Ana --out class/marks.csv"))["rows"], 1);
}

#[test]
fn no_path_or_link_leads_outside_the_copy() {
    let home = Home::new();
    let (outside, scratch) = (home.path().join("outside"), scratch_folder(&home));
    fs::create_dir(&outside).unwrap();
    fs::write(outside.join("marks"), "private").unwrap();
    let outside_text = outside.to_str().unwrap();
    let show = "find . ! -type d | sed 's|.*/||' | LC_ALL=C sort | xargs >&2; cat link inner >&2 2> /dev/null";

    let escapes =
        ["../../../../../outside/a".into(), "/b".into(), r"..\..\..\..\..\outside\c".into()];
    hand_in(&home, "paths/work.zip", zip_of(escapes.map(|path: String| (path, ""))));
    let mut links = ZipWriter::new(Cursor::new(Vec::new()));
    links
        .add_symlink("link", format!("{outside_text}/marks"), SimpleFileOptions::default())
        .unwrap();
    links.add_symlink("folder", outside_text, SimpleFileOptions::default()).unwrap();
    links.start_file("folder/d", SimpleFileOptions::default()).unwrap();
    hand_in(&home, "zipped/work.zip", links.finish().unwrap().into_inner());
    hand_in(&home, "links/own", "own");
    home.prepare("cd class/links; ln -s ~/outside/marks link; ln -s ~/outside folder; ln -s own inner; ln -s . loop; mkfifo pipe");
    for student in ["paths", "zipped", "links"] {
        hand_in(&home, &format!("{student}/bot.sh"), show);
    }

    // With no confinement, only the copy itself keeps these in.
    let line = format!(
        "TMPDIR=~/tmp quente hilo contest --unconfined --secret 1 --bots class {RUN} --json"
    );
    let failures = field_of_each(&home.shell(&line).json()["bots"], "failure");
    assert_eq!(
        field_of_each(&failures, "stderr"),
        json!(["bot.sh inner own\nown", "a b bot.sh c", "bot.sh d"])
    );
    assert_eq!((files_in(&outside).len(), files_in(&scratch).len()), (1, 0));
}

#[test]
fn a_submission_past_a_limit_is_told_so_and_the_others_are_marked() {
    let home = Home::new();
    for (student, over) in [("at", 0), ("past", 1)] {
        for limit in ["bytes", "depth", "files"] {
            hand_in(&home, &format!("{limit} {student}/bot.sh"), HALVE);
        }
        let large = File::create(home.path().join(format!("class/bytes {student}/data"))).unwrap();
        large.set_len((64 << 20) - HALVE.len() as u64 + over).unwrap();
        hand_in(&home, &format!("depth {student}/{}data", "a/".repeat(20 + over as usize)), "");
        (1..1_000 + over)
            .for_each(|number| hand_in(&home, &format!("files {student}/{number}"), ""));
    }
    hand_in(&home, "zip bomb/work.zip", zip_of([("zeros", vec![0; 65 << 20])]));
    let nested = (0..21).fold(Vec::new(), |inner, _| zip_of([("a.zip", inner)]));
    hand_in(&home, "zip in zips/a.zip", nested);
    let nameless = (0..21).fold(zip_of([("bot.sh", HALVE)]), |inner, _| zip_of([("..", inner)]));
    hand_in(&home, "zip with no name/a.zip", nameless);
    hand_in(&home, "zip with no name/bot.sh", "[ -e a.zip/bot.sh ] || echo 5");
    let mut damaged = zip_of([("bot.sh", HALVE)]);
    damaged[60] ^= 0xff;
    hand_in(&home, "zip with damage/work.zip", damaged);
    // What no program needs does not count.
    hand_in(&home, "video/bot.sh", HALVE);
    File::create(home.path().join("class/video/demo.mp4")).unwrap().set_len(1 << 30).unwrap();
    (0..1_001).for_each(|number| hand_in(&home, &format!("video/.git/{number}"), ""));

    assert_text(
        &summary(&marks(&home, &format!("--secret 5 --bots class {RUN}"))),
        str![[r#"
bytes at: 1
bytes past: 0 The bot did not start. Its files take more than 64 MiB, which is the limit.
depth at: 1
depth past: 0 The bot did not start. Its folders and zips nest more than 20 deep, which is the limit.
files at: 1
files past: 0 The bot did not start. It has more than 1000 files and folders, which is the limit.
video: 1
zip bomb: 0 The bot did not start. Its files take more than 64 MiB, which is the limit.
zip in zips: 0 The bot did not start. Its folders and zips nest more than 20 deep, which is the limit.
zip with damage: 0 The bot did not start. Cannot copy work.zip/bot.sh: its zip is damaged.
zip with no name: 1
"#]],
    );
}

#[test]
fn only_takes_a_whole_name_or_else_whole_words() {
    let home = Home::new();
    for (id, name) in
        ["Ana Silva", "Mariana Silva", "Ana Silva Brás", "Rui Sá", "Rui Sá"].iter().enumerate()
    {
        hand_in(&home, &format!("{name}_{id}_assignsubmission_file/bot.sh"), HALVE);
    }
    for (only, ids) in [
        ("Ana Silva", json!(["0"])),
        ("ana silva", json!(["0"])),
        ("ana bras", json!(["2"])),
        ("Ana", json!(["0", "2"])),
        ("Rui Sá", json!(["3", "4"])),
        ("Rui Sá_4_assignsubmission_file", json!(["4"])),
    ] {
        let rows = marks(&home, &format!("--secret 5 --bots class {RUN} --only '{only}'"));
        assert_eq!(field_of_each(&rows, "student_id"), ids, "{only}");
        assert!(rows[0]["rank"].is_null());
    }
    for only in ["Mari", "''"] {
        home.assert_error_code(&format!("{} --bots class --only {only}", contest()), "usage");
    }
}

#[test]
fn only_needs_the_seed_of_a_sample() {
    let home = Home::new();
    hand_in(&home, "Rui/bot.sh", HALVE);
    let options = format!("--max 99 --rounds 20 --bots class {RUN}");
    assert_text(
        &home.error(&format!("{} {options} --only Rui", contest())),
        str![[r#"
usage: The secrets are a sample, so --only needs the --seed that the class had.
It is in the column seed of the marks, and at the end of the ranking.
"#]],
    );
    let mut class = home.json(&format!("{} {options}", contest()));
    class["bots"][0]["rank"].take();
    assert_eq!(
        marks(&home, &format!("{options} --only Rui --seed {}", class["seed"])),
        class["bots"]
    );
}
