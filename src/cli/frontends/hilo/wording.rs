//! The words of Higher or Lower: its rules, its help and its clues.

use crate::cli::args::verb::Verb;
use crate::cli::frontends::guessing::numbers::{self};
use crate::cli::frontends::guessing::{self, attempts_left_text, repeat_note};
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::traits::{GameText, MoveCompletions, RoundView, moves_table};
use crate::cli::output::{Error, OutputMode};
use crate::cli::terminal::style::{GOOD, STRONG, lines, paint};
use crate::hilo::{BadMove, Clue, Hilo, Settings};
use crate::store::Stored;
use crate::text::{Text, count_attempts, text};
use crate::{Status, View};

impl GameText for Hilo {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: Text::new("Higher or Lower", "Maior ou Menor"),
        tagline: Text::new("Higher or Lower", "Maior ou Menor"),
        rules: Text::new(
            "The computer draws a number from 0 to 10, and you have 3 attempts. After each, it \
             says whether the guess is greater or smaller than the number.\n\n\
             The range may be any within a thousand million of zero, and the attempts 1 to 1000.",
            "O computador sorteia um número de 0 a 10, e há 3 tentativas. Após cada uma, diz se o \
             palpite é maior ou menor que o número sorteado.\n\n\
             Os limites do intervalo podem ir de menos mil milhões a mil milhões, e as tentativas \
             de 1 a 1000.",
        ),
        prefix: "quente hilo",
        new_verb: Verb::New,
        new_help: Some(Text::new(
            "Start a round, with a drawn number",
            "Começa uma partida, com um número sorteado",
        )),
        move_verb: Verb::Guess,
        move_placeholder: "N",
        first_verbs: &[Verb::New, Verb::Guess, Verb::Status, Verb::Play],
        examples: &[
            (Verb::New, &["", "--min 1 --max 100 --attempts 7", "--attempts 1 --no-clues"]),
            (Verb::Guess, &["5"]),
            (Verb::Solve, &["--max 100 --attempts 7 50:higher 75:lower", "--ask"]),
            (
                Verb::Contest,
                &[
                    "--max 1000 --attempts 10 --bot bot.c",
                    "--bot 'python3 rui.py' --secret 7",
                    "--bots 12A.zip --csv --out 12A.csv",
                ],
            ),
        ],
        shortcuts: guessing::SHORTCUTS,
        move_help: Text::new("a number", "um número"),
        clues: &["higher", "lower", "wrong", "correct"],
        review_legend: guessing::REVIEW_LEGEND,
        protocol: Text::new(
            "The bot writes a guess, such as 5, and reads where the secret is: higher, lower or \
             correct, or with no clues, wrong. It is given the variables QUENTE_MIN, QUENTE_MAX, \
             QUENTE_ATTEMPTS and QUENTE_NO_CLUES (0 or 1).",
            "O programa escreve um palpite, como 5, e lê onde está o segredo: higher (acima), \
             lower (abaixo) ou correct, ou, sem pistas, wrong. Recebe as variáveis QUENTE_MIN, \
             QUENTE_MAX, QUENTE_ATTEMPTS e QUENTE_NO_CLUES (0 ou 1).",
        ),
    };

    fn settings_text(settings: &Settings) -> Text {
        let no_clues = text!(", no clues", ", sem pistas").only_if(settings.no_clues());
        Self::short_settings_text(settings) + ", " + count_attempts(settings.attempts()) + no_clues
    }

    fn short_settings_text(settings: &Settings) -> Text {
        numbers::range_text(&settings.range()).into()
    }

    fn rules_text(view: &View<Self>) -> Text {
        let settings = view.settings();
        let clues = if settings.no_clues() {
            text!(
                "You are told only whether a guess is right.",
                "Só fica a saber se acertou ou não."
            )
        } else {
            text!(
                "You are told whether each guess is greater or smaller than it.",
                "Fica a saber se cada palpite é maior ou menor que esse número."
            )
        };
        text!(
            "Find the number from {min} to {max} in {attempts}.\n{clues}",
            "Descubra o número de {min} a {max} em {attempts}.\n{clues}",
            min = settings.lowest(),
            max = settings.highest(),
            attempts = count_attempts(settings.attempts()),
            clues
        )
    }

    fn answer_text(round: &RoundView<Self>, _: OutputMode) -> Text {
        let view = round.view;
        let Some(last) = view.turns().last() else { return Text::default() };
        let (guess, clue) = (last.play, clue_text(last.answer));
        let mut answer =
            text!("Your guess ({guess}) {clue}", "O seu palpite ({guess}) {clue}", clue);
        if view.status() != Status::Won {
            answer = answer + "; " + attempts_left_text(view);
        }
        answer = answer + "." + repeat_note(view);
        lines([answer, possible(round)])
    }

    fn status_text(round: &RoundView<Self>, skipped: usize, _: OutputMode) -> Text {
        let view = round.view;
        let moves = moves_table(view, skipped, ">><", |turn| {
            vec![turn.play.into(), clue_text(turn.answer)]
        });
        guessing::status_text(view, moves, possible(round))
    }

    fn bad_move_error(_: BadMove, settings: &Settings, _: OutputMode) -> Error {
        numbers::out_of_range_error(&settings.range())
    }

    fn complete_move(view: &View<Self>, _: Verb, _: &[&str], prefix: &str) -> MoveCompletions {
        numbers::complete_number(view.known().possible(), prefix)
    }
}

fn possible(round: &RoundView<Hilo>) -> Text {
    numbers::possible_in_round(round, round.view.known().possible(), &round.view.settings().range())
}

/// The end of "Your guess…". A [`Clue`] is about the secret, so `Lower` means "is greater".
fn clue_text(clue: Clue) -> Text {
    let text = match clue {
        Clue::Correct => text!("is right", "está certo"),
        Clue::Wrong => text!("is wrong", "está errado"),
        Clue::Lower => text!("is greater than the secret number", "é maior que o número sorteado"),
        Clue::Higher => text!("is smaller than the secret number", "é menor que o número sorteado"),
    };
    paint(if clue == Clue::Correct { GOOD } else { STRONG }, text)
}

/// The answers that `solve` takes.
pub fn answers_help(settings: Settings) -> Text {
    if settings.no_clues() {
        return text!(
            "With --no-clues, answer \"wrong\" or \"correct\".",
            "Com --sem-pistas, responda \"errado\" ou \"certo\"."
        );
    }
    text!(
        "Answer \"higher\" if the secret is higher than the guess, \"lower\" if it is lower, or \
         \"correct\".",
        "Responda \"maior\" se o segredo for maior do que o palpite, \"menor\" se for menor, ou \
         \"certo\"."
    )
}
