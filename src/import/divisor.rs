//! Euclid's algorithm, for finding the grid that several lengths lie on.

pub(super) fn greatest_common_divisor(one: usize, other: usize) -> usize {
    match other {
        0 => one,
        _ => greatest_common_divisor(other, one % other),
    }
}
