//! A click-to-move maze chase, and the exact grid pathfinder under it.
//!
//! | Cargo features | Modules |
//! | --- | --- |
//! | none | [`grid`], [`search`], [`level`], [`maze`]: no Bevy at all |
//! | `ecs` | `nav` and `rules`: Bevy with no renderer |
//! | `game` (default) | the window |

#[doc(hidden)]
pub mod cli;
pub mod files;
pub mod grid;
pub mod level;
pub mod maze;
#[cfg(feature = "ecs")]
pub mod nav;
#[cfg(feature = "ecs")]
pub mod rules;
#[cfg(feature = "game")]
mod screens;
pub mod search;
#[cfg(feature = "game")]
mod view;
