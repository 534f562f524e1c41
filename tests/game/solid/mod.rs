//! Solid walkers, through the real systems. The yard checks for collisions on every tick.

mod cases;
mod properties;
mod yard;
