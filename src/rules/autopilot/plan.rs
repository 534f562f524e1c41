//! Where the agent goes next.
//!
//! A tile is safe if the hero can be on it well before any ghost. The agent picks the best prize
//! on a safe tile from which it could also get away again; failing that, it runs.

use std::hash::BuildHasher;

use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::outlook::{Millis, Outlook};
use crate::grid::{Grid, Tile};
use crate::level::Square;
use crate::nav::Walker;
use crate::rules::{Board, GameSetup, Ghost, GhostMode, Rules, TICKS_PER_SECOND, Timetable};
use crate::search::Heuristic;

/// How far ahead the agent looks for prizes.
const HORIZON: Millis = 3000;
/// A prize is worth taking only if the hero could then stay free for this long. Twice as long
/// loses far more games: a timid agent is still on the board when the endless chase begins.
const GETAWAY: Millis = 900;
/// How much sooner than a ghost the hero must reach a tile.
const MARGIN: Millis = 140;
/// A ghost that could be on the hero's tile within this time makes a pellet worth spending.
const DANGER: Millis = 900;
/// Ghosts this close to recovering are given a wide berth.
const FRIGHT_ENDING: Millis = 700;
/// Ghosts farther away than this many tiles are not considered.
const SIGHT: f64 = 26.0;
/// Added to any way that begins by turning round, since dithering on the spot is what kills.
const TURNING_BACK: Millis = 100;
const MOST_PRIZES_TRIED: usize = 12;
/// Near ghosts it asks for only this many steps at a time, so that the route is the safe one.
const CAREFUL_STEPS: usize = 3;

pub(super) struct Scene<'a> {
    grid: &'a Grid,
    board: &'a Board,
    hero: &'a Walker,
    hero_speed: f32,
    seed: u64,
    /// When a dangerous ghost could be on each tile.
    threat: Outlook,
    prey: Vec<Tile>,
    fright_left: Millis,
}

