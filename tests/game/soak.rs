//! Random levels and random orders, with the laws of the game checked on every tick.

use bevy::prelude::*;
use ghostgrid::grid::{Direction, Doors, Grid};
use ghostgrid::level::Square::*;
use ghostgrid::level::{BUILT_IN, Brains, Origin};
use ghostgrid::nav::Walker;
use ghostgrid::rules::*;
use ghostgrid::search::Algorithm;
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::common::{Rng, random_level, random_tile, rng, seeded};
use crate::{built_in, run_until};

#[derive(Resource, Default)]
struct Tally(u32);

fn tally(mut events: MessageReader<GameEvent>, mut tally: ResMut<Tally>) {
    for event in events.read() {
        tally.0 += match *event {
            GameEvent::DotEaten(_) => 10,
            GameEvent::PelletEaten(_) => 50,
            GameEvent::GhostEaten { points, .. } | GameEvent::FruitEaten { points, .. } => points,
            _ => 0,
        };
    }
}

fn random_setup(rng: &mut Rng) -> GameSetup {
    let mut ground = vec![Floor; 12];
    ground.extend([Dot, Dot, Dot, Dot, Mud, Water, Door, Door]);
    let mut level = random_level(rng, 16, &ground);
    for square in [
        Pellet, Pellet, Pellet, AnyGhost, AnyGhost, AnyGhost, AnyGhost, AnyGhost,
    ] {
        let tile = random_tile(rng, level.size());
        if tile != level.start() {
            level.set(tile, square);
        }
    }
    GameSetup {
        seed: rng.random(),
        ghosts: rng.random_bool(0.2).then_some(50),
        difficulty: *Difficulty::ALL.choose(rng).unwrap(),
        stage: Stage(rng.random_range(1..24)),
        invincible: rng.random_bool(0.7),
        brains: *Brains::ALL.choose(rng).unwrap(),
        hero_method: (*Algorithm::ALL.choose(rng).unwrap()).into(),
        ..GameSetup::new(level)
    }
}

fn distance_moved(grid: &Grid, before: Vec2, walker: &Walker) -> f32 {
    let gap = (walker.position() - before).abs();
    let size = Vec2::new(grid.size().width() as f32, grid.size().height() as f32);
    if grid.wraps() {
        gap.min((size - gap).abs()).length()
    } else {
        gap.length()
    }
}

fn soak(seed: u64) {
    let rng = &mut rng(seed);
    let setup = random_setup(rng);
    let (grid, dots) = (
        setup.level.grid(),
        setup.level.tiles_where(|square| square.is_food()).count(),
    );
    let with_doors_open = grid.with_doors(Doors::Open);
    let mut game = Simulation::new(setup);
    game.app.init_resource::<Tally>().add_systems(Update, tally);
    let stride = game.game().rules.top_speed() / 60.0 + 0.001;
    for _ in 0..900 {
        if rng.random_bool(0.08) {
            let tile = random_tile(rng, grid.size());
            let run = HeroOrder::Run(*Direction::ALL.choose(rng).unwrap());
            let orders = [
                HeroOrder::GoTo(tile),
                HeroOrder::Track(tile),
                HeroOrder::AddStop(tile),
                run,
                HeroOrder::Halt,
            ];
            game.order(*orders.choose(rng).unwrap());
        }
        let (hero, lives) = (game.hero().position(), game.game().lives);
        let before: Vec<_> = game
            .ghosts()
            .iter()
            .map(|(ghost, w)| (ghost.mode(), w.position(), w.steps()))
            .collect();
        game.run(1);
        assert_eq!(game.game().score, game.app.world().resource::<Tally>().0);
        assert_eq!(game.board().dots_left + game.board().dots_eaten, dots);
        if game.game().outcome() != Outcome::Playing {
            break;
        }
        if game.game().lives < lives {
            continue;
        }
        assert!(
            grid.is_open(game.hero().tile()) && distance_moved(&grid, hero, game.hero()) <= stride
        );
        for ((ghost, walker), (mode, position, steps)) in game.ghosts().into_iter().zip(before) {
            let moved = distance_moved(&grid, position, walker);
            assert!(
                with_doors_open.is_open(walker.tile()) && moved <= stride,
                "{ghost:?} {walker:?}"
            );
            let is_roaming = |mode| {
                matches!(
                    mode,
                    GhostMode::Scatter | GhostMode::Chase | GhostMode::Frightened
                )
            };
            if is_roaming(mode) && is_roaming(ghost.mode()) && !grid.exits(walker.tile()).is_empty()
            {
                assert!(
                    moved > 0.0 || walker.steps() != steps,
                    "{ghost:?} stood still: {walker:?}"
                );
                assert!(
                    grid.is_open(walker.next_tile()),
                    "{ghost:?} went through a door"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_laws_hold_on_every_tick(seed: u64) {
        soak(seed);
    }

    #[test]
    fn an_invincible_autopilot_eats_all_that_it_can_reach(seed: u64) {
        let setup = GameSetup {
            autopilot: true,
            invincible: true,
            ghosts: None,
            ..random_setup(&mut rng(seed))
        };
        let (grid, start) = (setup.level.grid(), setup.level.start());
        let sealed_off = setup
            .level
            .tiles_where(|square| square.is_food())
            .filter(|&dot| !grid.regions().connected(dot, start))
            .count();
        run_until(&mut Simulation::new(setup), 30_000, |game| game.board().dots_left == sealed_off);
    }
}

#[test]
fn an_invincible_autopilot_wins_every_built_in_level() {
    for level in BUILT_IN {
        let stage = Stage::of(&Origin::BuiltIn(level));
        let setup = GameSetup {
            autopilot: true,
            invincible: true,
            stage,
            ..GameSetup::new(built_in(level))
        };
        run_until(&mut Simulation::new(setup), 20_000, |game| {
            game.game().outcome() == Outcome::Won
        });
    }
}

#[test]
fn the_autopilot_clears_the_classic_level_four_times_in_five() {
    let classic = Origin::named("classic".as_ref());
    let wins = (0..20).filter(|&seed| {
        let level = classic.load().unwrap().level;
        let mut game = Simulation::new(GameSetup {
            autopilot: true,
            seed,
            stage: Stage::of(&classic),
            ..GameSetup::new(level)
        });
        run_until(&mut game, 30_000, |game| {
            game.game().outcome() != Outcome::Playing
        });
        game.game().outcome() == Outcome::Won
    });
    assert!(wins.count() >= 16);
}
