//! The words of Hot and Cold: its rules, its help and its clues.

use anstyle::AnsiColor;

use crate::cli::args::verb::Verb;
use crate::cli::frontends::guessing::numbers::{self};
use crate::cli::frontends::guessing::{self, attempts_left_text, repeat_note};
use crate::cli::frontends::info::GameInfo;
use crate::cli::frontends::traits::{GameText, MoveCompletions, RoundView, moves_table};
use crate::cli::output::{Error, OutputMode};
use crate::cli::terminal::style::{ACCENT, BAD, CAUTION, GOOD, lines, paint};
use crate::cli::terminal::width::fit_indented;
use crate::hot_cold::{BadMove, Clue, HotCold, Level};
use crate::store::Stored;
use crate::text::table::Table;
use crate::text::{Text, count_attempts, text};
use crate::{Status, View};

impl GameText for HotCold {
    const INFO: &'static GameInfo = &GameInfo {
        name: Self::NAME,
        title: Text::new("Hot and Cold", "Quente e Frio"),
        tagline: Text::new("Guess the computer's number", "Adivinhe o número do computador"),
        rules: Text::new(
            "One player sets a number, and the other guesses it. Each guess gets a clue: escaldar \
             (scalding), quente (hot), morno (warm) or frio (cold).\n\n\
             On facil the number is from 1 to 100, in 10 attempts. A guess is scalding within 2 \
             of it, hot within 5 and warm within 10.\n\n\
             On medio it is from 1 to 500, in 20 attempts, and those distances are 5, 15 and \
             30.\n\n\
             On dificil it is from 1 to 1000, in 40 attempts, and they are 10, 25 and 50.",
            "Um jogador insere um número e o outro tenta adivinhá-lo. Cada palpite recebe uma \
             pista: a escaldar, quente, morno ou frio.\n\n\
             No nível fácil, o número vai de 1 a 100 e há 10 tentativas. Um palpite está a \
             escaldar se falhar por 2 ou menos, quente se falhar até 5 e morno se falhar até \
             10.\n\n\
             No médio, vai de 1 a 500, há 20 tentativas e essas distâncias são 5, 15 e 30.\n\n\
             No difícil, vai de 1 a 1000, há 40 tentativas e as distâncias são 10, 25 e 50.",
        ),
        prefix: "quente",
        new_verb: Verb::SetSecret,
        new_help: None,
        move_verb: Verb::Guess,
        move_placeholder: "N",
        first_verbs: &[Verb::SetSecret, Verb::Guess, Verb::Top, Verb::Records],
        examples: &[],
        shortcuts: guessing::SHORTCUTS,
        move_help: Text::new("a number", "um número"),
        clues: &["frio", "morno", "quente", "escaldar", "correct"],
        review_legend: guessing::REVIEW_LEGEND,
        protocol: Text::new(
            "The bot writes a guess, such as 250, and reads frio, morno, quente, escaldar or \
             correct. QUENTE_LEVEL, QUENTE_MIN, QUENTE_MAX and QUENTE_ATTEMPTS are in its \
             environment.",
            "O programa escreve um palpite, como 250, e lê frio, morno, quente, escaldar ou \
             correct. Recebe as variáveis QUENTE_LEVEL, QUENTE_MIN, QUENTE_MAX e QUENTE_ATTEMPTS.",
        ),
    };

    fn settings_text(level: &Level) -> Text {
        level.name().into()
    }

    fn short_settings_text(level: &Level) -> Text {
        level.name().into()
    }

    fn with_settings_text(level: &Level) -> Text {
        text!("on {level}", "no nível {level}", level = level.name())
    }

    fn rules_text(view: &View<Self>) -> Text {
        let level = *view.settings();
        text!(
            "Find the number from 1 to {highest} in {attempts}. Each guess gets a clue:\n{bands}",
            "Descubra o número de 1 a {highest} em {attempts}. Cada palpite recebe uma pista:\n\
             {bands}",
            highest = level.highest(),
            attempts = count_attempts(level.attempts()),
            bands = bands_table(level),
        )
    }

    fn answer_text(round: &RoundView<Self>, _: OutputMode) -> Text {
        let view = round.view;
        let Some(last) = view.turns().last() else { return Text::default() };
        let mut answer = Text::from(last.play) + ": " + clue_text(last.answer);
        if view.status() != Status::Won {
            answer = answer + ", " + attempts_left_text(view) + repeat_note(view);
        }
        lines([answer, possible(round)])
    }

    fn status_text(round: &RoundView<Self>, skipped: usize, _: OutputMode) -> Text {
        let view = round.view;
        let moves = moves_table(view, skipped, ">><<", |turn| {
            let distance = distance_text(*view.settings(), turn.answer);
            vec![turn.play.into(), clue_text(turn.answer), distance]
        });
        guessing::status_text(view, moves, possible(round))
    }

    fn bad_move_error(_: BadMove, level: &Level, _: OutputMode) -> Error {
        numbers::out_of_range_error(&level.range())
    }

    fn complete_move(view: &View<Self>, _: Verb, _: &[&str], prefix: &str) -> MoveCompletions {
        numbers::complete_number(view.known().possible(), prefix)
    }
}

/// The answers that `solve` takes.
pub fn answers_help(level: Level) -> Text {
    let intro =
        text!("Answer \"correct\", or one of these:", "Responda \"certo\", ou uma destas pistas:");
    intro + "\n" + bands_table(level)
}

/// Each clue, and the distances that get it.
fn bands_table(level: Level) -> Text {
    let mut bands = Table::new("<<");
    for clue in [Clue::Scalding, Clue::Hot, Clue::Warm, Clue::Cold] {
        bands.row([clue_text(clue), distance_text(level, clue)]);
    }
    fit_indented(&bands)
}

fn possible(round: &RoundView<HotCold>) -> Text {
    numbers::possible_in_round(round, round.view.known().possible(), &round.view.settings().range())
}

/// A clue in colour. English keeps the assignment's Portuguese word, and translates it.
fn clue_text(clue: Clue) -> Text {
    let (style, text) = match clue {
        Clue::Correct => (GOOD, text!("correct", "certo")),
        Clue::Scalding => (BAD, text!("escaldar (scalding)", "a escaldar")),
        Clue::Hot => (ACCENT.bold(), text!("quente (hot)", "quente")),
        Clue::Warm => (CAUTION, text!("morno (warm)", "morno")),
        Clue::Cold => (AnsiColor::BrightBlue.on_default().bold(), text!("frio (cold)", "frio")),
    };
    paint(style, text)
}

fn distance_text(level: Level, clue: Clue) -> Text {
    let band = level.band(clue);
    let (near, band) = (band.start(), numbers::range_text(&band));
    match clue {
        Clue::Correct => Text::default(),
        Clue::Cold => text!("off by {near} or more", "falha por {near} ou mais"),
        _ => text!("off by {band}", "falha por {band}"),
    }
}
