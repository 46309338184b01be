//! The table of a contest's results, made to fit the terminal.

use unicode_width::UnicodeWidthStr;

use crate::Lang;
use crate::cli::contest::referee::score::PlayerScore;
use crate::cli::terminal::style::{FAINT, paint};
use crate::cli::terminal::width::{INDENT, fit_indented};
use crate::text::table::{Table, total_width};
use crate::text::{MAX_WIDTH, Text, sanitize, text, with_places};

pub struct Ranking<'a> {
    /// The rank, the name and the score of each bot, best first.
    pub rows: &'a [(Option<usize>, &'a str, &'a PlayerScore)],
    pub coach: &'a PlayerScore,
    /// The finite-population correction, if the secrets are a sample.
    pub sample: Option<f64>,
}

impl Ranking<'_> {
    /// The table, with the names as short as they must be in this language.
    pub fn to_text(&self, lang: Lang) -> Text {
        let longest = self.rows.iter().map(|(_, name, _)| name.width()).max().unwrap_or(0);
        let widest = total_width(&self.table(longest).widths(usize::MAX, lang));
        let excess = (widest + INDENT).saturating_sub(MAX_WIDTH);
        fit_indented(&self.table(longest.saturating_sub(excess).max(1)))
    }

    fn table(&self, name_width: usize) -> Table {
        let mut table = Table::new("><>>>>>>");
        let mut titles = vec![Text::default(), text!("Bot", "Programa"), text!("Won", "Vitórias")];
        titles.extend(self.sample.map(|_| text!("Win rate", "Taxa")));
        titles.extend([text!("Lost", "Derrotas"), text!("Forfeited", "Faltas")]);
        if self.coach.attempts().is_some() {
            titles.extend([text!("Mean", "Média"), text!("Worst", "Pior")]);
        }
        table.row(titles);

        let cut: Vec<String> =
            self.rows.iter().map(|(_, name, _)| sanitize(name, name_width)).collect();
        for (&(rank, name, score), short) in self.rows.iter().zip(&cut) {
            // A name that would look like another is not cut. It goes on in more lines.
            let is_ambiguous =
                name != short && cut.iter().filter(|other| *other == short).count() > 1;
            let lines = if is_ambiguous { textwrap::fill(name, name_width) } else { short.clone() };
            let mut lines = lines.lines().map(Text::from);
            let start = [
                rank.map(|rank| format!("{rank}.")).unwrap_or_default().into(),
                lines.next().unwrap_or_default(),
            ];
            table.row(start.into_iter().chain(self.figures(score)));
            lines.for_each(|line| table.row([Text::default(), line]));
        }
        let start = [Text::default(), text!("coach (par)", "treinador")];
        table.row(start.into_iter().chain(self.figures(self.coach)).map(|cell| paint(FAINT, cell)));
        table
    }

    fn figures(&self, score: &PlayerScore) -> Vec<Text> {
        let mut cells = vec![score.won.into()];
        if let Some(correction) = self.sample {
            let [low, high] = score.won_interval(correction).map(|share| (100.0 * share).round());
            cells.push(text!("{low}% to {high}%", "{low}% a {high}%"));
        }
        cells.extend([score.lost.into(), score.forfeits.total().into()]);
        cells.extend(score.mean().map(|mean| with_places(mean, 3)));
        cells.extend(score.worst().map(Text::from));
        cells
    }
}
