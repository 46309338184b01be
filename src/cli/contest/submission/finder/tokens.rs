//! Splits source code into tokens, so that a `main` in a comment or a string is not taken for code.

/// The tokens of a line end, and of one that an indented line follows.
pub const LINE_END: &str = "\n";
pub const INDENT: &str = "\n ";

/// The tokens of `text`: words, strings with their quotes, line ends, and single signs.
/// `line_comment` starts a comment. If it is `//`, then `/*` starts one too.
pub fn tokens<'a>(mut text: &'a str, line_comment: &str) -> Vec<&'a str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let (length, is_code) = if text.starts_with(line_comment) {
            (text.find(['\n', '\r']).unwrap_or(text.len()), false)
        } else if line_comment == "//" && text.starts_with("/*") {
            (text[2..].find("*/").map_or(text.len(), |end| end + 4), false)
        } else if first == '"' || first == '\'' {
            (string_length(text), true)
        } else if is_in_word(first) {
            (text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()), true)
        } else {
            (first.len_utf8(), is_line_end(first) || !first.is_whitespace())
        };
        let (token, rest) = text.split_at(length);
        let line_end = if rest.starts_with([' ', '\t']) { INDENT } else { LINE_END };
        tokens.extend(is_code.then_some(if is_line_end(first) { line_end } else { token }));
        text = rest;
    }
    tokens
}

/// The tokens of C, C++ or Java, in which a line end means nothing.
pub fn c_tokens(text: &str) -> Vec<&str> {
    tokens(text, "//").into_iter().filter(|token| !token.starts_with(LINE_END)).collect()
}

/// What each string has between its quotes.
pub fn strings(tokens: &[&str]) -> Vec<String> {
    let strings = tokens.iter().filter(|token| token.starts_with(['"', '\'']));
    strings.map(|string| string.trim_matches(['"', '\'']).into()).collect()
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(is_in_word)
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn is_line_end(letter: char) -> bool {
    letter == '\n' || letter == '\r'
}

/// The length of the string that starts `text`. Only one in three quotes goes past a line end.
fn string_length(text: &str) -> usize {
    let is_long = text.starts_with(r#"""""#) || text.starts_with("'''");
    let quote = &text[..if is_long { 3 } else { 1 }];
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((place, letter)) = letters.next() {
        if text[place..].starts_with(quote) {
            return place + quote.len();
        } else if letter == '\\' {
            letters.next();
        } else if is_line_end(letter) && !is_long {
            return place;
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_a_string_is_one_token() {
        let c = "/*/ a */ f(\"b \\\" // c\", '\"'); // d\r\né";
        assert_eq!(c_tokens(c), ["f", "(", "\"b \\\" // c\"", ",", "'\"'", ")", ";", "é"]);
        let python = "'''a\n'b''' // 2 # c\n'open\nx";
        assert_eq!(tokens(python, "#"), ["'''a\n'b'''", "/", "/", "2", "\n", "'open", "\n", "x"]);
    }
}
