//! The records table, in the assignment's words.

use std::io::{self, Write};
use std::{fmt, iter};

use super::rules::Level;
use super::scores::Played;
use crate::rules::Status;
use crate::text::table::{Table, total_width};
use crate::text::{Lang, MAX_WIDTH, Text, count_attempts, one_place_or_dash, sanitize, text};

/// The lines of each level that set the widths of the columns. A usual listing has no more.
const LINES_MEASURED: usize = 12;

/// The records table, as [`records`](crate::assignment::records) builds it.
///
/// It displays in Portuguese, the language of the assignment, as a [`Level`] does.
/// [`write_to`](Self::write_to) writes it in either language.
///
/// ```
/// use quente_e_frio::hot_cold::{Level, Scores};
/// use quente_e_frio::{Round, assignment};
///
/// let mut round = Round::new(Level::Easy, 30)?;
/// assignment::play(&mut round, [50, 30])?;
/// let mut scores = Scores::new();
/// scores.add(1, None, round.view());
///
/// let records = assignment::records(&scores, Some(Level::Easy));
/// println!("{records}");
/// assert_eq!(
///     records.to_string(),
///     "\
/// Nível    Nº Jogos  Record        Jogos
/// 1 fácil         1  2 tentativas  2 tentativas
///
/// Nível    Média de tentativas  Máximo
/// 1 fácil                  2,0       2
///
/// Média dos números tentados: 40,0"
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Records {
    /// A row for each level asked for.
    pub rows: Vec<LevelRecords>,
    /// The mean of the attempts over those levels.
    pub mean_attempts: Option<f64>,
    /// The most attempts over those levels.
    pub max_attempts: Option<u32>,
    /// The mean of the numbers tried on those levels.
    pub mean_guess: Option<f64>,
}

/// One level's row of the [`Records`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelRecords {
    /// Which level.
    pub level: Level,
    /// Its finished rounds.
    pub played: u64,
    /// Its wins, practice included.
    pub won: u64,
    /// The fewest attempts that won, outside practice.
    pub best: Option<u32>,
    /// Who first won in `best` attempts, if they gave a name.
    pub holder: Option<String>,
    /// The rounds listed, oldest first.
    pub rounds: Vec<Played>,
    /// The mean of its attempts.
    pub mean_attempts: Option<f64>,
    /// The most attempts.
    pub max_attempts: Option<u32>,
}

impl fmt::Display for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines(MAX_WIDTH, Lang::Portuguese).collect::<Vec<_>>().join("\n"))
    }
}

impl Records {
    /// Writes the table as plain text, at most 80 columns wide.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_to(&self, mut out: impl Write, lang: Lang) -> io::Result<()> {
        self.lines(MAX_WIDTH, lang).try_for_each(|line| writeln!(out, "{line}"))
    }

    /// The lines of the table, none longer than `room`. Each is made when it is needed, as there may
    /// be millions.
    pub(crate) fn lines(&self, room: usize, lang: Lang) -> impl Iterator<Item = String> {
        let titles = [
            text!("Level", "Nível"),
            text!("Played", "Nº Jogos"),
            text!("Record", "Record"),
            text!("Rounds", "Jogos"),
        ];
        // The first lines of each level set the widths, and the rounds get the room that is left.
        let mut table = Table::new("<><<");
        table.row(titles.clone());
        for cells in self.rows.iter().flat_map(|row| row.table_rows().take(LINES_MEASURED)) {
            table.row(cells);
        }
        let mut widths = table.widths(room, lang);
        widths[3] += room.saturating_sub(total_width(&widths));
        let rows = iter::once(titles).chain(self.rows.iter().flat_map(LevelRecords::table_rows));

        let mut means = Text::from("\n") + self.means_table().to_text();
        if self.mean_guess.is_some() {
            means += text!("\n\nMean of the numbers tried: ", "\n\nMédia dos números tentados: ");
            means += one_place_or_dash(self.mean_guess);
        }
        let means: Vec<String> = means.get(lang).lines().map(String::from).collect();
        rows.flat_map(move |cells| table.lines(&cells, &widths, lang)).chain(means)
    }

    fn means_table(&self) -> Table {
        let mut table = Table::new("<>>");
        table.row([
            text!("Level", "Nível"),
            text!("Mean attempts", "Média de tentativas"),
            text!("Most", "Máximo"),
        ]);
        let mut add = |name: Text, mean, most: Option<u32>| {
            table.row([name, one_place_or_dash(mean), most.map_or("–".into(), Text::from)]);
        };
        for row in &self.rows {
            add(level_label(row.level), row.mean_attempts, row.max_attempts);
        }
        if self.rows.len() > 1 {
            add(text!("0 all", "0 todos"), self.mean_attempts, self.max_attempts);
        }
        table
    }
}

impl LevelRecords {
    /// Its lines of the table. A column that has run out of them is left empty.
    fn table_rows(&self) -> impl Iterator<Item = [Text; 4]> {
        let mut level = iter::once(level_label(self.level));
        let mut played = iter::once(Text::from(self.played));
        let holder = self.holder.as_ref().map(|name| format!("({})", sanitize(name, 18)).into());
        let mut record = iter::once(self.record_text()).chain(holder);
        let mut rounds = self.round_lines();
        iter::from_fn(move || {
            let cells = [level.next(), played.next(), record.next(), rounds.next()];
            cells.iter().any(Option::is_some).then(|| cells.map(Option::unwrap_or_default))
        })
    }

    fn record_text(&self) -> Text {
        match (self.best, self.played, self.won) {
            (Some(best), _, _) => count_attempts(best),
            (None, 0, _) => text!("not played yet", "ainda não foi jogado"),
            (None, _, 0) => text!("nobody guessed it", "ninguém acertou"),
            (None, _, _) => text!("practice only", "só treino"),
        }
    }

    fn round_lines(&self) -> impl Iterator<Item = Text> {
        let left_out = self.played.saturating_sub(self.rounds.len() as u64);
        let note = (left_out > 0)
            .then(|| text!("… {left_out} more, not listed", "… e mais {left_out}, fora da lista"));
        note.into_iter().chain(self.rounds.iter().map(move |round| {
            let attempts = count_attempts(round.attempts);
            match round.status {
                Status::Lost => {
                    text!("not guessed ({attempts})", "não acertou ({attempts})", attempts)
                }
                Status::GivenUp => text!("gave up ({attempts})", "desistiu ({attempts})", attempts),
                _ if round.helped => {
                    text!("{attempts} (with help)", "{attempts} (com ajuda)", attempts)
                }
                _ if round.practice => {
                    text!("{attempts} (practice)", "{attempts} (treino)", attempts)
                }
                _ => attempts,
            }
        }))
    }
}

fn level_label(level: Level) -> Text {
    format!("{} {}", level.number(), level.name()).into()
}
