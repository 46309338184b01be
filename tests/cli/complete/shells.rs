//! TAB, pressed in real shells.

use std::fs;

use crate::support::{Home, Terminal, is_missing, repo_path};

const PROMPT: &str = "ready> ";
const COMPINIT: &str = "autoload -U compinit; compinit -uD";

/// The shell code that loads completion in the way that the manual gives.
fn load_as_documented(shell: &str) -> String {
    let line = match shell {
        "fish" => "quente completions fish | source".into(),
        _ => format!("eval \"$(quente completions {shell})\""),
    };
    // In a table, a bar is escaped.
    let page = fs::read_to_string(repo_path("docs/install.md")).unwrap();
    assert!(page.contains(&line.replace('|', r"\|")));
    if shell == "zsh" { format!("{COMPINIT}; {line}") } else { line }
}

/// The shell code that loads completion from the script in `completions/`.
fn load_from_file(shell: &str) -> String {
    let folder = repo_path("completions").display().to_string();
    match shell {
        "zsh" => format!("fpath=('{folder}' $fpath); {COMPINIT}"),
        _ => format!("source '{folder}/quente.{shell}'"),
    }
}

/// Starts a shell that runs `load`, set to list its offers at the first TAB.
fn start_shell(home: &Home, shell: &str, load: &str) -> Terminal {
    let (setup, line) = match shell {
        "bash" => (
            format!("PS1='{PROMPT}'; bind 'set show-all-if-ambiguous on'"),
            "bash --noprofile --rcfile .zshrc",
        ),
        "zsh" => (format!("PS1='{PROMPT}'; unsetopt listambiguous"), "zsh -d"),
        _ => (
            format!(
                "function fish_prompt; printf '{PROMPT}'; end; set fish_autosuggestion_enabled 0"
            ),
            "fish --no-config --init-command 'source .zshrc'",
        ),
    };
    // Zsh needs this file name, and the other shells are told to read the same file.
    fs::write(home.path().join(".zshrc"), format!("{setup}; {load}")).unwrap();
    let mut terminal = Terminal::start(home, line);
    wait_for_line(&mut terminal, "");
    terminal
}

#[track_caller]
fn wait_for_line(terminal: &mut Terminal, line: &str) {
    terminal.wait_for_line(&format!("{PROMPT}{line}"));
}

/// Empties the line and the screen.
fn clear(terminal: &mut Terminal) {
    terminal.press("\x15clear\r");
    terminal.wait_until("a clear screen", |terminal| {
        terminal.screen().contents().trim() == PROMPT.trim()
    });
}

/// Presses TAB after `typed`, and expects the shell to add `added`.
#[track_caller]
fn assert_completes(terminal: &mut Terminal, typed: &str, added: &str) {
    terminal.press(&format!("{typed}\t"));
    wait_for_line(terminal, &format!("{typed}{added}"));
    clear(terminal);
}

/// The numbers listed on the screen, read down each column in turn.
fn listed_numbers(terminal: &Terminal) -> Vec<String> {
    let mut words = Vec::new();
    for line in terminal.screen().rows(0, 80).filter(|line| !line.starts_with(PROMPT)) {
        let numbers = line.split(' ').filter(|word| word.parse::<u32>().is_ok());
        words.extend(
            numbers.map(|word| (word.as_ptr().addr() - line.as_ptr().addr(), word.to_owned())),
        );
    }
    words.sort_by_key(|&(column, _)| column);
    words.into_iter().map(|(_, word)| word).collect()
}

fn win_a_round_by_tab(shell: &str) {
    let home = Home::from_script("set-secret --level medio 97");
    let mut terminal = start_shell(&home, shell, &load_as_documented(shell));
    for turn in 1..=20 {
        terminal.press("quente guess \t");
        match &home.completions("guess ")[..] {
            [only] => wait_for_line(&mut terminal, &format!("quente guess {only} ")),
            several => {
                terminal.wait_until("the offers, in order", |terminal| {
                    listed_numbers(terminal) == several
                });
                let choice = listed_numbers(&terminal).swap_remove(several.len() / 2);
                terminal.press(&format!("\x15quente guess {choice}"));
            }
        }
        terminal.press("\r");
        terminal.wait_for("Next:");
        let round = home.json("status");
        assert_eq!(round["attempts_used"], turn);
        if round["status"] != "playing" {
            break;
        }
        wait_for_line(&mut terminal, "");
        clear(&mut terminal);
    }
    assert_eq!(home.json("status")["status"], "won");
}

