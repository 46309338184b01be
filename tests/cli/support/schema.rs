//! Checks every JSON reply that a test gets against `docs/schema.json`.

use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::Value;

/// It never changes, and is made once because that takes longer than most tests do.
static STRICT: LazyLock<Validator> = LazyLock::new(|| validator(&strict(schema())));

pub fn schema() -> Value {
    include_str!("../../../docs/schema.json").parse().unwrap()
}

pub fn validator(schema: &Value) -> Validator {
    jsonschema::draft202012::options().should_validate_formats(true).build(schema).unwrap()
}

/// The schema allows keys that it does not know. This copy refuses them, so that a new key must be
/// described before any test can pass.
fn strict(mut schema: Value) -> Value {
    for definition in schema["$defs"].as_object_mut().unwrap().values_mut() {
        if definition.get("properties").is_some() {
            definition["additionalProperties"] = false.into();
        }
    }
    schema
}

/// Asserts that the schema describes each line of `stdout` that is a reply.
pub fn check_replies(stdout: &str) {
    for line in stdout.lines().filter(|line| line.starts_with("{\"")) {
        // A saved round is no reply, and nor is a line that a killed command left unfinished.
        let Ok(reply) = line.parse::<Value>() else { continue };
        if reply.get("format").is_none() {
            assert!(STRICT.is_valid(&reply), "docs/schema.json does not describe {reply}");
        }
    }
}
