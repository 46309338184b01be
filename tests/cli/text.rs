//! Text for people fits 80 columns, in both languages, and reads the same without colour.

use unicode_width::UnicodeWidthStr;

use crate::support::Home;

const SCRIPT: &str = "\
set-secret --level 3 777 --player 'Maria da Conceição Albuquerque e Menezes'
guess 100\nguess 300\nguess 500\nguess 900\nguess 900\nguess x\nnew 1\nstatus\nguess 777\nreview\nundo\nhint\ngive-up
top\nrecords\nstats\nplayers\nquit
hilo new --min -1000000000 --max 1000000000 --attempts 1000 --secret 5\nhilo guess -1000000000\nhilo hint\nhilo status
hilo give-up\nhilo review\nhilo records
mastermind new --digits 10 --repeats --seed 1\nmastermind guess 0123456789\nmastermind hint\nmastermind give-up
mastermind review\nmastermind records
mines new --preset expert --seed 1\nmines open 8,8\nmines hint --map\nmines give-up\nmines review\nmines records
mines new --rows 3 --cols 200 --mines 99 --seed 1\nhistory\nquit";

#[test]
fn text_fits_the_screen_and_reads_the_same_without_colour() {
    for lang in ["en", "pt"] {
        let (plain, coloured) = (Home::new(), Home::new());
        for line in SCRIPT.lines() {
            let output = plain.run(&format!("{line} --lang {lang}"));
            let text = output.stdout + &output.stderr;
            assert!(
                text.lines().all(|line| line.width() <= 80) && !text.contains('\x1b'),
                "{line}:\n{text}"
            );

            let output = coloured.run(&format!("{line} --lang {lang} --color always"));
            let stripped =
                anstream::adapter::strip_str(&(output.stdout + &output.stderr)).to_string();
            // The clock may tick between the two.
            let words = |text: &str| {
                text.replace(char::is_numeric, "").split_whitespace().collect::<String>()
            };
            assert_eq!(words(&stripped), words(&text));
        }
    }
}

#[test]
fn an_error_goes_to_stderr_and_an_answer_ends_with_what_to_type() {
    let home = Home::new();
    let output = home.run("guess 1");
    assert_eq!(output.stdout, "");
    assert!(output.stderr.ends_with("quente set-secret\n"));
    assert!(home.text("set-secret 1").ends_with("Next: quente guess N\n"));
}