/// The two tiles that a walker is between, each with the time it would take to get there.
fn footing(grid: &Grid, walker: &Walker, tiles_per_second: f32) -> [(Tile, Millis); 2] {
    let off_centre = (walker.position() - Vec2::from(walker.tile()))
        .abs()
        .max_element();
    [walker.last_tile(), walker.next_tile()].map(|tile| {
        let fraction = if tile == walker.tile() {
            off_centre
        } else {
            1.0 - off_centre
        };
        let cost = walker
            .heading()
            .map_or(0.0, |heading| grid.step_cost(tile, heading).as_f64());
        (
            tile,
            (fraction * cost as f32 / tiles_per_second * 1000.0) as Millis,
        )
    })
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        grid: &'a Grid,
        board: &'a Board,
        rules: &Rules,
        setup: &GameSetup,
        timetable: &Timetable,
        hero: &'a Walker,
        ghosts: impl Iterator<Item = (&'a Ghost, &'a Walker)>,
    ) -> Self {
        let fright_left = timetable.fright_left() * 1000 / TICKS_PER_SECOND;
        let ghost_speed = rules.ghost_speed(rules.speeds().rush[0]);
        let (mut dangers, mut prey) = (Vec::new(), Vec::new());
        let in_sight = |walker: &Walker| {
            Heuristic::Chebyshev
                .between(grid, walker.tile(), hero.tile())
                .as_f64()
                <= SIGHT
        };
        for (ghost, walker) in ghosts.filter(|(_, walker)| in_sight(walker)) {
            let is_home = ghost.mode() == GhostMode::Eyes
                && Heuristic::Chebyshev
                    .between(grid, walker.tile(), ghost.start)
                    .as_f64()
                    <= 3.0;
            if ghost.is_frightened() && fright_left > FRIGHT_ENDING {
                prey.push(walker.next_tile());
                dangers.push((walker.next_tile(), fright_left - FRIGHT_ENDING));
            } else if is_home {
                dangers.push((ghost.start, 0));
            } else if ghost.mode() == GhostMode::Leaving {
                dangers.extend(ghost.target().map(|doorstep| (doorstep, MARGIN)));
            } else if ghost.is_solid() {
                dangers.extend(footing(grid, walker, ghost_speed));
            }
        }
        dangers
            .retain(|&(tile, _)| !setup.invincible && grid.regions().connected(tile, hero.tile()));
        let threat = Outlook::spread(grid, dangers, ghost_speed, HORIZON + GETAWAY, |_, _| true);
        let hero_speed = rules.hero_speed(rules.speeds().hero);
        Self {
            grid,
            board,
            hero,
            hero_speed,
            seed: setup.seed,
            threat,
            prey,
            fright_left,
        }
    }

    pub(super) fn choose_goal(&self, errand: &mut Option<Tile>) -> Option<Tile> {
        let mut sources = footing(self.grid, self.hero, self.hero_speed).to_vec();
        sources[0].1 += TURNING_BACK;
        sources.retain(|&(tile, time)| tile == self.hero.tile() || self.is_safe(tile, time));
        let reach = self.safe_spread(sources, HORIZON);
        let ghost_arrival = self.threat.time(self.hero.tile()).unwrap_or(Millis::MAX);
        let is_calm = ghost_arrival > HORIZON;

        // Finishing what it set out to do, while nothing presses, means that it cannot dither for
        // ever.
        let is_undisturbed = is_calm && self.prey.is_empty() && self.board.fruit.is_none();
        if let Some(tile) = errand.filter(|&tile| {
            is_undisturbed && self.is_wanted(tile) && self.threat.time(tile).is_none()
        }) {
            return Some(tile);
        }

        let mut options = self.ranked(&reach, |tile, time| {
            self.price(tile, time, ghost_arrival < DANGER)
        });
        if options.is_empty() {
            *errand = errand
                .filter(|&tile| self.is_wanted(tile))
                .or_else(|| self.nearest_wanted());
            if is_calm
                && errand.is_none_or(|tile| reach.time(tile).is_none() && !self.is_guarded(tile))
            {
                return *errand;
            }
            let errand = (*errand)?;
            options = self.ranked(&reach, |tile, time| {
                let tiles = Heuristic::Euclidean
                    .between(self.grid, tile, errand)
                    .as_f64();
                (time > HORIZON / 4).then_some((tiles * 1000.0) as i64)
            });
        }
        let prize = options
            .into_iter()
            .take(MOST_PRIZES_TRIED)
            .find(|&tile| self.has_getaway(&reach, tile));
        // Kept in mind, so that a prize on the edge of sight is not dropped and taken up by turns.
        *errand = prize.filter(|&tile| self.is_wanted(tile)).or(*errand);
        let target = prize.or_else(|| self.refuge(&reach))?;
        Some(if is_calm && prize.is_some() {
            target
        } else {
            reach.toward(target, CAREFUL_STEPS)
        })
    }

    fn is_safe(&self, tile: Tile, time: Millis) -> bool {
        self.threat
            .time(tile)
            .is_none_or(|ghost| time + MARGIN < ghost)
    }

    fn is_guarded(&self, tile: Tile) -> bool {
        self.threat.time(tile).is_some_and(|ghost| ghost < DANGER)
    }

    fn safe_spread(&self, sources: Vec<(Tile, Millis)>, horizon: Millis) -> Outlook {
        Outlook::spread(
            self.grid,
            sources,
            self.hero_speed,
            horizon,
            |tile, time| self.is_safe(tile, time),
        )
    }

    /// The tiles of `reach` that have a price, cheapest first.
    fn ranked(&self, reach: &Outlook, price: impl Fn(Tile, Millis) -> Option<i64>) -> Vec<Tile> {
        let priced = |&tile: &Tile| Some((price(tile, reach.time(tile)?)?, tile));
        let mut options: Vec<_> = reach.order.iter().filter_map(priced).collect();
        options.sort_by_key(|&(price, _)| price);
        options.into_iter().map(|(_, tile)| tile).collect()
    }

    /// The time to a prize, less a bonus for how much it is wanted.
    fn price(&self, tile: Tile, time: Millis, is_in_danger: bool) -> Option<i64> {
        let bonus = match self.board.level.at(tile) {
            _ if self.prey.contains(&tile) && time + 2 * FRIGHT_ENDING < self.fright_left => 1500,
            _ if self.board.fruit.is_some() && tile == self.board.start => 1000,
            Square::Pellet if is_in_danger && self.fright_left == 0 => 800,
            Square::Pellet => -1500,
            _ if self.is_wanted(tile) => 0,
            _ => return None,
        };
        // Near ties go by the seed, so that each seed is a different game.
        let whim = FixedHasher.hash_one((self.seed, tile)) % 120;
        Some(i64::from(time) - bonus + whim as i64)
    }

    fn is_wanted(&self, tile: Tile) -> bool {
        self.board.level.at(tile).is_food()
            || (self.board.dots_left == 0 && self.board.goal == Some(tile))
    }

    /// The closest wanted tile as the crow flies, looking in ever larger squares round the hero.
    fn nearest_wanted(&self) -> Option<Tile> {
        let (hero, size) = (self.hero.tile(), self.grid.size());
        if self.board.dots_left == 0 {
            return self.board.goal;
        }
        let radii = (5..)
            .map(|power| 1 << power)
            .take_while(|&radius| radius < 64 * size.width().max(size.height()));
        radii.into_iter().find_map(|radius: i32| {
            let first = size.clamp(Tile::new(hero.x - radius, hero.y - radius));
            let last = size.clamp(Tile::new(hero.x + radius, hero.y + radius));
            (first.y..=last.y)
                .flat_map(|y| (first.x..=last.x).map(move |x| Tile::new(x, y)))
                .filter(|&tile| self.is_wanted(tile) && self.grid.regions().connected(tile, hero))
                .min_by_key(|tile| tile.distance_squared(hero))
        })
    }

    fn has_getaway(&self, reach: &Outlook, prize: Tile) -> bool {
        let Some(time) = reach.time(prize) else {
            return false;
        };
        let is_refuge = |tile| self.board.level.at(tile) == Square::Pellet;
        let wins = self.board.dots_left <= 1
            && self.is_wanted(prize)
            && self.board.goal.is_none_or(|goal| goal == prize);
        if wins || self.threat.time(prize).is_none() {
            return true;
        }
        let onward = self.safe_spread(vec![(prize, time)], time + GETAWAY);
        onward
            .order
            .iter()
            .any(|&tile| is_refuge(tile) || onward.time(tile) >= Some(time + GETAWAY))
    }

    /// A pellet if one can be reached, or else the tile that the ghosts would get to last.
    fn refuge(&self, reach: &Outlook) -> Option<Tile> {
        let pellet = reach
            .order
            .iter()
            .find(|&&tile| self.board.level.at(tile) == Square::Pellet);
        let last_to_fall = || {
            reach.order.iter().max_by_key(|&&tile| {
                let is_open_ended = reach.time(tile) >= Some(HORIZON);
                (is_open_ended, self.threat.time(tile).unwrap_or(Millis::MAX))
            })
        };
        pellet.or_else(last_to_fall).copied()
    }
}
