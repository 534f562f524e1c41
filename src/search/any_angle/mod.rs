//! Routes made of straight lines at any angle.
//!
//! The cheapest grid route comes first, as a [guide] and a [bound](bounds) on the cost. An any-angle
//! route bends only where something is in its way, so the search goes from one
//! [pivot](pivots) to the next. It is [Theta*](theta): each pivot is joined straight to an earlier
//! one wherever a line is cheaper. Where there is little room, it
//! searches again in a [band](band) along that route. Last, the route is [pulled taut](taut).

mod band;
mod bounds;
mod guide;
mod legs;
mod pivots;
mod search;
mod stops;
mod taut;
mod theta;

pub use legs::{any_angle_cost, is_line};
pub use search::AnyAngle;
