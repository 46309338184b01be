//! The time. `QUENTE_NOW` replaces the system's clock, so that a test can expect exact output.

use std::ffi::OsString;
use std::time::SystemTime;

use jiff::Timestamp;

use super::output::Error;
use super::parse::{UserText, env_var};

/// Refuses a clock that cannot be used. Call it once, before a command that may call [`now`].
pub fn check() -> Result<(), Error> {
    read().map(drop)
}

pub fn now() -> Timestamp {
    // After `check`, this fails only if the clock is set past the last time that can be stored.
    read().unwrap_or(Timestamp::MAX)
}

fn read() -> Result<Timestamp, Error> {
    choose(env_var("QUENTE_NOW"), SystemTime::now())
}

fn choose(fixed: Option<OsString>, system: SystemTime) -> Result<Timestamp, Error> {
    match fixed.map(UserText::from) {
        Some(text) => text.as_str().parse().map_err(|_| Error::BadFixedTime(text.to_string())),
        None => system.try_into().map_err(|_| Error::BadClock),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_system_clock_past_the_year_9999_is_an_error_unless_the_time_is_fixed() {
        let year_10000 = SystemTime::UNIX_EPOCH + Duration::from_secs(253_402_300_800);
        assert!(matches!(choose(None, year_10000), Err(Error::BadClock)));
        let fixed = choose(Some("1970-01-01T01:00:07+01:00".into()), year_10000);
        assert_eq!(fixed.ok().map(Timestamp::as_second), Some(7));
    }
}
