//! Routes made of straight lines at any angle.

mod legs;
mod search;

pub use legs::{any_angle_cost, is_line};
pub use search::AnyAngle;
