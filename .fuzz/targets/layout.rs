//! Any file is refused, or is a layout that can be printed, read back and won.

#![no_main]

use quente_e_frio::mines::{Layout, Mines, Move};
use quente_e_frio::{Round, Status};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let as_text = Layout::read(&String::from_utf8_lossy(text));
    let Ok(layout) = as_text.or_else(|_| Layout::read_mbf(text)) else { return };
    assert_eq!(layout.to_string().parse().as_ref(), Ok(&layout));

    assert!((1..=40_000).contains(&layout.three_bv()));

    let mut round = Round::<Mines>::new(layout.settings(), layout.clone().into()).unwrap();
    let free = round.view().known().cells().filter(|&cell| !layout.has_mine(cell));
    round.play_all(&free.map(Move::open).collect::<Vec<_>>()).unwrap();
    assert_eq!(round.view().status(), Status::Won);
});
