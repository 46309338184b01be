//! The program of a submission is found, or the reason says why not. Nothing is guessed.

use std::fs;

use snapbox::str;

use super::submissions::{contest, hand_in, marks, summary, zip_of};
use crate::support::{CommandOutput, Home, QUENTE, assert_text, is_missing, repo_path};

const PYTHON: &str = "low, high, answer = 0, 10, ''
while answer != 'correct':
    guess = (low + high) // 2
    print(guess)
    answer = input()
    low, high = (guess + 1, high) if answer == 'higher' else (low, guess - 1)
";

fn halve_in_c() -> String {
    fs::read_to_string(repo_path("examples/bots/halve.c")).unwrap()
}

#[test]
fn two_programs_or_none_are_not_started_and_the_files_are_named() {
    let home = Home::new();
    hand_in(&home, "a/bot.c", halve_in_c());
    hand_in(&home, "a/old/bot.c", halve_in_c());
    hand_in(&home, "b/bot.py", PYTHON);
    hand_in(&home, "b/Main.java", "class Main { public static void main(String[] a) {} }");
    hand_in(&home, "c/bot.c", "/* int main() {} */ int main(void); char *s = \"main() {\";");
    hand_in(&home, "d/report.pdf", "");
    hand_in(&home, "d/bot.exe", "");
    hand_in(&home, "d/bot.c.txt", halve_in_c());
    hand_in(&home, "e/work.tar.gz", "");
    hand_in(&home, "f/work.zip", &zip_of([("bot.c", halve_in_c())])[..100]);
    hand_in(&home, "g/a.py", "import b\nb.f()");
    hand_in(&home, "g/b.py", "import a\na.f()");
    fs::create_dir(home.path().join("class/h")).unwrap();
    hand_in(&home, "i/bot.c", halve_in_c() + &" ".repeat(8 << 20));
    let rows = marks(&home, "--bots class");
    assert!(rows.as_array().unwrap().iter().all(|row| row["failure"]["cause"] == "not-started"));
    assert_text(
        &summary(&rows),
        str![[r#"
a: 0 The bot did not start. It has more than one program: "bot.c" and "old/bot.c". Hand in only one.
b: 0 The bot did not start. It has more than one program: "bot.py" and "Main.java". Hand in only one.
c: 0 The bot did not start. None of its sources is a program with a main: "bot.c".
d: 0 The bot did not start. It has no source file in C, C++, Python or Java, only "bot.c.txt", "bot.exe" and "report.pdf".
e: 0 The bot did not start. Cannot open "work.tar.gz" as a zip, and there is no other program. Hand in a zip, or the source files.
f: 0 The bot did not start. Cannot open "work.zip" as a zip, and there is no other program. Hand in a zip, or the source files.
g: 0 The bot did not start. None of its sources is a program with a main: "a.py" and "b.py".
h: 0 The bot did not start. It has no source file in C, C++, Python or Java.
i: 0 The bot did not start. Its sources take more than 8 MiB, which is the limit.
"#]],
    );
}

#[test]
fn only_real_code_decides_which_source_is_the_program() {
    if ["cc", "python3", "javac"].into_iter().any(is_missing) {
        return;
    }
    let home = Home::new();
    hand_in(&home, "a/-o.c", halve_in_c());
    hand_in(&home, "a/again.c", "int main(void);\nint again(void) { return main(); }\n");
    hand_in(&home, "b/bot.py", format!("import os, pkg.util as u\n{PYTHON}"));
    hand_in(&home, "b/pkg/util.py", "# import bot\nfrom . import other; bot = 'import bot'");
    hand_in(&home, "b/pkg/other.py", "'''\nimport bot\n'''");
    hand_in(&home, "b/notes.py", "# To do\n");
    hand_in(
        &home,
        "c/bot.py",
        [b"# coding: latin-1\nassert len('\xe9') == 1\n", PYTHON.as_bytes()].concat(),
    );
    let java = "package a.b; class First { Object o = First.class; } public class Outer {
        static class Inner { public static void main(String... a) { System.out.println(5); } } }";
    hand_in(&home, "d/x.java", java);
    assert_text(
        &summary(&marks(&home, "--bots class --secret 5")),
        str![[r#"
a: 1 -o.c
b: 1 bot.py
c: 1 bot.py
d: 1 x.java
"#]],
    );
}

#[test]
fn what_is_left_over_beside_a_program_does_not_hide_it() {
    if ["cc", "c++", "python3"].into_iter().any(is_missing) {
        return;
    }
    let home = Home::new();
    let guarded = format!(
        "def play():\n {}\nif __name__ == '__main__':\n play()",
        PYTHON.replace('\n', "\n ")
    );
    let sample =
        "def print_hi(name):\n    print(name)\nif __name__ == '__main__':\n    print_hi('PyCharm')";
    let (c, opens) = (halve_in_c(), format!("open('dados.txt')\nopen('logs/new', 'w')\n{PYTHON}"));
    let cpp = "#include <cstdio>\n#include \"f.h\"\nint main() { printf(\"%d\\n\", f()); }";
    let cases: [(&str, &[(&str, &str)]); 14] = [
        ("bot.py", &[("bot.py", &guarded), ("teste.py", "import bot\nprint(bot.play)")]),
        (
            "teste.py",
            &[("teste.py", "import bot\nbot.play()"), ("bot.py", "def play():\n\tprint(5)")],
        ),
        (
            "bot.py",
            &[("bot.py", PYTHON), ("utils.py", "'Old.'\nimport bot\nN = [\n1]\ndef f():\n  f()")],
        ),
        (
            "bot.py",
            &[("bot.py", PYTHON), ("main.py", sample), ("env/Scripts/activate_this.py", "f()")],
        ),
        ("main.py", &[("main.py", "import fun\u{e7}\nprint(5)"), ("func\u{327}.py", "")]),
        (
            "P/src/main.py",
            &[("P/src/main.py", "from src.n import N\nprint(N)"), ("P/src/n.py", "N = 5")],
        ),
        (
            "P/src/bot.py",
            &[
                ("P/src/bot.py", &opens),
                ("P/src/a.log", ""),
                ("P/dados.txt", ""),
                ("P/logs/old", ""),
            ],
        ),
        (
            "P/src/bot.py",
            &[
                ("P/src/bot.py", &opens),
                ("P/a.txt", ""),
                ("P/src/dados.txt", ""),
                ("P/src/logs/old", ""),
            ],
        ),
        ("bot.c", &[("bot.c", &c), ("tempCodeRunnerFile.c", &c)]),
        ("bot.c", &[("bot.c", &c), ("old.c", "#if 0\n#ifdef A\n#endif\nint main() {}\n#endif")]),
        ("bot.c", &[("bot.c", &c)]),
        ("main.cpp", &[("main.cpp", cpp), ("f.h", "int f();"), ("f.c", "int f() { return 5; }")]),
        (
            "main.cpp",
            &[
                ("main.cpp", cpp),
                ("f.h", "extern \"C\" int f();"),
                ("f.c", "int f() { int new = 5; return new; }"),
            ],
        ),
        ("main.c", &[("main.c", &format!("#include <own.h>\n{c}")), ("include/own.h", "")]),
    ];
    for (index, (_, files)) in cases.iter().enumerate() {
        files.iter().for_each(|(path, text)| hand_in(&home, &format!("{index:02}/{path}"), text));
    }
    hand_in(&home, "10/work.zip", zip_of([("bot.c", &c)]));
    let expected =
        cases.iter().enumerate().map(|(index, (main, _))| format!("{index:02}: 1 {main}"));
    assert_eq!(
        summary(&marks(&home, "--bots class --secret 5")),
        expected.collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn a_syntax_error_in_python_is_told_with_its_line() {
    if is_missing("python3") {
        return;
    }
    let home = Home::new();
    hand_in(&home, "ana/bot.py", "def play(:\n    print(5)\nplay()\n");
    let reason = summary(&marks(&home, "--bots class --secret 5"));
    assert_text(&reason, "ana: 0 [..] \"SyntaxError: [..]\". That was at line 1 of bot.py.");
}

#[test]
fn a_source_by_itself_brings_only_the_sources_that_it_needs() {
    if is_missing("python3") {
        return;
    }
    let home = Home::new();
    let list = "import os, sys, pkg.util\nsys.exit(' '.join(sorted(f for _, _, fs in os.walk('.') for f in fs if 'pyc' not in f)))";
    hand_in(&home, "main.py", list);
    hand_in(&home, "pkg/__init__.py", "");
    hand_in(&home, "pkg/util.py", "import deep");
    for other in ["deep.py", "other.py", "pkg/unused.py", "private/deep.py", "deep.txt"] {
        hand_in(&home, other, "pass");
    }
    // Every file of a USB stick is executable.
    home.prepare("chmod +x class/main.py");
    let failure = marks(&home, "--bot class/main.py --secret 5")[0]["failure"].take();
    assert_eq!(failure["stderr"], "__init__.py deep.py main.py util.py");
}

#[test]
fn a_python_bot_that_uses_a_set_plays_the_same_in_every_run() {
    if is_missing("python3") {
        return;
    }
    let home = Home::new();
    hand_in(
        &home,
        "ana/bot.py",
        "for guess in set(map(str, range(11))):\n    print(guess)\n    input()",
    );
    assert_eq!(marks(&home, "--bots class"), marks(&home, "--bots class"));
}

#[test]
fn a_missing_compiler_is_one_error_before_anything_runs() {
    let home = Home::new();
    hand_in(&home, "Ana/bot.py", PYTHON);
    hand_in(&home, "Rui/Main.java", "class Main { public static void main(String[] a) {} }");
    home.prepare("mkdir bin");
    home.write_script(
        "bin/python3",
        &format!("[ $1 = -c ] || : > '{}/ran'", home.path().display()),
    );
    let error = |options: &str| {
        let line = format!("{} --bots class {options}", contest());
        CommandOutput::capture(home.command(&line).env("PATH", home.path().join("bin")))
            .transcript()
    };
    let errors = ["", "--build make --run ./bot", "--run 'ruby bot.rb'"].map(error);
    assert_text(
        &errors.concat(),
        str![[r#"
stderr: Error: The program of Rui needs "javac", which is not installed or does not run.
stderr: Install it, or add its folder to PATH. Nobody was marked.
exit status: 2
stderr: Error: The program of Ana needs "make", which is not installed or does not run.
stderr: Install it, or add its folder to PATH. Nobody was marked.
exit status: 2
stderr: Error: The program of Ana needs "ruby", which is not installed or does not run.
stderr: Install it, or add its folder to PATH. Nobody was marked.
exit status: 2

"#]],
    );
    assert!(!home.path().join("ran").exists());
}

#[test]
fn python_is_the_one_that_the_teachers_shell_runs() {
    if is_missing("python3") {
        return;
    }
    let home = Home::new();
    // Like pyenv, a shim in the teacher's home chooses an environment that is there too.
    home.prepare("python3 -m venv --without-pip course; mkdir shims");
    home.prepare("echo > \"$(echo course/lib/python*/site-packages)/only_here.py\"");
    home.write_script("shims/python3", "exec ~/course/bin/python3 \"$@\"");
    hand_in(&home, "ana/bot.py", format!("import only_here\n{PYTHON}"));
    hand_in(&home, "ana/run.sh", "exec python3 bot.py");
    for options in ["", "--run 'python3 bot.py'", "--run 'sh run.sh'"] {
        let line =
            format!("PATH=~/shims:$PATH '{QUENTE}' {} --bots class {options} --json", contest());
        assert_eq!(home.shell(&line).json()["bots"][0]["won"], 11, "{options}");
    }
}

#[test]
fn a_program_that_make_did_not_build_again_is_pointed_out() {
    if is_missing("cc") || is_missing("make") {
        return;
    }
    let home = Home::new();
    for student in ["newer", "older"] {
        hand_in(&home, &format!("{student}/bot.c"), halve_in_c());
        hand_in(&home, &format!("{student}/Makefile"), "bot: bot.c\n\tcc -o bot bot.c\n");
        hand_in(&home, &format!("{student}/bot"), b"MZ\x90\x00");
    }
    home.prepare("touch -t 202001010000 class/newer/bot.c class/older/bot");
    assert_text(
        &summary(&marks(&home, "--bots class --build make --run ./bot")),
        str![[r#"
newer: 0 The bot did not start. Cannot start "./bot": it is not a program. The build left the file that was handed in, which may be for another system. Hand in the sources without it.
older: 11
"#]],
    );
}

#[test]
fn the_recipes_of_build_and_run_work_in_a_subfolder_or_a_zip() {
    if is_missing("javac") {
        return;
    }
    let home = Home::new();
    let java =
        "public class Bot { public static void main(String[] a) { System.out.println(5); } }";
    hand_in(&home, "a/Bot.java", java);
    hand_in(&home, "b/work.zip", zip_of([("project/Bot.java", java), ("report.pdf", "")]));
    hand_in(&home, "c/work.rar", "");
    let rows = marks(&home, "--secret 5 --bots class --build 'javac *.java' --run 'java Bot'");
    assert_text(
        &summary(&rows),
        str![[r#"
a: 1
b: 1
c: 0 The bot did not start. Cannot open "work.rar" as a zip, and there is no other program. Hand in a zip, or the source files.
"#]],
    );
}

#[test]
fn a_build_without_run_comes_before_the_usual_one() {
    if is_missing("cc") {
        return;
    }
    let home = Home::new();
    hand_in(&home, "ana/bot.c", format!("#include \"course.h\"\n{}", halve_in_c()));
    home.prepare("echo > course.h");
    assert_eq!(summary(&marks(&home, "--bots class --build 'cp ~/course.h .'")), "ana: 11 bot.c");
}

#[test]
fn another_language_is_built_with_the_teachers_own_compiler() {
    if is_missing("rustc") {
        return;
    }
    let home = Home::new();
    hand_in(&home, "ana/bot.rs", "fn main() { println!(\"5\") }");
    let options = "--secret 5 --bots class --build 'rustc bot.rs' --run ./bot --json";
    // Rustup finds its toolchains through the user's own variables.
    let mut command = home.command(&format!("{} {options}", contest()));
    let reply = CommandOutput::capture(command.envs(std::env::vars_os())).json();
    assert_eq!(summary(&reply["bots"]), "ana: 1");
}
