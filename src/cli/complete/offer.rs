//! One thing that TAB offers.

pub(super) struct Offer {
    pub(super) value: String,
    pub(super) about: String,
    /// A leading `~` then means the home folder, and must not be quoted.
    pub(super) is_path: bool,
}

impl Offer {
    pub(super) fn new(value: impl Into<String>, about: impl Into<String>) -> Self {
        Self { value: value.into(), about: about.into(), is_path: false }
    }

    pub(super) fn line(&self) -> String {
        let Self { value, about, .. } = self;
        if about.is_empty() { value.clone() } else { format!("{value}\t{about}") }
    }
}
