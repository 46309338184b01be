//! What the full screen shows, and what each intent does to it and to the saved rounds.

use std::rc::Rc;

use super::controls::{Intent, NextBoard, Tool};
use super::window::Window;
use crate::cli::app::App;
use crate::cli::game::{GameCli, RoundView};
use crate::cli::games::mines::board::risk_legend;
use crate::cli::games::mines::face::{Marks, risk_marks};
use crate::cli::games::mines::figures::three_bv_text;
use crate::cli::games::mines::hint;
use crate::cli::games::mines::reason::reason_text;
use crate::cli::games::mines::text::{move_text, verdict};
use crate::cli::output::{Error, wording};
use crate::cli::parse::UserText;
use crate::cli::terminal::style::{STRONG, paint};
use crate::cli::verbs::{self, StartArgs};
use crate::mines::{Action, Mines, Move, Tile};
use crate::store::StoredRound;
use crate::{Lang, say};

pub struct ScreenState {
    /// The round on the screen.
    pub stored: Rc<StoredRound<Mines>>,
    pub window: Window,
    pub marks: Marks,
    message: String,
    pub shows_help: bool,
    shows_risks: bool,
    /// A key that would give up the round, and must be pressed once more.
    unconfirmed: Option<Intent>,
    warnings_shown: usize,
}

impl ScreenState {
    pub fn start(app: &mut App) -> Result<Self, Error> {
        let stored = read_and_commit(app)?;
        Ok(Self {
            window: Window::new(stored.round.view()),
            stored,
            marks: Marks::new(),
            message: first_steps(app.lang()),
            shows_help: false,
            shows_risks: false,
            unconfirmed: None,
            warnings_shown: 0,
        })
    }

    /// The message, or a question while a key waits to be pressed again.
    pub fn shown_message(&self, lang: Lang) -> String {
        let question = lang.pick(
            "Press that key again to give up this round.",
            "Carregue outra vez nessa tecla para desistir desta partida.",
        );
        if self.unconfirmed.is_some() { in_bold(question) } else { self.message.clone() }
    }

    /// The warnings are printed in full once the screen is left.
    pub fn show_new_warnings(&mut self, app: &App) {
        let warnings = app.console.held_warnings();
        if warnings.len() > self.warnings_shown {
            self.message = in_bold(&warnings[self.warnings_shown..].join(" ").replace('\n', " "));
            self.warnings_shown = warnings.len();
        }
    }

    /// Shows the saved round, if another process has changed it.
    pub fn follow_other_shells(&mut self, app: &mut App) -> Result<(), Error> {
        let saved = read_and_commit(app)?;
        if !self.is_shown(&saved) {
            (self.stored, self.shows_risks, self.unconfirmed) = (saved, false, None);
            self.marks.clear();
            let note = app
                .lang()
                .pick("The round was changed from elsewhere.", "A partida foi mudada noutro lado.");
            self.message = in_bold(note);
        }
        Ok(())
    }

    fn is_shown(&self, saved: &StoredRound<Mines>) -> bool {
        saved.meta.id == self.stored.meta.id && saved.round == self.stored.round
    }

    pub fn handle(&mut self, intent: Intent, app: &mut App) -> Result<(), Error> {
        let view = self.stored.round.view();
        let is_over = view.status().is_over();
        let is_confirmed = self.unconfirmed.take() == Some(intent);
        match intent {
            Intent::Move(down, right) => self.window.move_cursor(down, right),
            Intent::Help => self.shows_help = true,
            // The end of a round stays on the screen until a key asks for another.
            Intent::Use(..) | Intent::Hint | Intent::Risks if is_over => {}
            Intent::Deal(_) if !is_over && !view.turns().is_empty() && !is_confirmed => {
                self.unconfirmed = Some(intent);
            }
            // This board is untouched. To deal it again would only make it practice.
            Intent::Deal(NextBoard::Same) if view.turns().is_empty() => {}
            _ => return self.change_round(intent, app),
        }
        Ok(())
    }

    fn change_round(&mut self, intent: Intent, app: &mut App) -> Result<(), Error> {
        // The lock is held from this check until the save, so no key acts on a board unseen.
        app.store.begin_write()?;
        if !self.is_shown(&*verbs::current_round(app)?) {
            return self.follow_other_shells(app);
        }
        let result = self.run(intent, app);
        self.stored = read_and_commit(app)?;
        self.message = match result {
            Ok(Some(message)) => message,
            Ok(None) => self.last_move_text(app),
            Err(error) if error.is_about_files() => return Err(error),
            Err(error) => in_bold(&wording::describe(error, app.mode).message),
        };
        Ok(())
    }

