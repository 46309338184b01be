//! What students hand in: who handed in what, and how it is copied, and built. The originals are
//! only read.

pub mod build;
mod class;
mod files;
pub mod finder;
pub mod plan;
pub mod prepare;
mod unpack;

pub use class::{Class, Student};
pub use files::{extension, is_archive, is_hidden};
pub use unpack::{MAX_DEPTH, MAX_FILES, MAX_MIB, Part, unpack};