fn complete_quoted_and_joined_words(shell: &str) {
    let home = Home::from_script(
        "new 1 --player \"Zé \\$(touch hit) d'Or!\"\nmines new --rows 2 --cols 2 --mines 1\nmines flag 1,1 2,2",
    );
    home.json("hilo new --min 777 --max 777 --data-dir 'my games'");
    fs::write(home.path().join("board.txt"), "*.").unwrap();
    let mut terminal = start_shell(&home, shell, &load_from_file(shell));
    let cases = [
        ("top --level=me", "dio "),
        ("mines new --preset ex", "pert "),
        ("mines unflag 1,1 2", ","),
        ("mines unflag 2,", "2 "),
        ("--data-dir 'my games' hilo guess ", "777 "),
        (r"hilo --data-dir=my\ games guess ", "777 "),
        (r"--data-dir ~/my\ games hilo guess 7", "77 "),
        ("--data-dir \"$HOME/my games\" hilo guess ", "777 "),
        ("--data-dir ~/da", "ta/"),
        ("mines new --layout $HOME/bo", "ard.txt "),
        ("mines new --layout=$HOME/bo", "ard.txt "),
        ("minas novo --mapa ~/bo", "ard.txt "),
        ("--lingua pt minas novo --tabuleiro pe", "rito "),
        ("batch < bo", "ard.txt "),
    ];
    for (typed, added) in cases {
        assert_completes(&mut terminal, &format!("quente {typed}"), added);
    }
    for (id, name) in [(3, "Z"), (4, "'Z"), (5, "\"Z")] {
        terminal.press(&format!("quente hilo new --secret 1 --player {name}\t"));
        terminal.wait_for("Or");
        terminal.press("\r");
        terminal.wait_for("Next:");
        let round = home.json("hilo guess 1");
        assert!(round["id"] == id && round["player"] == "Zé $(touch hit) d'Or!", "{name}: {round}");
        wait_for_line(&mut terminal, "");
        clear(&mut terminal);
    }
    assert!(!home.path().join("hit").exists());
}

fn complete_names_that_look_like_options_or_paths(shell: &str) {
    for (name, typed) in [("-x", ""), ("-x", "-"), ("--y", ""), ("~", ""), ("~root", "")] {
        let home = Home::from_script(&format!("new 1 --player={name}"));
        let mut terminal = start_shell(&home, shell, &load_from_file(shell));
        terminal.press(&format!("quente hilo new --player {typed}\t"));
        terminal.wait_for(name);
        terminal.press("\r");
        terminal.wait_for("Next:");
        assert_eq!(home.json("hilo status")["player"], name);
    }
}

fn complete_from_another_folder(shell: &str) {
    let home = Home::from_script("hilo new --min 5 --max 5");
    home.json("hilo new --min 777 --max 777 --data-dir other");
    let register = "complete -o nosort -F _quente q";
    assert!(fs::read_to_string(repo_path("docs/install.md")).unwrap().contains(register));
    let aliases = match shell {
        "bash" => format!("alias q=quente o='QUENTE_DATA_DIR=other quente'; {register} o"),
        _ => "alias q=quente".into(),
    };
    let mut terminal = start_shell(&home, shell, &format!("{}; {aliases}", load_from_file(shell)));
    assert_completes(&mut terminal, "q hilo guess ", "5 ");
    if shell == "bash" {
        // Bash hides a setting on the line from its completion functions, but not one in an alias.
        return assert_completes(&mut terminal, "o hilo guess ", "777 ");
    }
    assert_completes(&mut terminal, "QUENTE_DATA_DIR=other quente hilo guess ", "777 ");
    assert_completes(&mut terminal, "QUENTE_DATA_DIR=~/other q hilo guess ", "777 ");
    if shell == "zsh" {
        assert_completes(&mut terminal, "QUENTE_DATA_DIR=other true; quente hilo guess ", "5 ");
        assert_completes(&mut terminal, "QUENTE_DATA_DIR=$(touch hit) quente hilo gue", "ss ");
        assert!(!home.path().join("hit").exists());
    }
}

fn show_the_likeliest_verbs_and_name_a_sample(shell: &str) {
    let home = Home::from_script("set-secret 5");
    let mut terminal = start_shell(&home, shell, &load_from_file(shell));
    terminal.press("quente guess \t");
    terminal.wait_for("a sample");
    clear(&mut terminal);
    terminal.press("quente \t");
    terminal.wait_for("Make one attempt");
    if shell == "zsh" {
        terminal.wait_until("every verb at once", |terminal| {
            let screen = terminal.screen().contents();
            home.completions("").iter().all(|verb| screen.contains(verb))
        });
    }
}

fn check_shell(shell: &str) {
    if !is_missing(shell) {
        win_a_round_by_tab(shell);
        complete_quoted_and_joined_words(shell);
        complete_names_that_look_like_options_or_paths(shell);
        complete_from_another_folder(shell);
        // Bash lists nothing but the words that it can insert.
        if shell != "bash" {
            show_the_likeliest_verbs_and_name_a_sample(shell);
        }
    }
}

#[test]
fn bash() {
    check_shell("bash");
}

#[test]
fn zsh() {
    check_shell("zsh");
}

#[test]
fn fish() {
    check_shell("fish");
}
