//! Puts a user's text into a command that is printed, so that it stays text if the command is run.

use crate::text::sanitize;

/// What follows the name of an option, to give it this value.
pub fn option_value(value: &str) -> String {
    // Without `=`, a value that starts with `-` would be taken for an option.
    format!("{}{}", if value.starts_with('-') { "=" } else { " " }, quote(value))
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
