//! The best that has been done on each level.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Difficulty, Stage};

/// A key with no stage in it means stage 1, except for these levels, which it means at their place
/// in this list. They are the campaign as it stood when keys had no stages, so this never changes.
const FIRST_CAMPAIGN: [u64; 12] = [
    0x6afa_5fed_e92c_a941, // first-steps
    0x48d9_3584_788a_750d, // classic
    0xb2a9_1a62_f384_84bf, // garden
    0x63bd_ec70_995e_4a1d, // tunnels
    0xcdfd_e435_df04_a121, // marsh
    0xce23_47e3_d23c_e531, // diagonals
    0xe1a8_f382_77b3_d1e5, // dead-ends
    0x53ad_1584_7d4b_5297, // two-houses
    0x70bb_ddf8_32ba_5bba, // race
    0x669e_6448_b824_ae97, // sprawl
    0x1f73_0428_079b_b920, // crowd
    0xbe1c_301f_3401_5189, // horde
];

/// What a record is for. Only games that were alike in all of this are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Level {
        /// See [`Level::fingerprint`](crate::level::Level::fingerprint).
        fingerprint: u64,
        stage: Stage,
        difficulty: Difficulty,
    },
    /// A whole run of endless arenas.
    Endless(Difficulty),
}

impl Contest {
    fn key(self) -> String {
        match self {
            Self::Endless(difficulty) => key_without_stage(0, difficulty),
            Self::Level {
                fingerprint,
                stage,
                difficulty,
            } => {
                let key = key_without_stage(fingerprint, difficulty);
                if stage == implied_stage(fingerprint) {
                    key
                } else {
                    format!("{key}-stage-{}", stage.0)
                }
            }
        }
    }
}

fn key_without_stage(fingerprint: u64, difficulty: Difficulty) -> String {
    format!("{fingerprint:016x}-{}", difficulty.name())
}

fn implied_stage(fingerprint: u64) -> Stage {
    let position = FIRST_CAMPAIGN.iter().position(|&each| each == fingerprint);
    Stage(position.unwrap_or(0) as u32 + 1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub score: u32,
    /// The quickest win.
    pub ticks: Option<u32>,
}

impl Record {
    fn best_of(self, other: Self) -> Self {
        Self {
            score: self.score.max(other.score),
            ticks: self.ticks.into_iter().chain(other.ticks).min(),
        }
    }

    /// Whether it is better than `other` in either way.
    pub fn beats(self, other: Self) -> bool {
        other.best_of(self) != other
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records(BTreeMap<String, Record>);

impl Records {
    pub fn best(&self, contest: Contest) -> Option<Record> {
        self.0.get(&contest.key()).copied()
    }

    /// The highest score on a level, whatever its stage was.
    pub fn best_at_any_stage(&self, fingerprint: u64, difficulty: Difficulty) -> Option<u32> {
        let prefix = key_without_stage(fingerprint, difficulty);
        let from_prefix = self.0.range(prefix.clone()..);
        from_prefix
            .take_while(|(key, _)| key.starts_with(&prefix))
            .map(|(_, record)| record.score)
            .max()
    }

    pub fn enter(&mut self, contest: Contest, result: Record) {
        self.improve(contest.key(), result);
    }

    /// Takes in the records of another window.
    pub fn merge(&mut self, others: &Self) {
        for (key, &record) in &others.0 {
            self.improve(key.clone(), record);
        }
    }

    fn improve(&mut self, key: String, result: Record) {
        let record = self.0.entry(key).or_default();
        *record = record.best_of(result);
    }
}
