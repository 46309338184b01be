//! Reads a line from a terminal, with editing keys, history and TAB. The work is `rustyline`'s.

use std::io::{self, IsTerminal};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use rustyline::completion::{self, Pair};
use rustyline::config::BellStyle;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::Validator;
use rustyline::{
    Cmd, CompletionType, ConditionalEventHandler, Config, Context, Event, EventContext,
    EventHandler, Helper, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use crate::cli::args::env_var;

/// The values of `TERM` for which `rustyline` does not take over the terminal.
const PLAIN_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
/// How many earlier lines the up arrow reaches.
const MAX_HISTORY: usize = 100;
/// More than the rows of the largest board. Only a folder's files can be too many to list.
const MAX_OFFERS: usize = 250;
/// How long to wait after Esc for the rest of a key such as an arrow, in milliseconds.
const ESCAPE_TIMEOUT: u16 = 100;

/// What helps to type one line.
#[derive(Default)]
pub struct EditorOptions {
    /// The lines that the up arrow brings back. The editor adds none, so it keeps no secret.
    pub history: Vec<String>,
    pub completer: Option<CompleteFn>,
}

/// What TAB offers, given the line up to the cursor.
pub type CompleteFn = Rc<dyn Fn(&str) -> Vec<Offer>>;

pub struct Offer {
    /// What the list of offers shows.
    pub label: String,
    /// What is inserted at the cursor.
    pub ending: String,
}

impl EditorOptions {
    /// No history, and TAB offers these words.
    pub fn offering(words: Vec<String>) -> Self {
        let completer = move |typed: &str| {
            let offer = |word: &String| {
                Some(Offer { label: word.clone(), ending: word.strip_prefix(typed)?.into() })
            };
            words.iter().filter_map(offer).collect()
        };
        Self { history: Vec::new(), completer: Some(Rc::new(completer)) }
    }
}

pub struct Editor(rustyline::Editor<Tab, MemHistory>);

impl Editor {
    /// `None` if the terminal cannot redraw a line, or if the output goes elsewhere.
    pub fn open() -> Option<Self> {
        let term = env_var("TERM").unwrap_or_default();
        let is_plain = PLAIN_TERMINALS.iter().any(|name| term.eq_ignore_ascii_case(name));
        if is_plain || !io::stdout().is_terminal() {
            return None;
        }
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .completion_prompt_limit(MAX_OFFERS)
            .bell_style(BellStyle::None)
            .keyseq_timeout(Some(ESCAPE_TIMEOUT))
            // Each pasted line is then a move of its own.
            .bracketed_paste(false)
            .build();
        rustyline::Editor::with_history(config, MemHistory::new()).ok().map(Self)
    }

    pub fn read_line(
        &mut self,
        prompt: &str,
        editor_options: &EditorOptions,
    ) -> rustyline::Result<String> {
        self.0.clear_history()?;
        for line in
            &editor_options.history[editor_options.history.len().saturating_sub(MAX_HISTORY)..]
        {
            self.0.add_history_entry(line)?;
        }
        self.0.set_helper(editor_options.completer.clone().map(Tab));
        self.0.readline(prompt)
    }

    /// Reads a line with no echo. The editor must do this too, because it may already hold the keys
    /// that were typed ahead.
    pub fn read_hidden_line(&mut self, prompt: &str) -> rustyline::Result<String> {
        let typed = Arc::new(Mutex::new(String::new()));
        let handler = Box::new(HiddenKeys(typed.clone()));
        self.0.bind_sequence(Event::Any, EventHandler::Conditional(handler));
        let result = self.0.readline(prompt);
        self.0.unbind_sequence(Event::Any);
        result.map(|_| typed.lock().map(|typed| typed.clone()).unwrap_or_default())
    }
}

/// Intercepts the keys before the editor sees them. Its own line stays empty, so neither the
/// screen, the cursor nor a later Ctrl-Y can give the secret away.
struct HiddenKeys(Arc<Mutex<String>>);

impl ConditionalEventHandler for HiddenKeys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        let (Some(&key), Ok(mut typed)) = (event.get(0), self.0.lock()) else {
            return Some(Cmd::Noop);
        };
        match key {
            KeyEvent(KeyCode::Char(letter), Modifiers::NONE) => typed.push(letter),
            KeyEvent(KeyCode::Backspace, _) => {
                typed.pop();
            }
            KeyEvent(KeyCode::Char('U' | 'W'), Modifiers::CTRL) => typed.clear(),
            // `None` gives the key its usual meaning. After Ctrl-Z, the prompt looks new.
            KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL) => {
                typed.clear();
                return None;
            }
            KeyEvent(KeyCode::Enter, _)
            | KeyEvent(KeyCode::Char('C' | 'D' | 'J'), Modifiers::CTRL) => return None,
            _ => {}
        }
        Some(Cmd::Noop)
    }
}

/// Gives a [`CompleteFn`] to `rustyline`, which asks for these five traits.
struct Tab(CompleteFn);

impl completion::Completer for Tab {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let offers = (self.0)(&line[..cursor]).into_iter().take(MAX_OFFERS);
        let pair = |Offer { label, ending }| Pair { display: label, replacement: ending };
        Ok((cursor, offers.map(pair).collect()))
    }
}

impl Hinter for Tab {
    type Hint = String;
}

impl Highlighter for Tab {}
impl Validator for Tab {}
impl Helper for Tab {}
