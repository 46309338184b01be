//! The Portuguese names of options and values, and how a command is translated.
//!
//! Clap, the saved files and JSON know only the English names. What the user types is translated
//! to English before it is parsed, and the commands in Portuguese text are translated from English.
//! The names have no accents here, so that they are easy to type, but accents are accepted.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::verb::Verb;
use crate::Lang;
use crate::text::Text;

/// A list of names, each in English and in Portuguese.
pub struct Names(&'static [[&'static str; 2]]);

pub const OPTION_NAMES: Names = Names(&[
    ["--all", "--tudo"],
    ["--alphabet", "--alfabeto"],
    ["--as", "--como"],
    ["--ask", "--perguntar"],
    ["--attempts", "--tentativas"],
    ["--bot", "--programa"],
    ["--bots", "--programas"],
    ["--build", "--compilar"],
    ["--color", "--cor"],
    ["--cols", "--colunas"],
    ["--covered", "--tapadas"],
    ["--csv", "--csv"],
    ["--data-dir", "--pasta"],
    ["--digits", "--algarismos"],
    ["--drawn", "--sorteadas"],
    ["--echo", "--eco"],
    ["--exit-status", "--estado-de-saida"],
    ["--first", "--primeira"],
    ["--force", "--forcar"],
    ["--game", "--jogo"],
    ["--help", "--ajuda"],
    ["--jobs", "--tarefas"],
    ["--json", "--json"],
    ["--lang", "--lingua"],
    ["--layout", "--mapa"],
    ["--level", "--nivel"],
    ["--limit", "--limite"],
    ["--lines", "--por-linhas"],
    ["--map", "--riscos"],
    ["--max", "--maximo"],
    ["--memory", "--memoria"],
    ["--min", "--minimo"],
    ["--min-played", "--minimo-de-partidas"],
    ["--mines", "--minas"],
    ["--move", "--jogada"],
    ["--no-clues", "--sem-pistas"],
    ["--no-guess", "--sem-adivinhar"],
    ["--no-save", "--sem-guardar"],
    ["--nudge", "--ideia"],
    ["--only", "--apenas"],
    ["--out", "--destino"],
    ["--player", "--jogador"],
    ["--practice", "--treino"],
    ["--preset", "--tabuleiro"],
    ["--puzzle", "--enigma"],
    ["--random", "--aleatorio"],
    ["--repair", "--reparar"],
    ["--repeats", "--repeticoes"],
    ["--round", "--partida"],
    ["--rounds", "--partidas"],
    ["--rows", "--linhas"],
    ["--run", "--correr"],
    ["--secret", "--segredo"],
    ["--seed", "--semente"],
    ["--since", "--desde"],
    ["--start", "--inicio"],
    ["--symbols", "--simbolos"],
    ["--timeout", "--tempo"],
    ["--unaided", "--sem-ajudas"],
    ["--unconfined", "--sem-isolamento"],
    ["--until", "--ate"],
    ["--version", "--versao"],
    ["--yes", "--sim"],
]);

pub const VALUE_NAMES: Names = Names(&[
    ["all", "todos"],
    ["always", "sempre"],
    ["beginner", "principiante"],
    ["comma", "virgula"],
    ["correct", "certo"],
    ["expert", "perito"],
    ["higher", "maior"],
    ["hot-cold", "quente-e-frio"],
    ["intermediate", "intermedio"],
    ["lower", "menor"],
    ["never", "nunca"],
    ["opening", "abertura"],
    ["safe", "segura"],
    ["semicolon", "ponto-e-virgula"],
    ["today", "hoje"],
    ["wrong", "errado"],
    ["yesterday", "ontem"],
]);

/// The words that stand for a value in help, such as `DIR` in `--data-dir DIR`.
const PLACEHOLDERS: Names = Names(&[
    ["ANSWER", "RESPOSTA"],
    ["CELL", "CASA"],
    ["CODE", "CÓDIGO"],
    ["COL", "COLUNA"],
    ["COMMAND", "COMANDO"],
    ["DIR", "PASTA"],
    ["FILE", "FICHEIRO"],
    ["GAME", "JOGO"],
    ["GUESS", "PALPITE"],
    ["LANG", "LÍNGUA"],
    ["LEVEL", "NÍVEL"],
    ["NAME", "NOME"],
    ["NEW", "NOVO"],
    ["NUMBER", "NÚMERO"],
    ["OLD", "ANTIGO"],
    ["OPTIONS", "OPÇÕES"],
    ["PATH", "CAMINHO"],
    ["ROW", "LINHA"],
    ["RULE", "REGRA"],
    ["SECONDS", "SEGUNDOS"],
    ["SECRET", "SEGREDO"],
    ["SYMBOLS", "SÍMBOLOS"],
    ["WHEN", "QUANDO"],
]);

impl Names {
    /// The English name for a Portuguese one, which may have its accents.
    pub fn english(&self, portuguese: &str) -> Option<&'static str> {
        let plain = without_accents(portuguese);
        self.0.iter().find(|[_, name]| *name == plain).map(|[english, _]| *english)
    }

    fn portuguese(&self, english: &str) -> Option<&'static str> {
        self.0.iter().find(|[name, _]| *name == english).map(|[_, portuguese]| *portuguese)
    }
}

/// Whether a line that is typed at a prompt asks to leave.
pub fn is_quit(line: &str) -> bool {
    line.eq_ignore_ascii_case("q") || Verb::typed(&line.to_lowercase()) == Some(Verb::Quit)
}

/// Whether a word that is typed at a prompt asks for help.
pub fn is_help(word: &str) -> bool {
    ["?", "--help", "--ajuda", "-h"].contains(&word)
        || Verb::typed(&word.to_lowercase()) == Some(Verb::Help)
}

/// A command, or a part of one, in both languages. It is given in English, and must hold no text
/// of the user's.
pub fn translate(command: &str) -> Text {
    Text::from_fn(|lang| match lang {
        Lang::English => command.into(),
        Lang::Portuguese => to_portuguese(command),
    })
}

fn to_portuguese(command: &str) -> String {
    let is_separator = |letter: char| " ,:=<>[]".contains(letter);
    let lists = [OPTION_NAMES, VALUE_NAMES, PLACEHOLDERS];
    let mut translated = String::new();
    for part in command.split_inclusive(is_separator) {
        let (word, separator) = part.split_at(part.find(is_separator).unwrap_or(part.len()));
        let verb = Verb::named(word).map(|verb| verb.row().portuguese);
        let portuguese = verb.or_else(|| lists.iter().find_map(|names| names.portuguese(word)));
        translated.extend([portuguese.unwrap_or(word), separator]);
    }
    translated
}

/// The text in lower case and without accents, to compare or to sort it.
pub fn simplified(text: &str) -> String {
    without_accents(text).to_lowercase()
}

pub fn without_accents(text: &str) -> String {
    text.nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_are_translated() {
        assert_eq!(to_portuguese("man --out ~/man/man1"), "manual --destino ~/man/man1");
        assert_eq!(to_portuguese("--first=safe [<ROW,COL>]"), "--primeira=segura [<LINHA,COLUNA>]");
    }

    #[test]
    fn each_portuguese_name_leads_back_to_its_english_one() {
        for verb in Verb::all() {
            assert_eq!(Verb::typed(verb.row().portuguese), Some(verb));
        }
        for names in [OPTION_NAMES, VALUE_NAMES] {
            for [english, portuguese] in names.0 {
                assert_eq!(names.english(portuguese), Some(*english));
            }
        }
    }
}
