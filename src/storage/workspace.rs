//! The two places where a map can be drawn.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Workspace {
    #[default]
    Editor,
    Lab,
}

impl Workspace {
    pub const ALL: [Self; 2] = [Self::Editor, Self::Lab];
}

impl fmt::Display for Workspace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Editor => "editor",
            Self::Lab => "lab",
        })
    }
}
