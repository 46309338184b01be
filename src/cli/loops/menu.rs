//! `menu`: the assignment's five options, as a loop over the handlers of Hot and Cold.

use super::play::play_if_asked;
use super::scoreboard::Scoreboard;
use crate::cli::app::App;
use crate::cli::commands::quit::quit;
use crate::cli::game::GameText;
use crate::cli::games::hot_cold::{self, LevelRecordsArgs};
use crate::cli::output::{CommandResult, Error, ErrorCode, Place, Reply, translate};
use crate::cli::parse::{UserText, parse_count};
use crate::cli::terminal::style::{STRONG, paint, paragraphs, wrap};
use crate::cli::terminal::{EditorOptions, InputLine};
use crate::cli::verbs::{self, StartArgs};
use crate::hot_cold::{HotCold, Level};
use crate::{Lang, Round};

/// What the menu remembers from one round to the next.
struct Menu {
    /// The level of the last number that was set. It is the default for the next.
    level: Level,
    scoreboard: Option<Scoreboard>,
}

/// Runs the menu. The `players`, if any, take turns to guess. With `echo`, a pipe is asked what a
/// person is asked.
pub fn menu(players: &[UserText], echo: bool, app: &mut App) -> CommandResult {
    if app.mode.json {
        return Err(Error::MenuWithJson);
    }
    let mut menu = Menu { level: Level::Easy, scoreboard: Scoreboard::start(players, app)? };
    app.prompter()?.input.echoes = echo;
    app.stops_on_lost_output = true;
    app.mode.place = Place::Menu;
    menu.run(app)?;
    if app.console.is_closed() {
        return Ok(Reply::failed(ErrorCode::Io));
    }
    let score = menu.scoreboard.map(|board| board.final_text(app.mode)).unwrap_or_default();
    app.mode.place = Place::Shell;
    let farewell = quit(app)?;
    Ok(Reply { body: paragraphs([score, farewell.body]), ..farewell })
}

impl Menu {
    /// Runs one option after another, until the user leaves or the output is lost.
    fn run(&mut self, app: &mut App) -> Result<(), Error> {
        let lang = app.lang();
        let mut editor_options =
            EditorOptions::offering(["1", "2", "3", "4", "5"].map(String::from).into());
        app.console.print(&full_options_text(lang));
        while !app.console.is_closed() {
            let choice = match app
                .prompter()?
                .read_line(lang.pick("Option: ", "Opção: "), &editor_options)?
            {
                InputLine::End => break,
                InputLine::TooLong => UserText::new("…"),
                InputLine::Text(choice) => choice,
            };
            if let Some(board) = &self.scoreboard {
                app.player = Some(UserText::new(board.guesser()));
            }
            let result = match choice.as_str() {
                "" if app.is_interactive() => continue,
                "1" => verbs::start(&StartArgs::default(), app, |app| self.new_round(app)),
                "2" => self.play(app),
                "3" => top(app),
                "4" => records(app),
                "5" | "0" | "quit" | "sair" | "q" => break,
                _ => {
                    // It stays out of the history: it may be a secret that was typed too soon.
                    let _ = app.save_and_print(Err(Error::NotAMenuOption));
                    continue;
                }
            };
            if app.is_interactive() {
                editor_options.history.push(choice.as_str().into());
            }
            match app.commit().and(result) {
                Err(error) if error.is_about_files() => return Err(error),
                // Ctrl-C or Ctrl-D at a question is a way back to the menu.
                Err(Error::Cancelled) => {}
                result => {
                    let _ = app.save_and_print(result);
                }
            }
            self.print_score(choice.as_str() == "4", app)?;
            app.console.print(&short_options_text(lang));
        }
        Ok(())
    }

    /// Prints the score if a round has just changed it, or if the user asked for it.
    fn print_score(&mut self, is_asked: bool, app: &mut App) -> Result<(), Error> {
        let Some(board) = &mut self.scoreboard else { return Ok(()) };
        let has_changed = board.update(app)?;
        if is_asked || has_changed {
            app.console.print(&(wrap(&board.score_text(app.lang())) + "\n"));
        }
        if has_changed {
            app.console.print(&(wrap(&board.next_turn_text(app.lang())) + "\n"));
        }
        Ok(())
    }

    /// Says whose turn it is, and asks for the secret and the level.
    fn new_round(&mut self, app: &mut App) -> Result<Round<HotCold>, Error> {
        if let Some(board) = &self.scoreboard {
            app.console.print(&(wrap(&board.turn_text(app.lang())) + "\n"));
        }
        let round = hot_cold::ask_secret_and_level(self.level, app)?;
        self.level = *round.view().settings();
        Ok(round)
    }

    /// Plays the open round. If there is none, it asks for a secret first.
    fn play(&mut self, app: &mut App) -> CommandResult {
        let new_round = |app: &mut App| self.new_round(app);
        play_if_asked(verbs::start_or_resume(&StartArgs::default(), false, app, new_round)?, app)
    }
}

/// The five options, in the assignment's words.
fn options(lang: Lang) -> Vec<String> {
    let options = lang.pick(
        ["Set the number", "Play", "List the n most tried numbers", "Records", "Quit"],
        ["Inserir número", "Jogar", "Listar os n números mais tentados", "Records", "Sair"],
    );
    (1..).zip(options).map(|(number, option)| format!("{number}. {option}")).collect()
}

fn full_options_text(lang: Lang) -> String {
    format!("{}\n  {}\n", paint(STRONG, HotCold::INFO.title(lang)), options(lang).join("\n  "))
}

/// The options in two lines, so that they do not push the last answer off the screen.
fn short_options_text(lang: Lang) -> String {
    let options = options(lang);
    format!("\n  {}\n  {}\n", options[..3].join("   "), options[3..].join("   "))
}

fn top(app: &mut App) -> CommandResult {
    let question = app.lang().pick("How many numbers? [10]: ", "Quantos números? [10]: ");
    let n = app.prompter()?.ask(question, &EditorOptions::default(), parse_count)?;
    hot_cold::top(n, &hot_cold::ScoreFilter::default(), app)
}

fn records(app: &mut App) -> CommandResult {
    let lang = app.lang();
    let question = lang.pick(
        "Level: 0 all, 1 fácil, 2 médio, 3 difícil [0]: ",
        "Nível: 0 todos, 1 fácil, 2 médio, 3 difícil [0]: ",
    );
    let levels = hot_cold::LEVELS_OR_ALL;
    let names = levels.listed.iter().map(|[name, _]| translate(name, lang)).collect();
    let mut args = LevelRecordsArgs::default();
    args.filter.level =
        app.prompter()?.ask(question, &EditorOptions::offering(names), levels.parse)?;
    hot_cold::records(&args, app)
}
