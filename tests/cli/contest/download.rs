//! A class of 30 in four languages, as Moodle gives it. `tests/fixtures/class` has its files. The
//! students are made up, and each shows one way in which work is really handed in.

use std::fs;

use serde_json::Value;
use snapbox::str;

use super::submissions::{contest, hand_in, marks, packed_files, summary, zip_of};
use crate::support::{Home, assert_text, is_missing, repo_path};

/// A home with the class, as the folder `class` and as `download.zip`.
fn home_with_class() -> Option<Home> {
    if ["cc", "c++", "python3", "javac"].into_iter().any(is_missing) {
        return None;
    }
    let (home, files) = (Home::new(), packed_files(&repo_path("tests/fixtures/class")));
    files.iter().for_each(|(path, bytes)| hand_in(&home, path, bytes));
    fs::write(home.path().join("download.zip"), zip_of(files)).unwrap();
    Some(home)
}

#[test]
fn one_command_marks_the_download_and_every_right_program_wins_every_round() {
    let Some(home) = home_with_class() else { return };
    let before = packed_files(home.path());
    let rows = marks(&home, "--bots download.zip");
    assert_text(
        &summary(&rows),
        str![[r#"
Ana Silva: 11 bot.c
André Gonçalves: 11 trabalho.zip/trabalho/main.c
Beatriz Conceição: 11 Projeto/src/main.c
Bruno Sá: 11 main.c
Carolina Araújo: 11 jogo final (2).c
Diogo Brás: 11 TP1.zip/TP1/main.c
Duarte d'Ávila: 11 entrega.zip/codigo.zip/a1.c
Filipa Simões: 11 bot.cpp
Francisco Leão: 11 Jogo.zip/Jogo/Jogo/Jogo.cpp
Gonçalo Pires: 11 main.cpp
Inês Magalhães: 11 Trabalho.CPP
Joana Brandão: 11 bot.py
João Costa: 11 main.py
João Costa: 11 TRABALHO.PY
Leonor Guimarães: 11 pythonProject.zip/pythonProject/main.py
Luís Falcão: 11 Programação/jogo.py
Madalena Estêvão: 11 bot.py
Mariana Silva: 11 BOT.C
Martim Assunção: 11 Main.java
Matilde Sebastião: 11 Main.java
Miguel Tomé: 11 Adivinha.java
Rita Lourenço: 11 Projeto.zip/Programação/src/pt/escola/Bot.java
Rodrigo Patrício: 11 bot (1).JAVA
Sara Romão: 11 adivinha.c
Simão Antunes: 7 The bot lost round 1. The secret was 6. It ran out of attempts, and guessed 5 more than once. It won 7 of 11, and the coach won 11.
Sofia Calçada: 0 The bot did not start. Its build failed, with exit status 1. The message was "bot.c:(.text+0x4c): undefined reference to `meio'".
Tiago Inácio: 0 The bot did not start. It has more than one program: "bot (1).py" and "bot.py". Hand in only one.
Tomás Nóbrega: 0 The bot did not start. Cannot open "trabalho.rar" as a zip, and there is no other program. Hand in a zip, or the source files.
Vasco Damião: 0 The bot forfeited round 1. The secret was 6. It ended before the round did, with exit status 1. On stderr it wrote "NameError: name 'dois' is not defined". That was at line 7 of bot.py. In all: 11 crashes.
Vitória Peixoto: 0 The bot did not start. It has no source file in C, C++, Python or Java, only "onlinetext.html".
"#]],
    );
    assert_eq!(marks(&home, "--bots class --jobs 5"), rows);
    assert!(packed_files(home.path()) == before, "a file has changed");
}

#[test]
fn a_student_gets_the_same_row_from_their_own_file_folder_or_zip() {
    let Some(home) = home_with_class() else { return };
    let mark = |options: String| {
        let mut row = marks(&home, &options)[0].take();
        for key in ["name", "student", "student_id", "program", "rank"] {
            row[key] = Value::Null;
        }
        row
    };
    for (student, id, path) in [
        ("Simão Antunes", 4275, "bot.c"),
        ("Sofia Calçada", 4282, "bot.c"),
        ("Mariana Silva", 4114, "BOT.C"),
        ("Bruno Sá", 4135, "main.c"),
        ("Gonçalo Pires", 4177, "main.cpp"),
        ("João Costa", 4198, "main.py"),
        ("Vasco Damião", 4303, "bot.py"),
        ("Matilde Sebastião", 4240, "Main.java"),
        ("André Gonçalves", 4121, "trabalho.zip"),
        ("Tomás Nóbrega", 4296, "trabalho.rar"),
        ("Luís Falcão", 4219, ""),
    ] {
        let own = mark(format!("--bot 'class/{student}_{id}_assignsubmission_file/{path}'"));
        assert_eq!(own, mark(format!("--bots download.zip --only {id}")), "{student}");
    }
}

#[test]
fn the_marks_name_each_student_and_their_program() {
    let Some(home) = home_with_class() else { return };
    let line = format!("{} --bots download.zip --only 'joao costa'", contest());
    assert_text(
        &home.text(&line),
        str![[r#"
Higher or Lower · 0–10, 4 attempts · 11 rounds

    Bot                Won  Lost  Forfeited   Mean  Worst
    João Costa (4198)   11     0          0  3.000      4
    João Costa (4205)   11     0          0  3.000      4
    coach (par)         11     0          0  3.000      4
Every secret was played.

"#]],
    );
    assert_text(
        &home.text(&format!("{line} --csv")).replace('\r', ""),
        str![[r#"
name,rank,won,lost,crash,timeout,bad-move,attempts,mean,worst,mean_margin,won_margin,rounds,seed,unplayed,reason,student,student_id,program
João Costa_4198_assignsubmission_file,,11,0,0,0,0,33,3.0,4,,,11,0,0,,João Costa,4198,main.py
João Costa_4205_assignsubmission_file,,11,0,0,0,0,33,3.0,4,,,11,0,0,,João Costa,4205,TRABALHO.PY

"#]],
    );
}
