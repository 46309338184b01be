//! Any text is refused, or is a position whose hint agrees with its map of risks.

#![no_main]

use quente_e_frio::Puzzle;
use quente_e_frio::mines::Mines;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The first byte is the total of mines, unless it is a letter or a blank.
    let [mines, text @ ..] = bytes else { return };
    let mines = (*mines < b'A' && *mines != b' ').then(|| usize::from(mines % b'0'));
    let Ok(puzzle) = Puzzle::<Mines>::read(&String::from_utf8_lossy(text), mines) else { return };
    let (hint, risks) = (puzzle.hint().unwrap(), puzzle.risks());
    let all = || risks.rows.iter().flatten().flatten();
    assert!(all().all(|risk| (0.0..=1.0).contains(risk)));

    let risk = risks.rows[usize::from(hint.open.row) - 1][usize::from(hint.open.col) - 1];
    assert!(risk == Some(hint.risk) && hint.risk < 1.0);
    if risks.exact && puzzle.view().known().is_laid() {
        let mines = puzzle.view().settings().mines() as f64;
        assert!((all().sum::<f64>() - mines).abs() < 1e-6);
    }
});
