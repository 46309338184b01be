//! `menu`: the assignment's five options, as a loop over the handlers of Hot and Cold.

use super::play::play_if_asked;
use crate::Lang;
use crate::cli::app::App;
use crate::cli::commands::quit::quit;
use crate::cli::games::hot_cold::{self, Filter};
use crate::cli::output::{CommandResult, Error, ErrorCode, Place, Reply};
use crate::cli::parse::parse_count;
use crate::cli::terminal::style::{STRONG, paint};
use crate::cli::terminal::{InputLine, LineAids};
use crate::cli::verbs::{self, StartArgs, StatusArgs};
use crate::hot_cold::{HotCold, Level};

pub fn menu(app: &mut App) -> CommandResult {
    let lang = app.lang();
    if app.mode.json {
        return Err(Error::MenuWithJson);
    }
    app.is_looping = true;
    app.mode.place = Place::Menu;
    loop {
        app.console.print(&options_text(lang));
        if app.console.is_closed() {
            return Ok(Reply::failed(ErrorCode::Io));
        }
        let result = match app
            .prompter()?
            .read_line(lang.pick("Option: ", "Opção: "), &LineAids::default())?
        {
            InputLine::End => break,
            InputLine::TooLong => Err(Error::NotAMenuOption),
            InputLine::Text(choice) => match choice.as_str() {
                "1" => set_secret(app),
                "2" => play(app),
                "3" => top(app),
                "4" => records(app),
                "5" | "0" | "quit" | "sair" | "q" => break,
                _ => Err(Error::NotAMenuOption),
            },
        };
        match app.save_and_print(result) {
            Err(code) if code.is_about_files() => return Ok(Reply::failed(code)),
            _ => app.console.print("\n"),
        }
    }
    app.mode.place = Place::Shell;
    quit(app)
}

fn options_text(lang: Lang) -> String {
    let options = lang.pick(
        ["Set the number", "Play", "List the n most tried numbers", "Records", "Quit"],
        ["Inserir número", "Jogar", "Listar os n números mais tentados", "Records", "Sair"],
    );
    let lines = (1..).zip(options).map(|(number, option)| format!("  {number}. {option}\n"));
    paint(STRONG, "Quente e Frio") + "\n" + &lines.collect::<String>()
}

/// Plays the open round. If there is none, it asks for a secret first.
fn play(app: &mut App) -> CommandResult {
    let opening = if verbs::has_open_round::<HotCold>(app)? {
        verbs::status::<HotCold>(&StatusArgs::default(), app)?
    } else {
        set_secret(app)?
    };
    play_if_asked(Reply { then_play: Some("hot-cold"), ..opening }, app)
}

fn top(app: &mut App) -> CommandResult {
    let question = app.lang().pick("How many numbers? [10]: ", "Quantos números? [10]: ");
    let n = app.prompter()?.ask(question, &LineAids::default(), parse_count)?;
    hot_cold::top(n, &Filter::default(), app)
}

fn records(app: &mut App) -> CommandResult {
    let question = app.lang().pick(
        "Level: 0 all, 1 fácil, 2 médio, 3 difícil [0]: ",
        "Nível: 0 todos, 1 fácil, 2 médio, 3 difícil [0]: ",
    );
    let level =
        app.prompter()?.ask(question, &LineAids::default(), hot_cold::parse_level_filter)?;
    hot_cold::records(&Filter { level, ..Filter::default() }, false, app)
}

fn set_secret(app: &mut App) -> CommandResult {
    verbs::start(&StartArgs::default(), app, |app| hot_cold::ask_secret_and_level(Level::Easy, app))
}
