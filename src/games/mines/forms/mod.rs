//! Reads a layout, or a position, in the forms that people and other programs write.
//!
//! The content shows which form it is. A text that could be read in two ways is refused.

mod grids;
mod layouts;
mod positions;
mod rows;

pub use positions::BadPosition;
pub(super) use positions::Snapshot;
