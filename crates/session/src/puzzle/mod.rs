//! What a puzzle has beside its game: a history, and the solver's answers.

mod history;

use snake_core::{Challenge, Direction, Finding, Game, Playback};

pub(crate) use history::{Action, History};

use crate::host::Host;
use crate::search::Search;

/// What a hint says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// With how far the search has come, in percent.
    Thinking(u8),
    Move(Direction),
    /// There is no win from here, but there was this many moves ago.
    Undo(usize),
    NoSolution,
    TooLarge,
}

/// How a puzzle stands, for the page to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_stuck: bool,
    pub advice: Option<Advice>,
    /// The move that has just been refused, with a number that tells it from the one before.
    pub bump: Option<(Direction, u32)>,
}

pub(crate) struct Puzzle {
    challenge: Challenge,
    pub history: History,
    /// The fewest moves of a puzzle that came without them, once they are found.
    pub par: Option<u32>,
    par_search: Option<Search>,
    /// With the number of moves back that it searches from.
    hint_search: Option<(Search, usize)>,
    advice: Option<Advice>,
    bump: Option<(Direction, u32)>,
}

impl Puzzle {
    pub fn of(game: &Game) -> Option<Self> {
        let challenge = game.challenge().filter(|_| game.rules().is_puzzle())?;
        Some(Self {
            challenge: challenge.clone(),
            history: History::default(),
            par: None,
            par_search: None,
            hint_search: None,
            advice: None,
            bump: None,
        })
    }

    pub fn standing(&self, game: &Game) -> Standing {
        let thinking = (self.hint_search.as_ref()).map(|(it, _)| Advice::Thinking(it.percent()));
        Standing {
            can_undo: self.history.can_undo(),
            can_redo: self.history.to_redo().is_some(),
            is_stuck: game.outcome().is_none() && game.ways_out(0).next().is_none(),
            advice: thinking.or(self.advice),
            bump: self.bump,
        }
    }

    pub fn note(&mut self, action: Action) {
        self.history.push(action);
        self.forget_hint();
    }

    pub fn note_bump(&mut self, way: Direction) {
        self.bump = Some((way, self.bump.map_or(0, |(_, count)| count.wrapping_add(1))));
    }

    /// A hint to undo counts down.
    pub fn undo(&mut self) {
        self.history.undo();
        if let Some(Advice::Undo(moves @ 2..)) = self.forget_hint() {
            self.advice = Some(Advice::Undo(moves - 1));
        }
    }

    pub fn find_par(&mut self, now: f64) {
        self.par_search = Some(Search::new(&self.challenge.deal(), now));
    }

    /// Asking again while it thinks cancels.
    pub fn ask(&mut self, game: &Game, host: &dyn Host) {
        if self.hint_search.take().is_none() {
            self.hint_search = Some((Search::new(game, host.steady_ms()), 0));
            self.think(host);
        }
    }

    pub fn wake_at(&self) -> Option<f64> {
        let hint_search = self.hint_search.as_ref().map(|(it, _)| it);
        Some(hint_search.or(self.par_search.as_ref())?.wake_at)
    }

    /// Searches for one slice: for a hint if one is wanted, and otherwise for the par.
    pub fn think(&mut self, host: &dyn Host) {
        if let Some((search, _)) = &mut self.hint_search {
            if let Some(finding) = search.slice(host) {
                self.advise(finding);
            }
        } else if let Some(finding) = self.par_search.as_mut().and_then(|it| it.slice(host)) {
            self.par_search = None;
            if let Finding::Win(moves) = finding {
                self.par = Some(moves.len() as u32);
            }
        }
    }

    /// With no win from where it looked, the search goes one more move back.
    fn advise(&mut self, finding: Finding) {
        let Some((mut search, back)) = self.hint_search.take() else {
            return;
        };
        let moves = self.history.moves();
        self.advice = match finding {
            Finding::Win(win) if back == 0 => win.first().copied().map(Advice::Move),
            Finding::Win(_) => Some(Advice::Undo(back)),
            Finding::NoWin if back < moves.len() => {
                let earlier = self.challenge.play(&moves[..moves.len() - back - 1]);
                search.solver.retry_from(Playback::new(earlier).last());
                self.hint_search = Some((search, back + 1));
                None
            }
            Finding::NoWin => Some(Advice::NoSolution),
            _ => Some(Advice::TooLarge),
        };
        self.history.hinted |= matches!(self.advice, Some(Advice::Move(_) | Advice::Undo(_)));
    }

    fn forget_hint(&mut self) -> Option<Advice> {
        (self.hint_search, self.bump) = (None, None);
        self.advice.take()
    }
}
