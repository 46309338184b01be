//! The coach of Mastermind.

use super::code::Code;
use super::rules::{Known, Mastermind};
use super::settings::Settings;
use crate::coach::{Coach, Positions};
use crate::guessing::{Hint, Remark, Split};

impl Coach for Mastermind {
    type Hint = Hint<Code>;
    type Remark = Remark<Code>;

    fn hint(settings: &Settings, known: &Known) -> Option<Hint<Code>> {
        let candidates = candidates(settings, known);
        let hints =
            candidates.iter().take(50).map(|&guess| Hint::new(guess, &split(&candidates, guess)));
        hints.min_by_key(|hint| hint.worst)
    }

    fn review(settings: &Settings, mut positions: Positions<'_, Self>) -> Vec<Remark<Code>> {
        let remarks = positions.ahead().iter().map_while(|turn| {
            let hint = Self::hint(settings, positions.known())?;
            let worst = split(&candidates(settings, positions.known()), turn.play).worst();
            positions.advance();
            Some(hint.remark(
                turn.play,
                worst,
                candidates(settings, positions.known()).len() as u64,
            ))
        });
        remarks.collect()
    }
}

fn split(candidates: &[Code], guess: Code) -> Split {
    let scores = candidates.iter().map(|secret| secret.score(&guess));
    let wrong = |exact| guess.digits().len() - usize::from(exact);
    Split::of(scores.map(|score| wrong(score.exact) * 11 + usize::from(score.misplaced)))
}

fn candidates(settings: &Settings, known: &Known) -> Vec<Code> {
    use crate::Game;
    let width = settings.digits();
    let codes = (0..10_u64.pow(width.min(5) as u32)).flat_map(|n| format!("{n:0width$}").parse());
    codes
        .filter(|code| Mastermind::check_secret(settings, code).is_ok() && known.fits(code))
        .collect()
}

#[cfg(feature = "cli")]
impl Known {
    /// The candidates that start with `prefix`, ascending: all up to 20, else about 12.
    pub(crate) fn offers(&self, settings: &Settings, prefix: &str) -> Vec<Code> {
        let mut codes = candidates(settings, self);
        codes.retain(|code| code.to_string().starts_with(prefix));
        let step = if codes.len() > 20 { codes.len().div_ceil(12) } else { 1 };
        codes.into_iter().step_by(step).collect()
    }
}
