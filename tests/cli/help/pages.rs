//! `--help`, and the files in `man/` and `completions/`.

use std::fs;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::all_commands;
use crate::support::{CommandOutput, Home, assert_contains, files_in, is_missing, repo_path};

const REGENERATE: &str = "out of date: run scripts/generate";

#[test]
fn the_generated_files_are_up_to_date() {
    let home = Home::new();
    for (shell, name) in [
        ("bash", "quente.bash"),
        ("zsh", "_quente"),
        ("fish", "quente.fish"),
        ("powershell", "quente.ps1"),
    ] {
        let script = fs::read_to_string(repo_path("completions").join(name)).unwrap();
        assert!(
            home.text(&format!("completions {shell}")) == script,
            "{shell} does not get {name}"
        );
    }
    home.text("man --out man");
    let pages = |top: &Path| -> Vec<_> {
        files_in(&top.join("man")).iter().filter_map(|page| fs::read(page).ok()).collect()
    };
    assert!(pages(home.path()) == pages(&repo_path("")), "man is {REGENERATE}");
    assert!(
        home.text("man --lang pt") == fs::read_to_string(repo_path("man/quente.pt.1")).unwrap()
    );
}

#[cfg_attr(windows, ignore = "needs a Unix tool")]
#[test]
fn the_pages_pass_mandocs_lint() {
    if !is_missing("mandoc") {
        let pages = files_in(&repo_path("man")).into_iter().filter(|path| path.is_file());
        let output =
            CommandOutput::capture(Home::new().program("mandoc").arg("-Tlint").args(pages));
        assert_eq!(output.text(), "");
    }
}

#[cfg_attr(windows, ignore = "needs a Unix tool")]
#[test]
fn man_finds_the_pages_of_each_language() {
    if is_missing("mandb") {
        return;
    }
    let home = Home::new();
    home.text("man --out share/man/man1");
    let installed = home.path().join("share/man");
    for (top, options, word) in [
        (&installed, "-L pt_PT quente", "COMANDOS"),
        (&installed, "-L pt_PT quente-mines", "COMANDOS"),
        (&installed, "quente.pt", "COMANDOS"),
        (&installed, "quente", "COMMANDS"),
    ] {
        let page = home.shell(&format!("cat \"$(MANPATH='{}' man -w {options})\"", top.display()));
        assert_contains(&page.stdout, word);
    }
}

#[test]
fn the_first_screen_is_short_and_has_the_commands_of_the_assignment() {
    let home = Home::new();
    for lang in ["en", "pt"] {
        let screen = home.text(&format!("--lang {lang}"));
        assert!(screen.lines().count() <= 24 && screen.lines().all(|line| line.width() <= 80));
    }
    let screen = home.text("--help");
    let commands =
        screen.lines().filter_map(|line| line.strip_prefix("  quente ")?.split("  ").next());
    let commands: Vec<&str> = commands.collect();
    assert_eq!(commands[0], "play");
    assert_eq!(
        commands[2..6],
        ["set-secret --level medio", "guess 250", "top 5", "records --level 0"]
    );
    for command in commands {
        // The game may refuse one, if there is no round to play it in.
        assert!(matches!(home.run_with_stdin(command, "5\n").code, Some(0 | 1)), "{command}");
    }
    assert_eq!(home.text("help --all --lang pt"), home.text("--lang pt ajuda --tudo"));
    assert_eq!(home.completions("help --a"), ["--all"]);
    assert_eq!(home.text(""), home.text("help"));
    assert_eq!(home.text("help mines new --lang pt"), home.text("--lang pt minas novo -h"));
}

#[test]
fn every_command_has_help_that_fits_and_is_translated() {
    let home = Home::new();
    for command in all_commands(&home) {
        let [english, portuguese] =
            ["en", "pt"].map(|lang| home.text(&format!("{command} --help --lang {lang}")));
        for line in english.lines().chain(portuguese.lines()) {
            assert!(line.width() <= 80 && !line.contains('\u{1f}'), "{command}: {line}");
        }
        let is_prose = |line: &&str| !line.is_empty() && !line.starts_with("  quente ");
        let untranslated = english
            .lines()
            .filter(is_prose)
            .find(|line| portuguese.lines().any(|other| other == *line));
        assert_eq!(untranslated, None, "{command}");
    }
}

#[cfg_attr(windows, ignore = "needs a Unix shell")]
#[test]
fn every_example_in_help_is_a_well_formed_command() {
    let home = Home::new();
    fs::write(home.path().join("script.txt"), "stats\n").unwrap();
    fs::write(home.path().join("position.txt"), "#1##\n").unwrap();
    fs::write(home.path().join("ana.jsonl"), "").unwrap();
    // Bots that end at once. An example must start them, but they need not win.
    home.write_script("ana", "");
    // The real Python would take seconds to start once for each round of a contest.
    home.write_script("python3", "");
    home.write_script("cc", "exit 1");
    fs::write(home.path().join("bot.c"), "").unwrap();
    fs::write(
        home.path().join("12A.zip"),
        crate::contest::submissions::zip_of([("ana/bot.c", "")]),
    )
    .unwrap();
    for command in all_commands(&home) {
        let help = home.text(&format!("{command} --help"));
        let examples = help.lines().skip_while(|line| *line != "For example:").skip(1);
        let examples: Vec<&str> = examples.take_while(|line| !line.is_empty()).collect();
        assert!(!examples.is_empty(), "{command}");
        for example in examples {
            if example.contains("--bots") && crate::support::lacks_landlock() {
                continue;
            }
            let _ = fs::remove_file(home.path().join("12A.csv"));
            // The game may refuse one, if there is no round to play it in.
            let output = home.shell(&format!("PATH=$HOME:$PATH; {example}"));
            assert!(matches!(output.code, Some(0 | 1)), "{example}: {output:?}");
        }
    }
}

#[test]
fn the_packages_list_every_portuguese_man_page() {
    let manifest = fs::read_to_string(repo_path("Cargo.toml")).unwrap();
    for page in files_in(&repo_path("man")) {
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(!name.contains(".pt.") || manifest.contains(name), "list {name} in Cargo.toml");
    }
}
