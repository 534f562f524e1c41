//! A fifth personality, added from outside:
//! `cargo run --example fifth_ghost --no-default-features --features ecs`

use bevy::prelude::*;
use ghostgrid::grid::Tile;
use ghostgrid::level::{LevelError, Origin};
use ghostgrid::rules::{CustomMind, GameSetup, Ghost, HeroOrder, Sighting, Simulation};

/// The mimic aims at the hero's mirror image, so it is waiting when the hero crosses over.
fn mirror_image(seen: &Sighting, _own_tile: Tile) -> Tile {
    Tile::new(seen.size.width() - 1 - seen.hero.x, seen.hero.y)
}

fn main() -> Result<(), LevelError> {
    let level = Origin::named("classic".as_ref()).load()?.level;
    let mut game = Simulation::new(GameSetup {
        ghosts: Some(5),
        invincible: true,
        ..GameSetup::new(level)
    });
    let world = game.app.world_mut();
    let fifth = world
        .query::<(Entity, &Ghost)>()
        .iter(world)
        .find(|(_, ghost)| ghost.number() == 4)
        .map(|(entity, _)| entity);
    world
        .entity_mut(fifth.expect("five were asked for"))
        .insert(CustomMind {
            chase_target: mirror_image,
        });

    game.order(HeroOrder::GoTo(Tile::new(4, 7)));
    for second in 1..=12 {
        game.run(60);
        let (mimic, walker) = game.ghosts()[4];
        let aim = mimic
            .target()
            .map_or("nothing".into(), |tile| tile.to_string());
        println!(
            "{second:>2} s: hero on {}; mimic on {}, in {}, aiming at {aim}",
            game.hero().tile(),
            walker.tile(),
            mimic.mode()
        );
    }
    Ok(())
}
