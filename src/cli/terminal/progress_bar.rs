//! Bars that show how far some long work has got.

use std::cell::{Cell, RefCell};
use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::Lang;
use crate::text::text;

/// A smaller file is read too soon for a bar to be of use. This is about 30,000 rounds.
const MIN_BYTES_SHOWN: u64 = 8 << 20;

/// A bar on standard error. It is hidden if that is not a terminal, and is cleared when it is dropped.
pub fn progress_bar() -> ProgressBar {
    bar_with("{msg:20} {wide_bar} {pos}/{len}")
}

fn bar_with(template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

/// The bar for reading many rounds. It appears by itself, and must be cleared before any output.
#[derive(Default)]
pub struct ReadingBar {
    bar: RefCell<Option<ProgressBar>>,
    /// How many passes through the rounds this command has begun.
    passes: Cell<u32>,
    /// True while a full screen is shown.
    pub(super) is_off: Cell<bool>,
}

impl ReadingBar {
    /// Shows that `done` bytes have been read, of a file of this `size`, which is 0 if it is not known.
    pub fn show(&self, done: u64, size: u64, lang: Lang) {
        if done.max(size) < MIN_BYTES_SHOWN || self.is_off.get() {
            return;
        }
        let mut bar = self.bar.borrow_mut();
        let bar = bar.get_or_insert_with(|| bar_with("{msg:26} {wide_bar} {bytes:>11}"));
        if bar.position() == 0 || done < bar.position() {
            let pass = self.passes.get() + 1;
            self.passes.set(pass);
            let message = text!("reading rounds, step {pass}", "a ler partidas, passo {pass}");
            bar.set_message(message.get(lang).to_owned());
            if size > 0 { bar.set_length(size) } else { bar.unset_length() }
        }
        bar.set_position(done);
    }

    pub fn clear(&self) {
        self.bar.take();
        self.passes.set(0);
    }

    /// Clears it only if standard output would be drawn over it.
    pub(super) fn make_way_for_output(&self) {
        let is_shown = self.bar.borrow().is_some();
        if is_shown && io::stdout().is_terminal() {
            self.clear();
        }
    }
}
