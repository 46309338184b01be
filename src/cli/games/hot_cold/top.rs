//! `top`: the most tried numbers.

use clap::Args;
use serde::Serialize;

use super::filter::Filter;
use crate::assignment;
use crate::cli::app::App;
use crate::cli::front::Action;
use crate::cli::paint::{ACCENT, STRONG, paint};
use crate::cli::reply::{Outcome, keyed};
use crate::cli::typed::natural;
use crate::cli::words::both;
use crate::lang::Lang;
use crate::table::Table;

const TOP: u64 = 10;
const LONGEST_BAR: u64 = 40;

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Top {
    #[arg(value_parser = natural, help = both!("How many (default: 10)", "Quantos (por omissão, 10)"))]
    pub(in crate::cli) n: Option<u64>,
    #[command(flatten)]
    pub(in crate::cli) filter: Filter,
}

impl Action for Top {
    fn run(&self, app: &mut App) -> Outcome {
        #[derive(Serialize)]
        struct Tried {
            number: i32,
            count: u64,
        }

        let (scores, next) = self.filter.load(0, app)?;
        let n = self.n.unwrap_or(TOP).try_into().unwrap_or(usize::MAX);
        let top = assignment::most_tried(&scores, n, self.filter.levels().0);
        let json = || {
            keyed(
                "top",
                top.iter().map(|&(number, count)| Tried { number, count }).collect::<Vec<_>>(),
            )
        };
        Ok(app.voice.reply(json, |lang| bars(&top, lang)).then(next))
    }
}

fn bars(top: &[(i32, u64)], lang: Lang) -> String {
    let Some(&(_, most)) = top.first() else {
        return lang.pick("There are no numbers to list.", "Não há números para listar.").into();
    };
    let mut table = Table::new(">><");
    table
        .row(lang.pick(["Number", "Tries"], ["Número", "Vezes"]).map(|title| paint(STRONG, title)));
    for (number, count) in top {
        let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most.max(10)) as usize);
        table.row([number.to_string(), count.to_string(), paint(ACCENT, bar)]);
    }
    table.to_string()
}
