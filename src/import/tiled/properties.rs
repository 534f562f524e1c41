//! The custom properties that say what something is.

use std::num::NonZeroU8;

use super::element::Element;
use crate::import::drawing::model::tidy;
use crate::import::drawing::words::{self, Meaning};
use crate::level::Square;
use crate::level::diagnostic::quoted;

/// What a property that makes something solid is called, in lower case and with no `is_`.
const BLOCKING: &str = "collides collide collision collisions collidable collider gecollide solid \
                        blocked blocking blocks block wall obstacle impassable unwalkable";
const OPEN: &str = "walkable passable";
const COST: &str = "cost movecost movementcost walkcost pathcost";
/// Before tiles had classes, a property stood in for one.
const CLASS: &str = "type class kind terrain";

#[derive(Clone, Copy, Default)]
pub(super) struct Properties {
    /// `None` if no property says either way.
    pub is_solid: Option<bool>,
    cost: Option<NonZeroU8>,
    class: Option<Meaning>,
}

/// The first property that seemed meant for us but cannot be used, as `name = value`.
pub(super) type Unusable = Option<String>;

impl Properties {
    /// Those of `owner`, on top of what it inherits from a template or a tileset.
    pub(super) fn read(owner: &Element, inherited: Self, unusable: &mut Unusable) -> Self {
        let mut own = Self::default();
        for list in owner.children("properties") {
            let listed = list.children("property");
            let listed = listed.map(|each| (each.word("name"), each.attribute("value")));
            let old_json = list.attributes.iter();
            let old_json = old_json.map(|each| (&*each.name, Some(&*each.value)));
            for (name, value) in listed.chain(old_json) {
                if let Some(value) = value
                    && own.add(tidy(name), tidy(value)).is_none()
                {
                    unusable.get_or_insert_with(|| quoted(&format!("{name} = {value}")));
                }
            }
        }
        Self {
            is_solid: own.is_solid.or(inherited.is_solid),
            cost: own.cost.or(inherited.cost),
            class: own.class.or(inherited.class),
        }
    }

    /// `None` if the name is known and the value is not.
    fn add(&mut self, name: &str, value: &str) -> Option<()> {
        let mut parts = words::split(name);
        parts.retain(|part| part != "is" && part != "has");
        let key = parts.concat();
        let is_in = |list: &str| list.split(' ').any(|known| known == key);
        if is_in(BLOCKING) || is_in(OPEN) {
            let blocks = truth(value)? == is_in(BLOCKING);
            // Where two disagree, the wall stands.
            self.is_solid = Some(blocks || self.is_solid == Some(true));
        } else if is_in(COST) {
            let cost: f64 = value.parse().ok()?;
            if cost.fract() != 0.0 || !(1.0..=255.0).contains(&cost) {
                return None;
            }
            self.cost = NonZeroU8::new(cost as u8);
        } else if is_in(CLASS) {
            self.class = Meaning::of(value);
        } else if words::mentions(name, "collide") && truth(value) == Some(true) {
            // Such as `ge_collide_left`. A tile here is solid on every side or on none.
            return None;
        } else if parts.len() == 1 && truth(value) == Some(true) {
            // Such as `exit` or `isWater`. With more words it is a trait, like `hurtsPlayer`.
            self.class = Meaning::of(&key).or(self.class);
        }
        Some(())
    }

    /// What something with these properties and `names` is. Being solid comes before all else.
    pub(super) fn meaning(self, names: &[&str]) -> Option<Meaning> {
        if self.is_solid == Some(true) {
            return Some(Meaning::usual(Square::Wall));
        }
        let named = self.named(names);
        match (named, self.cost) {
            // What a coin costs is its price.
            (Some(it), _) if it.square == Square::Wall || words::is_piece(it.square) => named,
            (_, Some(cost)) => Some(Meaning::usual(Square::costing(cost.get()))),
            (_, None) => named,
        }
    }

    /// What `names` say, or else a property that stands for a class.
    pub(super) fn named(self, names: &[&str]) -> Option<Meaning> {
        Meaning::of_any(names).or(self.class)
    }
}

/// A property is text unless its author picks another type, and many do not. Some engines only
/// ask whether it is there, so their users leave it blank.
fn truth(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "true" | "1" | "yes" | "" => Some(true),
        "false" | "0" | "no" | "none" => Some(false),
        _ => None,
    }
}
