//! Programs in Java.

use std::ffi::OsString;

use super::source::{Project, Recipe, Source, argument};
use super::tokens::{c_tokens, is_word, strings};

pub fn read(source: &mut Source) {
    let tokens = c_tokens(&source.text);
    let classes = Classes::of(&tokens);
    source.is_main = classes.main.is_some();
    source.strings = strings(&tokens);
    let words = tokens.iter().filter(|token| is_word(token));
    source.uses = words.map(|word| word.to_lowercase().into()).collect();
    // The compiler refuses `Bot (1).java` if its public class is `Bot`.
    source.proper_path = match classes.public {
        Some(class) => source.path.with_file_name(format!("{class}.java")),
        None => source.path.with_extension("java"),
    };
}

pub fn recipe(project: &Project) -> Recipe {
    let arguments = |sources: Vec<&Source>| {
        let options = ["-encoding", "UTF-8", "-proc:none", "-d", "."].map(OsString::from);
        // Eclipse adds this file, with which every class must be in a package.
        let sources = sources.iter().filter(|source| !source.path.ends_with("module-info.java"));
        options.into_iter().chain(sources.map(|source| argument(&source.proper_path))).collect()
    };
    let class = Classes::of(&c_tokens(&project.main.text)).main.unwrap_or_default();
    Recipe {
        builds: project.choices().map(arguments).into(),
        run: vec!["-cp".into(), project.top.clone().into(), class.into()],
        ..Recipe::default()
    }
}

/// The classes of a source that matter here.
#[derive(Default)]
struct Classes<'a> {
    /// The full name of the class that has `main`, such as `trabalho.Main`.
    main: Option<String>,
    /// The public class, after which the file must be named.
    public: Option<&'a str>,
}

impl<'a> Classes<'a> {
    fn of(tokens: &[&'a str]) -> Self {
        let mut classes = Self::default();
        let (mut package, mut is_public, mut declared) = (String::new(), false, None);
        // For each open `{`, the class that it is the body of, if any.
        let mut blocks: Vec<Option<&str>> = Vec::new();
        for place in 0..tokens.len() {
            match &tokens[place..] {
                ["package", rest @ ..] if place == 0 => {
                    package = rest.iter().take_while(|token| **token != ";").copied().collect();
                    package.push('.');
                }
                ["public", ..] => is_public = blocks.is_empty(),
                ["class" | "enum" | "interface" | "record", name, ..] if is_word(name) => {
                    declared = Some(*name);
                    classes.public = classes.public.or(declared.filter(|_| is_public));
                }
                ["{", ..] => {
                    blocks.push(declared.take());
                    is_public = false;
                }
                ["}", ..] => drop(blocks.pop()),
                ["void", "main", "(", ..] if classes.main.is_none() => {
                    let names: Vec<&str> = blocks.iter().flatten().copied().collect();
                    classes.main = Some(package.clone() + &names.join("$"));
                }
                _ => {}
            }
        }
        classes
    }
}
