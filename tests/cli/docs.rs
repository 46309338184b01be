//! Runs the examples: the programs in `examples/`, and each `console` block of
//! the docs. In a block's output, `[..]` stands for any text and `...` for any lines.

use std::fs;
use std::path::PathBuf;

use crate::support::{
    CommandOutput, Home, assert_text, files_in, is_missing, lacks_landlock, repo_path,
};

fn doc_pages() -> Vec<PathBuf> {
    let mut doc_pages = [
        vec![repo_path("README.md"), repo_path("CHANGELOG.md")],
        files_in(&repo_path("docs")),
        files_in(&repo_path("docs/pt")),
    ]
    .concat();
    doc_pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    doc_pages
}

/// The code blocks of a page that are in this language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
}

#[test]
fn the_console_examples_match_the_real_output() {
    let mut commands = 0;
    for page in doc_pages() {
        let (home, text) = (Home::new(), fs::read_to_string(&page).unwrap());
        // A page may build and run the example bots.
        let runs = |word: &str| blocks(&text, "console").any(|block| block.contains(word));
        if (runs(".c ") && is_missing("cc"))
            || (runs(".py") && is_missing("python3"))
            || ((runs("--bots") || runs("--programas")) && lacks_landlock())
        {
            continue;
        }
        if let Some(bot) = blocks(&text, "python").next() {
            fs::write(home.path().join("bot.py"), bot).unwrap();
        }
        for folder in ["examples", "docs"] {
            std::os::unix::fs::symlink(repo_path(folder), home.path().join(folder)).unwrap();
        }
        let lang = if page.parent().unwrap().ends_with("pt") { "pt" } else { "en" };
        for block in blocks(&text, "console") {
            for step in block.split("\n$ ").skip(1) {
                let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
                if command.contains("| check-jsonschema") && is_missing("check-jsonschema") {
                    continue;
                }
                let output = home.shell(&format!(
                    "exec 2>&1; export QUENTE_LANG={lang} QUENTE_DATA_DIR=~/data; {command}"
                ));
                let compare = snapbox::Assert::new().normalize_paths(false);
                compare.eq(
                    format!("{}\n", output.stdout.trim_end()),
                    format!("{}\n", expected.trim_end()),
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 0);
}

#[test]
fn the_marking_sheet_is_right() {
    let sheet = fs::read_to_string(repo_path("docs/pt/correcao.md")).unwrap();
    let rows = sheet.lines().filter(|line| line.starts_with("| "));
    let rows: Vec<Vec<&str>> =
        rows.map(|row| row.trim_matches(['|', ' ']).split(" | ").collect()).collect();
    let (clues, session) = rows.split_at(7);
    let play = |home: &Home, row: &[&str]| -> Vec<String> {
        home.text(&format!("inserir {} --nivel {}", row[1], row[0]));
        let guess = |guess| home.text(&format!("palpite {guess} --lingua pt"));
        row[2..].iter().flat_map(|cell| cell.split(' ')).map(guess).collect()
    };

    for row in &clues[1..] {
        let answers = play(&Home::new(), row);
        let given =
            answers.iter().map(|answer| answer.split([':', ',', '\n']).nth(1).unwrap().trim());
        assert_eq!(given.collect::<Vec<_>>(), clues[0][2..], "{row:?}");
    }

    let home = Home::new();
    session[1..].iter().for_each(|row| drop(play(&home, row)));
    let reports = sheet.split("```").nth(1).unwrap().split("$ quente ").skip(1);
    assert_eq!(reports.clone().count(), 2);
    for (command, expected) in reports.map(|report| report.split_once('\n').unwrap()) {
        let text = home.text(&format!("{command} --lingua pt"));
        assert_eq!(text.split("\nA seguir:").next(), Some(expected));
    }
}

#[test]
fn the_match_of_the_manual_ends_as_it_shows() {
    let manual = fs::read_to_string(repo_path("docs/manual.md")).unwrap();
    let command = blocks(&manual, "sh").next().unwrap().trim();
    // Option 2, the level in the first round, the secret, and the guesses.
    let (ana_first, ana, rui) = ("2 1 42 50 40 42", "2 42 50 40 42", "2 7 20 7");
    let keys = [ana_first, rui, ana, rui, ana, rui].join(" ");
    let output = Home::new().shell(&format!("printf '%s\\n' {keys} | {command} --echo")).text();
    assert!(output.contains(blocks(&manual, "text").next().unwrap()), "{output}");
}

#[test]
fn the_layout_of_the_reference_is_read() {
    let reference = fs::read_to_string(repo_path("docs/reference.md")).unwrap();
    let home = Home::new();
    fs::write(home.path().join("layout.txt"), blocks(&reference, "text").next().unwrap()).unwrap();
    let settings = home.json("mines new --layout layout.txt")["settings"].take();
    assert_eq!(["rows", "cols", "mines"].map(|key| settings[key].as_u64().unwrap()), [2, 3, 2]);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in doc_pages() {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(link.starts_with("http") || target.exists(), "{link} in {page:?}");
            if !anchor.is_empty() {
                let heading = format!("# {}\n", anchor.replace('-', " "));
                let text = fs::read_to_string(target).unwrap().to_lowercase().replace('\'', "");
                assert!(text.contains(&heading), "{link} in {page:?}");
            }
        }
    }
}

#[test]
fn the_shell_script_wins_a_round() {
    let output = CommandOutput::capture(
        Home::new().program("sh").arg(repo_path("examples/scripts/exit_status.sh")),
    );
    // The secret is random, and so is the number of wrong guesses.
    let text = output.text();
    let rest: Vec<&str> = text.lines().skip_while(|line| line.starts_with("Not ")).collect();
    assert_text(&rest.join("\n"), "Found [..].");
}

#[test]
fn the_python_script_wins_its_rounds() {
    if !is_missing("python3") {
        let output = CommandOutput::capture(
            Home::new().program("python3").arg(repo_path("examples/scripts/batch.py")),
        );
        assert_text(&output.text(), "Won 100 of 100 rounds, in [..] attempts each.\n");
    }
}
