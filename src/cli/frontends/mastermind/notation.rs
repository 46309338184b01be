//! The notation of `mastermind solve`: codes in the symbols of the user's own set, and scores.

use serde::Serialize;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::Puzzle;
use crate::cli::args::UserText;
use crate::cli::frontends::guessing::Notation;
use crate::cli::output::{Error, ErrorCode, json_object};
use crate::mastermind::{Code, Mastermind, Score, Settings};
use crate::store::is_visible;
use crate::text::{Text, text};

/// How many of the codes that fit are listed: in JSON, and in text.
const MAX_CODES: usize = 100;
const MAX_CODES_SHOWN: usize = 10;

pub struct CodeNotation {
    pub settings: Settings,
    /// The symbol of each digit, from 0.
    pub alphabet: Vec<char>,
}

impl CodeNotation {
    pub fn with_digits(settings: Settings) -> Self {
        Self { settings, alphabet: ('0'..='9').take(settings.symbols()).collect() }
    }

    fn codes(&self, puzzle: &Puzzle<Mastermind>, count: usize) -> Vec<String> {
        puzzle.codes(count).into_iter().map(|code| self.guess_text(code)).collect()
    }

    /// What a code looks like, such as `4 of the symbols RGBYOP`.
    fn shape(&self) -> Text {
        let (digits, alphabet) = (self.settings.digits(), String::from_iter(&self.alphabet));
        text!("{digits} of the symbols {alphabet}", "{digits} dos símbolos {alphabet}")
    }
}

impl Notation<Mastermind> for CodeNotation {
    fn settings(&self) -> Settings {
        self.settings
    }

    fn parse_guess(&self, text: &UserText) -> Result<Code, Error> {
        let error = |code, message| {
            let hint = text!("Type {it}.", "Escreva {it}.", it = self.shape());
            Error::new(code, message, hint)
        };
        let mut digits = String::new();
        for symbol in symbols_of(text).nfc() {
            let Some(digit) = place_in(&self.alphabet, symbol) else {
                let symbol = UserText::new(symbol.to_string());
                let is_digit = symbol.as_str().parse::<u8>().is_ok();
                let message = text!(
                    "{symbol} is not one of the symbols. For other symbols, add --alphabet.",
                    "{symbol} não é um dos símbolos. Para usar outros, acrescente --alfabeto.",
                );
                let code = if is_digit { ErrorCode::OutOfRange } else { ErrorCode::BadMove };
                return Err(error(code, message));
            };
            digits += &digit.to_string();
        }
        digits.parse().ok().filter(|_| digits.len() == self.settings.digits()).ok_or_else(|| {
            let message = text!(
                "The guess has the wrong length. For another length, add --digits.",
                "O palpite não tem o número certo de símbolos. Para mudar esse número, acrescente \
                 --algarismos.",
            );
            error(ErrorCode::BadMove, message)
        })
    }

    /// It takes `1,2` and `1 2`.
    fn parse_answer(&self, text: &str) -> Option<Score> {
        text.parse().or_else(|_| text.replacen(char::is_whitespace, ",", 1).parse()).ok()
    }

    fn guess_text(&self, guess: Code) -> String {
        guess.digits().iter().map(|&digit| self.alphabet[usize::from(digit)]).collect()
    }

    fn guess_json(&self, guess: Code) -> Value {
        self.guess_text(guess).into()
    }

    fn answer_text(&self, score: Score) -> Text {
        score.into()
    }

    fn secret_text(&self) -> Text {
        let repeats = if self.settings.repeats() {
            text!("repeats allowed", "pode repetir")
        } else {
            text!("no repeats", "sem repetir")
        };
        let shape = self.shape();
        text!("a code of {shape} ({repeats})", "num código com {shape} ({repeats})", shape, repeats)
    }

    fn answers_help(&self) -> Text {
        text!(
            "An answer is two numbers, such as 1,0: how many symbols are in the right place, and \
             how many more are in another place.",
            "A resposta são dois números, como 1,0: quantos símbolos estão certos e quantos estão \
             trocados.",
        )
    }

    fn possible_text(&self, puzzle: &Puzzle<Mastermind>) -> Text {
        let mut codes = self.codes(puzzle, MAX_CODES_SHOWN + 1);
        if let Some(one_too_many) = codes.get_mut(MAX_CODES_SHOWN) {
            *one_too_many = "…".into();
        }
        if codes.len() < 2 {
            return Text::default();
        }
        let list = codes.join(", ");
        text!("Still possible: {list}", "Ainda possíveis: {list}")
    }

    fn possible_json(&self, puzzle: &Puzzle<Mastermind>) -> impl Serialize {
        json_object("codes", self.codes(puzzle, MAX_CODES))
    }

    fn settings_advice(&self, answers: &[(Code, Score)]) -> Text {
        let old = self.settings;
        let a_code_fits = |settings| {
            Puzzle::<Mastermind>::from_answers(settings, answers)
                .is_ok_and(|puzzle| !puzzle.codes(1).is_empty())
        };
        let with_repeats = Settings::new(old.digits(), old.symbols(), true, old.attempts());
        text!(
            "Codes that repeat a symbol do fit. If your game allows them, add --repeats. ",
            "Há códigos com símbolos repetidos que condizem. Se o seu jogo os permite, acrescente \
             --repeticoes. "
        )
        .only_if(!old.repeats() && with_repeats.is_ok_and(a_code_fits))
    }
}

/// The symbols of a code as it was typed. People may put blanks or commas between them.
pub fn symbols_of(code: &UserText) -> String {
    code.as_str().replace(|letter: char| letter.is_whitespace() || letter == ',', "")
}

/// Reads the value of `--alphabet`. `symbols` is the value of `--symbols`, which must agree.
pub fn parse_alphabet(text: &UserText, symbols: Option<usize>) -> Result<Vec<char>, Error> {
    let alphabet: Vec<char> = text.as_str().nfc().collect();
    let is_usable = |(place, &symbol): (usize, &char)| {
        is_visible(symbol) && !":,".contains(symbol) && place_in(&alphabet, symbol) == Some(place)
    };
    let message = if !(2..=10).contains(&alphabet.len())
        || !text.is_utf8()
        || !alphabet.iter().enumerate().all(is_usable)
    {
        text!("{text} is not an alphabet.", "{text} não é um alfabeto.")
    } else if symbols.is_some_and(|symbols| symbols != alphabet.len()) {
        text!(
            "The alphabet {text} does not agree with --symbols, which can be left out.",
            "O alfabeto {text} não condiz com --simbolos, que se pode omitir.",
        )
    } else {
        return Ok(alphabet);
    };
    let hint = text!(
        "Write 2 to 10 different symbols with nothing between them, such as RGBYOP. Upper and \
         lower case are the same symbol.",
        "Escreva de 2 a 10 símbolos diferentes, todos seguidos, como RGBYOP. Não se distinguem \
         maiúsculas de minúsculas."
    );
    Err(Error::new(ErrorCode::BadSettings, message, hint))
}

/// Where `symbol` first is in the alphabet, in either case.
fn place_in(alphabet: &[char], symbol: char) -> Option<usize> {
    alphabet.iter().position(|other| other.to_lowercase().eq(symbol.to_lowercase()))
}
