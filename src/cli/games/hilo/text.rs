//! The text and the errors of Higher or Lower.

use crate::cli::game::{GameText, RoundView};
use crate::cli::games::guessing::{numbers, review, text};
use crate::cli::output::{ErrorCode, GameInfo, OutputMode, UserError, both};
use crate::cli::terminal::style::{GOOD, STRONG, indent, paint};
use crate::hilo::{BadMove, BadSettings, Clue, Hilo, Settings};
use crate::store::Stored;
use crate::table::Table;
use crate::{Lang, Status, View, say};

impl GameText for Hilo {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: both!("Higher or Lower", "Maior ou Menor"),
        rules: both!(
            "The computer draws a number from 0 to 10, and you have 3 attempts. After each, it says \
             whether the guess is greater or smaller than the number.\n\n\
             The range may be any within a thousand million of zero, and the attempts 1 to 1000.",
            "O computador sorteia um número de 0 a 10, e há 3 tentativas. Após cada uma, diz se o \
             palpite é maior ou menor que o número sorteado.\n\n\
             O intervalo pode ir até mil milhões para cada lado do zero, e as tentativas de 1 a 1000.",
        ),
        prefix: "quente hilo",
        new_verb: "new",
        move_verb: "guess",
        move_placeholder: "N",
        shortcuts: &[],
        move_help: both!("a number", "um número"),
        clues: &["higher", "lower", "wrong", "correct"],
        protocol: both!(
            "The bot writes a guess, such as 5, and reads where the secret is: higher, lower or \
             correct, or with no clues, wrong. It is given the variables QUENTE_MIN, QUENTE_MAX, \
             QUENTE_ATTEMPTS and QUENTE_NO_CLUES (0 or 1).",
            "O programa escreve um palpite, como 5, e lê onde está o segredo: higher (acima), lower \
             (abaixo) ou correct, ou, sem pistas, wrong. Recebe as variáveis QUENTE_MIN, QUENTE_MAX, \
             QUENTE_ATTEMPTS e QUENTE_NO_CLUES (0 ou 1).",
        ),
    };

    fn settings_text(settings: &Settings, lang: Lang) -> String {
        let no_clues =
            if settings.no_clues() { lang.pick(", no clues", ", sem pistas") } else { "" };
        let range = Self::short_settings_text(settings, lang);
        format!("{range}, {}{no_clues}", lang.attempts(settings.attempts()))
    }

    fn short_settings_text(settings: &Settings, _: Lang) -> String {
        numbers::range_text(&settings.range())
    }

    fn rules_text(view: &View<Self>, lang: Lang) -> String {
        let settings = view.settings();
        let clues = if settings.no_clues() {
            lang.pick(
                "You are told only whether a guess is right.",
                "Só fica a saber se acertou ou não.",
            )
        } else {
            lang.pick(
                "You are told whether each guess is greater or smaller than it.",
                "Fica a saber se cada palpite é maior ou menor do que ele.",
            )
        };
        say!(
            lang,
            "Find the number from {min} to {max} in {attempts}.\n{clues}",
            "Descubra o número de {min} a {max} em {attempts}.\n{clues}",
            min = settings.lowest(),
            max = settings.highest(),
            attempts = lang.attempts(settings.attempts()),
        )
    }

    fn answer_text(RoundView { view, .. }: &RoundView<Self>, mode: OutputMode) -> String {
        let lang = mode.lang;
        let Some(last) = view.turns().last() else { return String::new() };
        let (guess, clue) = (last.play, clue_text(last.answer, lang));
        let mut answer =
            say!(lang, "Your guess ({guess}) {clue}", "O seu palpite ({guess}) {clue}");
        if view.status() != Status::Won {
            answer += &format!("; {}", text::attempts_left(view.known().attempts_left(), lang));
        }
        answer += &format!(".{}", text::repeat_note(view, lang));
        if !view.status().is_over() {
            answer += &format!("\n{}", possible(view, lang));
        }
        answer
    }

    fn status_text(
        RoundView { view, .. }: &RoundView<Self>,
        skipped: usize,
        mode: OutputMode,
    ) -> String {
        let lang = mode.lang;
        let mut moves = Table::new(">><");
        for (number, turn) in (1..).zip(view.turns()).skip(skipped) {
            let clue = clue_text(turn.answer, lang);
            moves.row([format!("{number}."), turn.play.to_string(), clue]);
        }
        let left = view.known().attempts_left();
        text::status_text(indent(moves), &possible(view, lang), left, view.status(), lang)
    }

    fn ending_text(round: &RoundView<Self>, lang: Lang) -> String {
        text::ending(round.view, lang.pick("The number", "O número"), lang)
    }

    fn review_text(
        remarks: &[Self::Remark],
        round: &RoundView<Self>,
        _: bool,
        mode: OutputMode,
    ) -> String {
        review::text(remarks, round, mode.lang)
    }

    fn bad_move_error(_: BadMove, settings: &Settings, mode: OutputMode) -> UserError {
        numbers::out_of_range_error(&settings.range(), mode.lang)
    }
}

fn possible(view: &View<Hilo>, lang: Lang) -> String {
    numbers::possible_text(view.known().possible(), &view.settings().range(), lang)
}

/// The end of "Your guess…". A [`Clue`] is about the secret, so `Lower` means "is greater".
fn clue_text(clue: Clue, lang: Lang) -> String {
    let (english, portuguese) = match clue {
        Clue::Correct => ("is right", "está certo"),
        Clue::Wrong => ("is wrong", "está errado"),
        Clue::Lower => ("is greater than the secret number", "é maior que o número sorteado"),
        Clue::Higher => ("is smaller than the secret number", "é menor que o número sorteado"),
    };
    paint(if clue == Clue::Correct { GOOD } else { STRONG }, lang.pick(english, portuguese))
}

/// The answers that `solve` takes.
pub fn answers_help(settings: Settings, lang: Lang) -> &'static str {
    if settings.no_clues() {
        return lang.pick(
            "With --no-clues, answer \"wrong\" or \"correct\".",
            "Com --sem-pistas, responda \"errado\" ou \"certo\".",
        );
    }
    lang.pick(
        "Answer \"higher\" if the secret is higher than the guess, \"lower\" if it is lower, or \"correct\".",
        "Responda \"maior\" se o segredo for maior do que o palpite, \"menor\" se for menor, ou \"certo\".",
    )
}

pub fn bad_settings_error(why: BadSettings, lang: Lang) -> UserError {
    let message = match why {
        BadSettings::Attempts => return text::bad_attempts_error(lang),
        BadSettings::MinAboveMax => {
            say!(lang, "The minimum is above the maximum.", "O mínimo é maior que o máximo.")
        }
        BadSettings::Range => say!(
            lang,
            "The range must be between -{limit} and {limit}.",
            "O intervalo tem de ficar entre -{limit} e {limit}.",
            limit = Settings::LIMIT,
        ),
    };
    let hint = lang.pick(
        "Change --min or --max. They are 0 and 10 unless given.",
        "Mude --minimo ou --maximo. Por omissão, são 0 e 10.",
    );
    UserError::new(ErrorCode::BadSettings, message, hint)
}
