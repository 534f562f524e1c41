//! What kind of map a grid is, going by its counts.

use super::Grid;
use super::census::Census;

impl Grid {
    #[inline]
    pub(crate) fn census(&self) -> Census {
        self.tables().census
    }

    /// Whether it is all walls and plain floor, and does not wrap.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_terrain() && !self.wraps() && !self.has_portals() && !self.has_arrows()
    }

    /// About how many [stops](super::stops) there are, without looking for them.
    #[inline]
    pub(crate) fn likely_stops(&self) -> usize {
        let Census { rough, rims, .. } = self.census();
        let passages = self.passages();
        let ends = 2 * (passages.portals.len() + passages.tunnel_width);
        // A lone tile of mud has two rims and makes nine stops, and so does an arrow.
        rough + 3 * rims + 9 * self.tables().arrows.len() + ends
    }
}
