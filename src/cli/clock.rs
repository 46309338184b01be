//! The time. `QUENTE_NOW` replaces the system's clock, so that a test can expect exact output.

use std::time::SystemTime;

use jiff::Timestamp;

use super::args::{UserText, env_var};
use super::output::{Error, ErrorCode};
use crate::text::text;

pub fn now() -> Timestamp {
    let system = || SystemTime::now().try_into().unwrap_or(Timestamp::MAX);
    fixed_time().ok().flatten().unwrap_or_else(system)
}

/// The time that `QUENTE_NOW` gives, if it is set.
pub fn fixed_time() -> Result<Option<Timestamp>, Error> {
    let Some(value) = env_var("QUENTE_NOW").map(UserText::from) else { return Ok(None) };
    value.as_str().parse().map(Some).map_err(|_| {
        Error::new(
            ErrorCode::Usage,
            text!("QUENTE_NOW cannot be {value}.", "QUENTE_NOW não pode ser {value}."),
            text!(
                "Give it a time such as 2030-01-31T12:00:00Z, or unset it.",
                "Indique um instante, como 2030-01-31T12:00:00Z, ou retire a variável."
            ),
        )
    })
}
