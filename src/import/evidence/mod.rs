//! The one step that gives names their meanings: the legend, then the convention, then evidence.

use super::layered;
use super::named::{Family, NamedCells};
use super::reading::{Conclusion, Given};

pub(super) fn conclude(cells: &NamedCells, given: &Given) -> Conclusion {
    let mut kinds = cells.kinds().iter().zip(&given.by_name);
    if kinds.all(|(kind, named)| named.is_some() || kind.count == 0) {
        return Conclusion::by_convention(cells, given);
    }
    match cells.family {
        Family::Layers | Family::Picture => layered::weigh(cells, given),
        Family::Characters | Family::Numbers => Conclusion::by_convention(cells, given),
    }
}
