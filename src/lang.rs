//! The two languages, and the helpers that write text in either.

/// The language of text meant for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    English,
    /// European Portuguese.
    Portuguese,
}

impl Lang {
    /// Chooses the English value or the Portuguese one.
    pub(crate) fn pick<T>(self, english: T, portuguese: T) -> T {
        match self {
            Self::English => english,
            Self::Portuguese => portuguese,
        }
    }

    /// A number with its noun, such as `2 mines`. Each noun is given as `[singular, plural]`.
    pub(crate) fn count(self, number: u64, english: [&str; 2], portuguese: [&str; 2]) -> String {
        format!("{number} {}", self.pick(english, portuguese)[usize::from(number != 1)])
    }

    /// `1 attempt`, `2 attempts` and so on.
    pub(crate) fn attempts(self, number: impl Into<u64>) -> String {
        self.count(number.into(), ["attempt", "attempts"], ["tentativa", "tentativas"])
    }

    /// `a`, `a and b`, or `a, b and c`.
    #[cfg(feature = "cli")]
    pub(crate) fn list(self, items: &[String]) -> String {
        match items {
            [most @ .., last] if !most.is_empty() => {
                format!("{} {} {last}", most.join(", "), self.pick("and", "e"))
            }
            _ => items.concat(),
        }
    }

    /// A list of the first `most` items, and how many more there are.
    #[cfg(feature = "cli")]
    pub(crate) fn short_list(self, mut items: impl Iterator<Item = String>, most: usize) -> String {
        let mut listed: Vec<String> = items.by_ref().take(most).collect();
        let more = items.count();
        listed
            .extend((more > 0).then(|| self.pick(format!("{more} more"), format!("mais {more}"))));
        self.list(&listed)
    }

    /// A number with two decimal places.
    #[cfg(feature = "cli")]
    pub(crate) fn two_places(self, number: f64) -> String {
        self.with_places(number, 2)
    }

    /// A number with one decimal place, or a dash for `None`.
    pub(crate) fn one_place(self, number: Option<f64>) -> String {
        number.map_or_else(|| "–".into(), |number| self.with_places(number, 1))
    }

    /// A number with this many decimal places.
    pub(crate) fn with_places(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', self.pick(".", ","))
    }
}

/// `format!` in either language. A missing translation does not compile.
macro_rules! say {
    ($lang:expr, $english:literal, $portuguese:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $lang {
            $crate::Lang::English => format!($english $(, $name = $value)*),
            $crate::Lang::Portuguese => format!($portuguese $(, $name = $value)*),
        }
    };
}
pub(crate) use say;
