//! Runs the examples: the programs in `examples/`, and each `console` block of
//! the docs. In a block's output, `[..]` stands for any text and `...` for any lines.

use std::fs;
use std::path::PathBuf;

use crate::support::{CommandOutput, Home, assert_text, files_in, is_missing, repo_path};

fn doc_pages() -> Vec<PathBuf> {
    let mut doc_pages = [
        vec![repo_path("README.md")],
        files_in(&repo_path("docs")),
        files_in(&repo_path("docs/pt")),
    ]
    .concat();
    doc_pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    doc_pages
}

#[test]
fn the_console_examples_match_the_real_output() {
    let mut commands = 0;
    for page in doc_pages() {
        let (home, text) = (Home::new(), fs::read_to_string(&page).unwrap());
        // A page may build and run the example bots.
        if text.contains("$ cc ") && (is_missing("cc") || is_missing("python3")) {
            continue;
        }
        std::os::unix::fs::symlink(repo_path("examples"), home.path().join("examples")).unwrap();
        let lang = if page.parent().unwrap().ends_with("pt") { "pt" } else { "en" };
        for block in text.split("```console").skip(1).map(|rest| rest.split("```").next().unwrap())
        {
            for step in block.split("\n$ ").skip(1) {
                let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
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
fn every_link_leads_to_a_file() {
    for page in doc_pages() {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("http") || page.parent().unwrap().join(target).exists(),
                "{target} in {page:?}"
            );
        }
    }
}

#[test]
fn the_shell_script_wins_a_round() {
    let output =
        CommandOutput::capture(Home::new().program("sh").arg(repo_path("examples/halve.sh")));
    // The secret is random, and so is the number of wrong guesses.
    let text = output.text();
    let rest: Vec<&str> = text.lines().skip_while(|line| line.starts_with("Not ")).collect();
    assert_text(&rest.join("\n"), "Found [..].");
}

#[test]
fn the_python_bot_wins_its_rounds() {
    if !is_missing("python3") {
        let output = CommandOutput::capture(
            Home::new().program("python3").arg(repo_path("examples/bot.py")),
        );
        assert_text(&output.text(), "Won 100 of 100 rounds, in [..] attempts each.\n");
    }
}
