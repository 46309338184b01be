//! Any text is refused, or is a layout that can be printed, read back and won.

#![no_main]

use quente_e_frio::mines::{Layout, Mines, Move};
use quente_e_frio::{Round, Status};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let Ok(layout) = String::from_utf8_lossy(text).parse::<Layout>() else { return };
    assert_eq!(layout.to_string().parse().as_ref(), Ok(&layout));

    let mut round = Round::<Mines>::new(layout.settings(), layout.clone().into()).unwrap();
    let free = round.view().known().cells().filter(|&cell| !layout.has_mine(cell));
    round.play_all(&free.map(Move::open).collect::<Vec<_>>()).unwrap();
    assert_eq!(round.view().status(), Status::Won);
});
