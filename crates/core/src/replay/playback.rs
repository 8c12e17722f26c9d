use super::Replay;
use crate::{Event, Game};

/// A seek replays fewer steps than this, and the longest replay keeps 250 copies of the board.
const KEYFRAME_STEPS: u32 = 2000;

/// A replay that has been played through once, so that any step of it is at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    replay: Replay,
    keyframes: Vec<Game>,
    last: Game,
    duration_ms: u32,
}

impl Playback {
    /// Plays `replay` through. If it claims more steps than its game has, it is cut to the truth.
    pub fn new(mut replay: Replay) -> Self {
        let mut game = replay.deal();
        let mut keyframes = vec![game.clone()];
        let mut duration_ms = 0_u32;
        loop {
            let step_ms = game.rules().pace().step_ms(game.level());
            if !replay.advance(&mut game).contains(&Event::Moved) {
                break;
            }
            duration_ms = duration_ms.saturating_add(step_ms.into());
            if game.steps().is_multiple_of(KEYFRAME_STEPS) {
                keyframes.push(game.clone());
            }
        }
        replay.cut_to(game.steps());
        Self {
            replay,
            keyframes,
            last: game,
            duration_ms,
        }
    }

    /// The replay that is being played.
    pub const fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The game after its last step.
    pub const fn last(&self) -> &Game {
        &self.last
    }

    /// How long the game takes at the pace of its rules.
    pub const fn duration_ms(&self) -> u32 {
        self.duration_ms
    }

    /// The game after `step` steps, or after its last.
    pub fn at(&self, step: u32) -> Game {
        let step = step.min(self.replay.steps());
        let mut game = self.keyframes[(step / KEYFRAME_STEPS) as usize].clone();
        for _ in game.steps()..step {
            self.replay.advance(&mut game);
        }
        game
    }
}
