//! `docs/schema.json` describes each reply, and refuses a malformed one. The helpers in `support`
//! check that it accepts every reply of every other test.

use serde_json::{Value, json};

use crate::support::Home;
use crate::support::schema::{check_replies, schema, validator};

/// A script that gets each kind of reply.
const SCRIPT: &str = "\
guess 1\nnew 5 --player Ana\nguess 1\nhint\nguess 5\nreview\ntop\nstats\nrecords\nsolve 50:frio
hilo new --secret 7 --player Ana\nhilo guess 7\nhilo status\nhilo records\nhilo solve 5:lower 6:higher
mastermind new --secret 0123\nmastermind guess 0132\nmastermind solve 0123:1,1
mines new --seed 1 --start 5,5\nmines hint --map\nmines open 1,3\nmines review\nmines records
history\nplayers\nexport\nexport --out a.jsonl\nimport a.jsonl\nplayers rename Ana Eva
history remove 1\ndoctor --repair\n--help\n--version\ncompletions bash\nman\nman --out pages
train --puzzle\nhint --nudge\nguess 1\nmastermind hint --nudge\nmines train --puzzle\nmines hint --nudge\nhilo progress
__complete -- quente gue\nreset --yes\nhilo new\nquit\n";

fn replies() -> Vec<Value> {
    let home = Home::new();
    let mut replies = home.run_with_stdin("batch", SCRIPT).json_lines();
    replies.push(home.json("hilo contest --rounds 2 --timeout 60 --bot 'quente --version'"));
    replies
}

/// The JSON pointer to each key of `value`, at any depth. Only the first item of a list is entered.
fn pointers(value: &Value, start: &str) -> Vec<String> {
    match value {
        Value::Array(items) => {
            items.first().map_or(vec![], |item| pointers(item, &format!("{start}/0")))
        }
        Value::Object(keys) => {
            let with_inner = |(key, value)| {
                let pointer = format!("{start}/{key}");
                [pointers(value, &pointer), vec![pointer]].concat()
            };
            keys.iter().flat_map(with_inner).collect()
        }
        _ => vec![],
    }
}

#[test]
fn each_reply_has_one_definition_and_each_definition_has_a_reply() {
    let (schema, replies) = (schema(), replies());
    let mut matches = vec![0; replies.len()];
    for choice in schema["anyOf"].as_array().unwrap() {
        let only = validator(&json!({"$defs": schema["$defs"], "$ref": choice["$ref"]}));
        let accepted: Vec<usize> =
            (0..replies.len()).filter(|&at| only.is_valid(&replies[at])).collect();
        assert!(!accepted.is_empty(), "add a command to SCRIPT whose reply fits {choice}");
        accepted.into_iter().for_each(|at| matches[at] += 1);
    }
    assert_eq!(matches, vec![1; replies.len()]);
}

#[test]
fn a_value_of_the_wrong_type_or_a_missing_key_is_refused_and_a_new_key_is_not() {
    // These are the keys that a reply may lack. Without some of them, it is a smaller reply.
    let optional = "moves risks risks_exact best_ms mean_ms suspects suspects_exact kept dropped \
                    duplicates names_changed maybe_more_dropped possible reason codes removed renamed";
    let validator = validator(&schema());
    for mut reply in replies().into_iter().filter(|reply| reply.get("lines").is_none()) {
        for pointer in pointers(&reply, "") {
            let mut changed = reply.clone();
            *changed.pointer_mut(&pointer).unwrap() = json!([{"a": []}]);
            assert!(!validator.is_valid(&changed), "{pointer} in {reply}");

            let (parent, key) = pointer.rsplit_once('/').unwrap();
            changed.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(key);
            let is_optional = optional.split_whitespace().any(|name| name == key);
            assert!(is_optional || !validator.is_valid(&changed), "no {pointer} in {reply}");
        }
        reply["from_a_later_release"] = json!(1);
        assert!(validator.is_valid(&reply), "{reply}");
    }
    for other in [json!({}), json!([]), json!({"lines": [1]}), json!({"error": {"code": "oops"}})] {
        assert!(!validator.is_valid(&other), "{other}");
    }
}

#[test]
#[should_panic(expected = "does not describe")]
fn the_tests_refuse_a_key_that_the_schema_does_not_describe() {
    check_replies(r#"{"top":[{"number":5,"count":1,"share":1.0}]}"#);
}

#[test]
fn every_definition_and_every_key_has_its_line() {
    for (name, definition) in schema()["$defs"].as_object().unwrap() {
        let keys = definition["properties"].as_object().into_iter().flat_map(|keys| keys.values());
        assert!(keys.chain([definition]).all(|part| part["description"].is_string()), "{name}");
    }
}