    /// Runs the verb for an intent. It returns a message, unless the last move says it all.
    fn run(&mut self, intent: Intent, app: &mut App) -> Result<Option<String>, Error> {
        let mut hinted = None;
        match intent {
            Intent::Use(tool, cell) => {
                self.window.set_cursor(cell.unwrap_or(self.window.cursor()));
                self.use_tool(tool, app)?;
            }
            Intent::Undo => {
                verbs::undo::<Mines>(app)?;
            }
            Intent::Deal(board) => self.deal(board, app)?,
            Intent::Risks => self.shows_risks = !self.shows_risks,
            Intent::Hint => hinted = Some(verbs::take_hint::<Mines>(app)?.1),
            _ => {}
        }
        let legend = self.mark_risks(app)?;
        let Some(hint) = hinted else { return Ok(legend) };
        self.marks.extend(hint::marks(&hint));
        self.window.set_cursor(hint.open);
        Ok(Some(reason_text(&hint, self.stored.round.view().known(), app.lang())))
    }

    fn use_tool(&self, tool: Tool, app: &mut App) -> Result<(), Error> {
        let (mode, cell) = (app.mode, self.window.cursor());
        let action = match (tool, self.stored.round.view().known().tile(cell)) {
            (Tool::Unflag, _) | (Tool::FlagOrUnflag, Some(Tile::Flag)) => Action::Unflag,
            (Tool::FlagOrUnflag, _) => Action::Flag,
            (Tool::Chord, _) | (Tool::OpenOrChord, Some(Tile::Open(_))) => Action::Chord,
            (Tool::Open | Tool::OpenOrChord, _) => Action::Open,
        };
        let played = verbs::change_round::<Mines, _>(app, |round| {
            let answer = round.play(Move { action, cell });
            answer.map_err(|why| verbs::refusal_error(why, round.view(), mode))
        });
        played.map(drop)
    }

    /// Starts the next round, for the same player. A preset keeps the rules of the first move.
    fn deal(&mut self, board: NextBoard, app: &mut App) -> Result<(), Error> {
        let StoredRound { meta, round } = &*self.stored;
        let last = *round.view().settings();
        let next = match board {
            NextBoard::Same => round.retry(),
            NextBoard::New => Mines::random_round(Some(last), app.lang())?,
            NextBoard::Preset(size) => {
                let settings = size.with_first(last.first()).with_no_guess(last.no_guess());
                Mines::random_round(Some(settings), app.lang())?
            }
        };
        let args = StartArgs { player: meta.player.as_ref().map(UserText::new), force: true };
        verbs::start(&args, app, |_| Ok(next))?;
        // The map would make the new round practice.
        self.shows_risks = false;
        Ok(())
    }

    /// Replaces the marks with the map of risks, if that is on, and returns its legend.
    fn mark_risks(&mut self, app: &mut App) -> Result<Option<String>, Error> {
        self.marks.clear();
        if !self.shows_risks || !verbs::has_open_round::<Mines>(app)? {
            return Ok(None);
        }
        let (_, risks) = verbs::change_round::<Mines, _>(app, |round| Ok(round.risks()))?;
        self.marks.extend(risks.iter().flat_map(risk_marks));
        Ok(risks.map(|risks| risk_legend(&risks, app.lang())))
    }

    /// The result of the last move. At the end of a round, it is the verdict and the figures.
    fn last_move_text(&self, app: &mut App) -> String {
        let (round, lang) = (&RoundView::new(&self.stored), app.lang());
        if !round.view.status().is_over() {
            let last = round.view.turns().last();
            return last.map_or_else(|| first_steps(lang), |turn| move_text(turn, lang));
        }
        let streak = if round.view.is_practice() { None } else { verbs::streak(&self.stored, app) };
        let streak = streak.map(|wins| say!(lang, "streak: {wins}", "vitórias seguidas: {wins}"));
        let figures: Vec<String> = three_bv_text(round, lang).into_iter().chain(streak).collect();
        let record = verbs::new_record_text(&self.stored, app).unwrap_or_default();
        [in_bold(&verdict(round, lang)), figures.join(" · "), in_bold(&record)].join("\n")
    }
}

/// A message without its colours. Bright yellow or green cannot be read on a light terminal.
fn in_bold(message: &str) -> String {
    paint(STRONG, anstream::adapter::strip_str(message))
}

fn first_steps(lang: Lang) -> String {
    say!(
        lang,
        "The arrows move. Space or a click opens, and f or a right click flags.",
        "As setas movem. Espaço ou um clique abre, e f ou o botão direito marca."
    )
}

/// Reads the current round, and ends the transaction. That saves any move, and the next transaction
/// loads the files again, so it sees the moves of other processes.
fn read_and_commit(app: &mut App) -> Result<Rc<StoredRound<Mines>>, Error> {
    let stored = verbs::current_round(app)?;
    app.commit()?;
    Ok(stored)
}
