//! The start and the goal, among the kinds that occur once.

use super::case::Case;
use crate::import::spelling::{GOALS, Leaning, PAIRS, STARTS};
use crate::level::Square;

/// The kinds with no meaning yet that occur once, and are not just a small map's only wall or gap.
pub(super) fn unsettled(case: &Case) -> Vec<usize> {
    let is_ground = |kind: usize| {
        matches!(case.leaning(kind), Leaning::Blank | Leaning::Solid)
            || ["0", "1", "true", "false"].contains(&case.name(kind))
    };
    let mut open = case.open();
    open.retain(|&kind| case.count(kind) == 1 && !is_ground(kind));
    open
}

pub(super) fn settle(case: &mut Case) {
    let marks = unsettled(case);
    let named = |case: &Case, name: &str| {
        let mut marks = marks.iter().copied();
        marks.find(|&mark| case.name(mark) == name && case.meanings[mark].is_none())
    };
    let has_usual_start = ["s", "p"].iter().any(|name| named(case, name).is_some());
    for [start, goal] in PAIRS {
        if let (Some(start), Some(goal)) = (named(case, start), named(case, goal))
            && !has_usual_start
            && !case.has(Square::Hero)
            && !case.has(Square::Goal)
        {
            case.settle(start, Square::Hero);
            case.settle(goal, Square::Goal);
        }
    }
    for (names, end) in [(STARTS, Square::Hero), (GOALS, Square::Goal)] {
        let found = names.iter().find_map(|name| named(case, name));
        if let Some(mark) = found.filter(|&mark| !case.has(end) && !is_lone_ghost(case, mark)) {
            case.settle(mark, end);
        }
    }
    settle_the_other_end(case);
}

/// Among dots and pellets, with P for the hero, a G is what it is in Pac-Man.
fn is_lone_ghost(case: &Case, mark: usize) -> bool {
    let has_plenty = |name| case.find(name).is_some_and(|kind| case.count(kind) > 1);
    let is_pac_man = case.find("p").is_some() && has_plenty(".");
    case.name(mark) == "g" && is_pac_man && (has_plenty("space") || case.find("o").is_some())
}

/// With one end found and one mark left over, that mark is the other end.
fn settle_the_other_end(case: &mut Case) {
    let &[mark] = &unsettled(case)[..] else {
        return;
    };
    let is_emphatic = |symbol: char| symbol.is_alphanumeric() || "@*!^%".contains(symbol);
    let has_own_meaning = ["g", "o"].contains(&case.name(mark));
    if has_own_meaning || !case.name(mark).chars().all(is_emphatic) {
        return;
    }
    // An end that is marked several times, or by a lone dot, is not missing.
    let is_marked = |names: &[&str]| names.iter().any(|name| case.find_open(name).is_some());
    let has_lone_dot = case.find(".").is_some_and(|dot| case.count(dot) == 1);
    match (case.has(Square::Hero), case.has(Square::Goal)) {
        (true, false) if !is_marked(&["e", "g", "f"]) && !has_lone_dot => {
            case.settle(mark, Square::Goal);
        }
        (false, true) if !is_marked(&["s", "p"]) => case.settle(mark, Square::Hero),
        _ => {}
    }
}
