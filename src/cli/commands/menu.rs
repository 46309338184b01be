//! `menu`: the assignment's five options, as a loop over their commands.

use super::quit;
use crate::cli::app::App;
use crate::cli::failure::Code;
use crate::cli::front::Action;
use crate::cli::games::hot_cold::level;
use crate::cli::games::hot_cold::records::Records;
use crate::cli::games::hot_cold::top::Top;
use crate::cli::paint::{STRONG, paint};
use crate::cli::reply::{Outcome, Reply};
use crate::cli::typed::natural;
use crate::cli::verbs::{New, Play};
use crate::games::hot_cold::HotCold;
use crate::lang::Lang;
use crate::store::Transaction;

pub(in crate::cli) fn run(app: &mut App) -> Outcome {
    let lang = app.voice.lang;
    app.input()?;
    if app.voice.json {
        let message = lang.pick(
            "The menu is for people, and has no JSON.",
            "O menu é para pessoas, e não tem JSON.",
        );
        return Err(Code::Usage
            .told(message, lang.pick("For scripts: quente batch", "Para scripts: quente batch"))
            .into());
    }
    while !app.console.is_broken() {
        app.console.out(&options(lang));
        let Some(choice) = app.line(lang.pick("Option: ", "Opção: "))? else { break };
        let outcome = match choice.as_ref().map_or("", |choice| choice.as_str()) {
            "1" => New::<HotCold>::default().run(app),
            "2" => play(app),
            "3" => top(app),
            "4" => records(app),
            "5" | "0" | "quit" | "sair" | "q" => break,
            _ => {
                let message =
                    lang.pick("That is not one of the options.", "Essa não é uma das opções.");
                Err(Code::Usage
                    .told(
                        message,
                        lang.pick("Type a number from 1 to 5.", "Escreva um número de 1 a 5."),
                    )
                    .into())
            }
        };
        match app.answer_in_loop(outcome) {
            Err(code) if code.is_about_files() => return Ok(Reply::failed(code)),
            _ => app.console.out("\n"),
        }
    }
    quit::run(app)
}

fn options(lang: Lang) -> String {
    let options = lang.pick(
        ["Set the number", "Play", "List the n most tried numbers", "Records", "Quit"],
        ["Inserir número", "Jogar", "Listar os n números mais tentados", "Records", "Sair"],
    );
    let lines = (1..).zip(options).map(|(number, option)| format!("  {number}. {option}\n"));
    paint(STRONG, "Quente e Frio") + "\n" + &lines.collect::<String>()
}

fn play(app: &mut App) -> Outcome {
    if app.store.read(Transaction::open_round::<HotCold>)?.is_none() {
        let started = New::<HotCold>::default().run(app)?;
        return Play::<HotCold>::default().go_on(started, app);
    }
    Play::<HotCold>::default().run(app)
}

fn top(app: &mut App) -> Outcome {
    let question = app.voice.lang.pick("How many numbers? [10]: ", "Quantos números? [10]: ");
    let n = app.ask(question, natural)?;
    Top { n, filter: None.into() }.run(app)
}

fn records(app: &mut App) -> Outcome {
    let question = app.voice.lang.pick(
        "Level: 0 all, 1 fácil, 2 médio, 3 difícil [0]: ",
        "Nível: 0 todos, 1 fácil, 2 médio, 3 difícil [0]: ",
    );
    let levels = app.ask(question, level::parse_filter)?;
    Records { filter: levels.into(), all: false }.run(app)
}
