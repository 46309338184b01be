//! Mastermind's scores, against counts that follow from the rules.

use quente_e_frio::mastermind::Code;

fn score(secret: &str, guess: &str) -> (u8, u8) {
    let score = secret.parse::<Code>().unwrap().score(&guess.parse().unwrap());
    (score.exact, score.misplaced)
}

#[test]
fn a_guess_splits_the_5040_codes_into_groups_of_the_known_sizes() {
    let codes = (0..10_000).map(|number| format!("{number:04}"));
    let codes: Vec<String> =
        codes.filter(|code| code.chars().all(|d| code.matches(d).count() == 1)).collect();
    assert_eq!(codes.len(), 5_040);
    for (wanted, count) in
        [((0, 0), 360), ((0, 1), 1_440), ((0, 2), 1_260), ((1, 1), 720), ((3, 0), 24)]
    {
        assert_eq!(codes.iter().filter(|code| score(code, "0123") == wanted).count(), count);
    }
}

#[test]
fn scores_agree_with_crossing_digits_out() {
    let codes: Vec<String> = (0..256)
        .map(|n| (0..4).map(|place| (n >> (2 * place) & 3).to_string()).collect())
        .collect();
    for secret in &codes {
        for guess in &codes {
            let differing = secret.chars().zip(guess.chars()).filter(|(a, b)| a != b);
            let (mut left, tried): (Vec<char>, Vec<char>) = differing.unzip();
            let cross_out = |digit: &&char| {
                left.iter().position(|d| d == *digit).map(|at| left.remove(at)).is_some()
            };
            let misplaced = tried.iter().filter(cross_out).count();
            assert_eq!(score(secret, guess), (4 - tried.len() as u8, misplaced as u8));
        }
    }
}
