//! An option that takes many spellings, and lists only its main values.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};

#[derive(Clone)]
pub(super) struct Choices<T> {
    /// On failure, what the option takes, in both languages.
    pub(super) parse: fn(&str) -> Result<T, &'static str>,
    /// What TAB offers: each value, and its description in both languages.
    pub(super) listed: &'static [[&'static str; 2]],
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Choices<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.listed.iter().map(|&[name, help]| PossibleValue::new(name).help(help))))
    }
}
