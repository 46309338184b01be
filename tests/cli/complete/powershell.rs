//! TAB in PowerShell. The tests call `TabExpansion2`, which is what the shell calls for that key.

use std::fs;

use crate::support::{CommandOutput, Home, is_missing, repo_path, win_in};

const LOAD: &str = "quente completions powershell | Out-String | Invoke-Expression";

/// Defines `Complete`, which gives the whole line as each offer would leave it.
const COMPLETE: &str = "function Complete($line) {
    $tab = TabExpansion2 $line $line.Length
    $tab.CompletionMatches | % { $line.Substring(0, $tab.ReplacementIndex) + $_.CompletionText }
}";

/// Runs a script after loading completion as the manual says, and returns the lines that it prints.
fn run(home: &Home, script: &str) -> Vec<String> {
    fs::write(home.path().join("test.ps1"), format!("{LOAD}\n{COMPLETE}\n{script}")).unwrap();
    let mut shell = home.program("pwsh");
    // Without these it needs the ICU library, and uses the network.
    shell.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1").env("POWERSHELL_TELEMETRY_OPTOUT", "1");
    let output = CommandOutput::capture(shell.args(["-NoProfile", "-File", "test.ps1"]));
    assert!(output.code == Some(0) && output.stderr.is_empty(), "{output:?}");
    output.stdout.lines().map(String::from).collect()
}

#[test]
fn powershell_offers_the_numbers_that_fit_in_order() {
    assert!(
        fs::read_to_string(repo_path("docs/install.md"))
            .unwrap()
            .contains(&LOAD.replace('|', r"\|"))
    );
    if !is_missing("pwsh") {
        // 12 is off by 3 to 5.
        let home = Home::from_script("set-secret 9\nguess 12");
        let expected = [7, 8, 9, 15, 16, 17].map(|number| format!("quente guess {number}"));
        assert_eq!(run(&home, "Complete 'quente guess '"), expected);
    }
}

#[test]
fn powershell_completes_verbs_options_cells_and_paths() {
    if is_missing("pwsh") {
        return;
    }
    let home = Home::from_script("mines new --seed 1 --start 5,5");
    fs::write(home.path().join("board.txt"), "*.").unwrap();
    let cases = [
        ("quente set-s", "quente set-secret"),
        ("quente --lang pt palp", "quente --lang pt palpite"),
        ("quente new --lev", "quente new --level"),
        ("quente new --level=m", "quente new --level=medio"),
        ("echo a; quente solve 250:mo", "echo a; quente solve 250:morno"),
        ("quente mines open 1,4 9,8", "quente mines open 1,4 9,8"),
        ("quente mines new --layout bo", "quente mines new --layout ./board.txt"),
        ("quente contest --bot ana=./bo", "quente contest --bot ana=./board.txt"),
    ];
    let script: String = cases.iter().map(|(typed, _)| format!("Complete '{typed}'\n")).collect();
    assert_eq!(run(&home, &script), cases.map(|(_, whole)| whole));

    let cells = ["9,7", "9,8", "9,9"].map(|cell| format!("quente mines open {cell}"));
    assert_eq!(run(&home, "Complete 'quente mines open 9,'"), cells);
    assert!(!run(&home, "Complete 'quente guess '").concat().contains("board.txt"));
}

#[test]
fn powershell_keeps_a_name_as_text() {
    if is_missing("pwsh") {
        return;
    }
    let names = ["$(New-Item x)", "@a", "Zé; \"o\" Bom", "a,b", "d’Ávila `n"];
    let home = Home::from_script(&names.map(|name| win_in(1, name, "")).concat());
    assert_eq!(home.completions("history --player "), names);
    let script = "Complete 'quente history --json --player ' | % {
        (Invoke-Expression $_ | ConvertFrom-Json).rounds.player
    }
    Complete 'quente history --player \"$(New-Item x)\" --js'
    Complete \"quente history --player 'Zé; \"";
    let completed = [
        "quente history --player \"$(New-Item x)\" --json",
        "quente history --player 'Zé; \"o\" Bom'",
    ];
    assert_eq!(run(&home, script), [&names[..], &completed].concat());
    assert!(!home.path().join("x").exists());
}

#[test]
fn powershell_keeps_accents_in_an_old_code_page() {
    if !is_missing("pwsh") {
        let home = Home::from_script(&win_in(1, "João", ""));
        let script = "[Console]::OutputEncoding = [Text.Encoding]::GetEncoding(850)
        $line = 'quente history --lang pt --player '
        $name = (TabExpansion2 $line $line.Length).CompletionMatches[0].CompletionText
        $level = (TabExpansion2 'quente --lang pt --ling' 23).CompletionMatches[0].ToolTip
        [Console]::OutputEncoding = [Text.UTF8Encoding]::new()
        [Console]::WriteLine($name + \"`n\" + $level)";
        assert_eq!(run(&home, script), ["João", "A língua: pt ou en"]);
    }
}

#[test]
fn the_script_has_nothing_that_windows_powershell_5_cannot_read() {
    let home = Home::new();
    assert!(home.text("completions powershell").is_ascii());
    if !is_missing("pwsh") {
        // These are the operators that PowerShell 7 added.
        let script = "$tokens = $null
        $text = quente completions powershell | Out-String
        $null = [Management.Automation.Language.Parser]::ParseInput($text, [ref]$tokens, [ref]$null)
        $tokens.Count -gt 100
        $tokens.Kind -match '^(Question|AndAnd|OrOr)'";
        assert_eq!(run(&home, script), ["True"]);
    }
}
