//! What the referee of a contest costs, what a second job gains, and what a class costs.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::folder::{Folder, assert_succeeds};
use crate::timing::{TimedCommand, report_ratio, time_interleaved};

const CONTEST: &str = "hilo contest --min 1 --max 1000 --attempts 10";
const ROUNDS: u32 = 1_000;

pub fn contest() {
    let folder = Folder::new();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/bots/halve.c");
    let mut compile = folder.program("/usr/bin/cc");
    assert_succeeds(compile.env("PATH", "/usr/bin").args(["-O2", "-o", "halve"]).arg(&source));

    // With no input, the bot makes one guess and ends.
    let mut bot = folder.program(folder.path("halve").to_str().expect("a plain path"));
    let mut contest = folder.quente(&format!("{CONTEST} --jobs 1 --bot ./halve"));
    let (mut played, mut started) = (Duration::MAX, Duration::MAX);
    for _ in 0..10 {
        let start = Instant::now();
        assert_succeeds(&mut contest);
        played = played.min(start.elapsed());
        let start = Instant::now();
        (0..ROUNDS).for_each(|_| assert_succeeds(&mut bot));
        started = started.min(start.elapsed());
    }
    report_ratio("1,000 rounds / 1,000 starts", played, started, 2.0);

    folder.write("think", "i=0; while [ $i -lt 10000 ]; do i=$((i + 1)); done; exec ./halve");
    let [two, one] = time_interleaved(
        10,
        [2, 1].map(|jobs| {
            let options = format!("--rounds 100 --jobs {jobs} --bot '/bin/sh think'");
            TimedCommand::new(folder.quente(&format!("{CONTEST} {options}")))
        }),
    );
    report_ratio("two jobs / one, a bot that computes", two, one, 0.667);

    class(&source);
}

/// Thirty correct bots on 100 rounds, against building and starting each of them, one at a time.
fn class(source: &Path) {
    let folder = Folder::new();
    let students: Vec<_> = (0..30).map(|number| folder.path(&format!("class/{number}"))).collect();
    for student in &students {
        fs::create_dir_all(student).expect("a scratch folder");
        fs::copy(source, student.join("bot.c")).expect("a scratch file");
    }
    let mut contests = ["--jobs 1", ""].map(|jobs| {
        (folder.quente(&format!("{CONTEST} --rounds 100 --bots class {jobs}")), Duration::MAX)
    });
    let mut bare = Duration::MAX;
    for _ in 0..5 {
        for (contest, marked) in &mut contests {
            let start = Instant::now();
            assert_succeeds(contest.env("PATH", "/usr/bin"));
            *marked = start.elapsed().min(*marked);
        }
        let start = Instant::now();
        for student in &students {
            let mut compile = folder.program("/usr/bin/cc");
            // The program goes outside the class, where no round would have to copy it.
            let program = folder.path("bot");
            compile.env("PATH", "/usr/bin").current_dir(student).arg("-o").arg(&program);
            assert_succeeds(compile.arg("bot.c"));
            let mut bot = folder.program(program.to_str().expect("a plain path"));
            (0..100).for_each(|_| assert_succeeds(&mut bot));
        }
        bare = bare.min(start.elapsed());
    }
    report_ratio("a class / its builds and starts", contests[0].1, bare, 2.0);
    report_ratio("the same, with the usual jobs", contests[1].1, bare, 2.0);
}
