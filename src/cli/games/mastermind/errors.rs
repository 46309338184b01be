//! The words for a code or settings that Mastermind refuses.

use crate::cli::games::guessing::text::bad_attempts_error;
use crate::cli::output::{ErrorCode, UserError};
use crate::mastermind::{BadMove, BadSettings, Settings};
use crate::{Lang, say};

/// What a code looks like, such as `4 digits from 0 to 9`.
pub fn code_shape(settings: &Settings, lang: Lang) -> String {
    let digits =
        lang.count(settings.digits() as u64, ["digit", "digits"], ["algarismo", "algarismos"]);
    say!(lang, "{digits} from 0 to {last}", "{digits} de 0 a {last}", last = settings.symbols() - 1)
}

/// The error for a guess or a secret. The message calls it `what`. It gets this `error_code`,
/// unless a digit is out of range.
pub fn bad_code_error(
    why: BadMove,
    what: &str,
    error_code: ErrorCode,
    settings: &Settings,
    lang: Lang,
) -> UserError {
    let (last, shape) = (settings.symbols() - 1, code_shape(settings, lang));
    let message = match why {
        BadMove::NotDigits => say!(lang, "is not made of digits", "não tem só algarismos"),
        BadMove::WrongLength => {
            say!(lang, "has the wrong number of digits", "não tem o número certo de algarismos")
        }
        BadMove::OutOfRange => {
            say!(lang, "has a digit above {last}", "tem um algarismo acima de {last}")
        }
        BadMove::Repeats => say!(lang, "repeats a digit", "repete um algarismo"),
    };
    let hint = if why == BadMove::Repeats {
        say!(lang, "Choose another, or add --repeats.", "Escolha outro, ou junte --repeats.")
    } else {
        say!(lang, "Type {shape}.", "Escreva {shape}.")
    };
    let code = if why == BadMove::OutOfRange { ErrorCode::OutOfRange } else { error_code };
    UserError::new(code, format!("{what} {message}."), hint)
}

pub fn bad_settings_error(why: BadSettings, lang: Lang) -> UserError {
    let [message, hint] = match why {
        BadSettings::Attempts => return bad_attempts_error(lang),
        BadSettings::Digits => lang.pick(
            ["A code has 1 to 10 digits.", "Change --digits."],
            ["Um código tem de 1 a 10 algarismos.", "Mude --digits."],
        ),
        BadSettings::Symbols => lang.pick(
            ["There are 2 to 10 symbols.", "Change --symbols."],
            ["Há de 2 a 10 símbolos.", "Mude --symbols."],
        ),
        BadSettings::TooFewSymbols => lang.pick(
            [
                "Without repeats, a code cannot have more digits than there are symbols.",
                "Add --repeats, or change --digits or --symbols.",
            ],
            [
                "Sem repetição, um código não pode ter mais algarismos do que há símbolos.",
                "Junte --repeats, ou mude --digits ou --symbols.",
            ],
        ),
    };
    UserError::new(ErrorCode::BadSettings, message, hint)
}
