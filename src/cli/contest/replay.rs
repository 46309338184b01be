//! The command that plays a failed round again, quoted so that it can be pasted into a shell.

use super::explain::RoundReport;
use super::protocol::{ContestSetup, settings_options};
use crate::cli::game::GameCli;
use crate::cli::names::translate;
use crate::contest::Bot;
use crate::text::{Text, sanitize};

/// The command that replays a round of the bot at `index`.
pub fn replay_command<G: GameCli>(
    setup: &ContestSetup<G>,
    index: usize,
    bot: &Bot,
    round: &RoundReport<G>,
) -> Text {
    let mut words = vec![format!("{} contest", G::INFO.prefix)];
    words.extend(settings_options(setup.game));
    words.extend(setup.args.timeout.map(|seconds| format!("--timeout {seconds}")));
    words.push(round.round_options());
    let mut command = translate(&words.join(" "));
    for (option, value) in setup.args.bots.options_for(index, bot) {
        command = command + " " + translate(option);
        if let Some(value) = value {
            // Without `=`, a value that starts with `-` would be taken for an option.
            command = command + if value.starts_with('-') { "=" } else { " " } + quote(&value);
        }
    }
    command
}

/// Makes text one word for this system's shell, in which nothing is expanded or run.
fn quote(text: &str) -> String {
    let text = sanitize(text, usize::MAX);
    if cfg!(windows) {
        quote_for_windows(&text)
    } else {
        // This fails only for a NUL, which `sanitize` has escaped.
        shlex::try_quote(&text).unwrap_or_default().into()
    }
}

/// Double quotes work in both PowerShell and cmd. What is special inside them gets PowerShell's
/// escape. In cmd such a command does not work, but it does no harm either.
fn quote_for_windows(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        if "$`%\"“”„".contains(letter) {
            quoted.push('`');
        }
        quoted.push(letter);
    }
    // A last `\` would escape the closing quote.
    quoted + if text.ends_with('\\') { "\\\"" } else { "\"" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_with_nothing_to_expand() {
        assert_eq!(quote_for_windows(r"d'Ávila & Rui\bot"), r#""d'Ávila & Rui\bot""#);
        assert_eq!(quote_for_windows("$(calc) %PATH% ”"), r#""`$(calc) `%PATH`% `”""#);
        assert_eq!(quote_for_windows(r"my class\"), r#""my class\\""#);
    }
}
