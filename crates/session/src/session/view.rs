//! What can be read of a session.

use std::sync::Arc;

use snake_core::{Cell, Playback};
use snake_protocol::RoomCode;

use super::Session;
use crate::editor::{DraftEditor, Solvability};
use crate::feedback::{LatestEvents, Notice};
use crate::input::InputDevice;
use crate::modes::{GameMode, GameTitle, SoloMode, UnfinishedGame};
use crate::narration::Announcement;
use crate::net::RoomInfo;
use crate::play::{GameSummary, Phase, PlayState, Run};
use crate::route::{Dialog, LaunchOptions, Route};
use crate::screens::{PuzzleStatus, RoomView, Screen};
use crate::settings::{BoardView, GameSetup, PartyPlayer, PlayerName, Seating, Settings};
use crate::store::{Draft, Records, RunRecord};

// Where the player is
impl Session {
    pub fn phase(&self) -> Phase {
        self.state().map_or(Phase::Menu, PlayState::phase)
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.screen.dialog()
    }

    pub fn route(&self) -> Route {
        let route = self.screen.route();
        Route {
            link: route.link.or_else(|| self.shared.refused_link.clone()),
            overruled: self.shared.choices.overruled.clone(),
            ..route
        }
    }

    /// A friend's result, which shows in place of the menu.
    pub fn shared_result(&self) -> Option<&Arc<Playback>> {
        match &self.screen {
            Screen::SharedResult(shared_result) => Some(&shared_result.playback),
            _ => None,
        }
    }

    /// Whether the page should fetch the daily puzzles.
    pub fn wants_daily_puzzles(&self) -> bool {
        matches!(&self.screen, Screen::Menu(menu) if menu.awaited_puzzle.is_some())
    }

    pub fn notices(&self) -> &[Notice] {
        self.shared.notices.showing()
    }
}

// The game
impl Session {
    /// The game on the board.
    pub fn run(&self) -> &Run {
        match (&self.screen, self.screen.game()) {
            (_, Some((run, _))) => run,
            (Screen::SharedResult(shared_result), _) => &shared_result.backdrop,
            _ => &self.preview,
        }
    }

    pub fn latest(&self) -> &LatestEvents {
        &self.latest
    }

    pub fn title(&self) -> GameTitle {
        self.mode().title(self.run().game())
    }

    /// How the puzzle stands, if one is being played.
    pub fn puzzle(&self) -> Option<PuzzleStatus> {
        match &self.screen {
            Screen::Puzzle(puzzle) => Some(puzzle.status()),
            _ => None,
        }
    }

    /// Whether the snake takes one step for each press: in a puzzle, or in Relaxed if that is chosen.
    pub fn waits_for_each_move(&self) -> bool {
        match &self.screen {
            Screen::Play(play) => play.is_step_by_step(&self.shared),
            screen => matches!(screen, Screen::Puzzle(_)),
        }
    }

    /// Whether the game is described to a screen reader, as a puzzle and Relaxed are.
    pub fn is_narrated(&self) -> bool {
        match &self.screen {
            Screen::Play(play) => play.is_relaxed(),
            screen => matches!(screen, Screen::Puzzle(_)),
        }
    }

    /// What was last said about the game, if it is one that is described.
    pub fn announcement(&self) -> Option<&Announcement> {
        self.is_narrated()
            .then_some(&self.shared.narrator.announcement)
    }

    pub fn reading_cursor(&self) -> Option<Cell> {
        self.shared.narrator.cursor
    }

    pub fn countdown(&self) -> Option<u8> {
        match self.state()? {
            PlayState::Countdown(count) => Some(*count),
            _ => None,
        }
    }

    pub fn summary(&self) -> Option<&GameSummary> {
        match self.state()? {
            PlayState::Finished(summary) => Some(summary),
            _ => None,
        }
    }

    /// The score to beat in this game.
    pub fn best(&self) -> u32 {
        self.best_run().map_or(0, |best| best.score)
    }

    /// The time to beat in this sprint.
    pub fn best_ms(&self) -> Option<u32> {
        Some(
            self.best_run()
                .filter(|_| self.run().is_sprint())?
                .duration_ms,
        )
    }

    /// Whether somebody who plays alone should be told that this game sets no record.
    pub fn sets_no_record(&self) -> bool {
        let game = self.screen.active_game();
        game.is_some_and(|game| {
            !game.run.rules().is_party() && !game.run.is_ranked && !game.is_test()
        })
    }

    /// Whether this is a replay that leads on to the player's own try at the same game.
    pub fn leads_to_a_try(&self) -> bool {
        matches!(&self.screen, Screen::Replay(replay) if replay.leads_to_a_try())
    }

    pub fn speed(&self) -> u16 {
        match &self.screen {
            Screen::Play(play) => play.speed,
            Screen::Replay(replay) => replay.speed,
            _ => 1,
        }
    }

    pub fn shows_path(&self) -> bool {
        self.shared.choices.shows_path
    }

    /// The computer's path, if it is to be shown.
    pub fn path(&self) -> Vec<Cell> {
        match self.shows_path() {
            true => self.run().path(),
            false => Vec::new(),
        }
    }

    fn best_run(&self) -> Option<&RunRecord> {
        self.records().best(self.mode().ranking(self.run()))
    }

    fn state(&self) -> Option<&PlayState> {
        self.screen.game().map(|(_, state)| state)
    }

    fn mode(&self) -> &dyn GameMode {
        self.screen
            .active_game()
            .map_or(&SoloMode, |game| &*game.mode)
    }
}

// What is chosen and kept
impl Session {
    /// The stored settings, with the address's choices on top.
    pub fn settings(&self) -> &Arc<Settings> {
        self.shared.store.settings()
    }

    /// The choices from which Start, or on a result Restart, deals.
    pub fn setup(&self) -> GameSetup {
        let continued = self
            .screen
            .play_screen()
            .and_then(|play_screen| play_screen.continued_setup);
        continued.unwrap_or(self.settings().setup)
    }

    /// The date whose daily the records show, unless that is today.
    pub fn shown_day(&self) -> Option<u32> {
        self.shared.choices.shown_day
    }

    pub fn launch(&self) -> LaunchOptions {
        self.shared.choices.launch
    }

    pub fn view(&self) -> BoardView {
        match self.is_cube() {
            true => self.shared.choices.cube_view,
            false => self.settings().view,
        }
    }

    pub fn records(&self) -> &Arc<Records> {
        self.shared.store.records()
    }

    /// The unfinished games, while the menu shows.
    pub fn offers(&self) -> &[UnfinishedGame] {
        self.shared.saves.offers()
    }

    /// The room that the menu offers the way back to.
    pub fn room_left(&self) -> Option<RoomCode> {
        let is_menu = matches!(self.screen, Screen::Menu(_));
        is_menu.then(|| self.shared.store.room_to_return_to(self.shared.unix_ms()))?
    }

    pub fn editor(&self) -> Option<&Arc<DraftEditor>> {
        Some(&self.screen.editor_screen()?.editor)
    }

    /// Whether the open draft can be solved, if it is a puzzle.
    pub fn solvability(&self) -> Option<Solvability> {
        self.screen.editor_screen()?.solvability_check.solvability()
    }

    /// All drafts, the latest first, while the editor is open.
    pub fn drafts(&self) -> Option<&Arc<Vec<Draft>>> {
        Some(&self.screen.editor_screen()?.drafts)
    }
}

// Who is there
impl Session {
    /// The phones and gamepads that are connected.
    pub fn devices(&self) -> &[InputDevice] {
        self.shared.devices.connected()
    }

    pub fn name_of(&self, device: InputDevice) -> PlayerName {
        self.shared.pads.name_of(device)
    }

    /// The party's seats as chosen: an open seat goes to whichever device is free when the match
    /// begins.
    pub fn seating(&self) -> Seating {
        self.shared.choices.seating()
    }

    /// The snake that `device` steers or, while a party is being set up, will get.
    pub fn snake_of(&self, device: InputDevice) -> Option<usize> {
        self.screen.snake_of(device, &self.shared)
    }

    /// The devices that are away, and without which a party's round does not go on.
    pub fn missing(&self) -> Vec<InputDevice> {
        let play_screen = self.screen.play_screen();
        play_screen.map_or_else(Vec::new, |screen| screen.missing(&self.shared))
    }

    /// Who plays each snake of a party. Empty outside a party.
    pub fn players(&self) -> Vec<PartyPlayer> {
        match &self.screen {
            Screen::Play(play) => play.game.players(&self.shared),
            Screen::Replay(replay) => replay.players(&self.shared),
            Screen::Room(room) if room.round().is_some() => room.players(),
            _ => Vec::new(),
        }
    }

    /// This screen's phones, once any have been invited.
    pub fn pads(&self) -> Option<RoomInfo> {
        self.shared.pads.info()
    }

    pub fn is_inviting_pads(&self) -> bool {
        self.shared.pads.is_inviting
    }

    /// The room on a server that the page is in.
    pub fn room_view(&self) -> Option<RoomView> {
        match &self.screen {
            Screen::Room(room) => Some(room.room_view()),
            _ => None,
        }
    }

    /// The time to the room's server and back, during a round.
    pub fn round_trip_ms(&self) -> Option<u32> {
        match &self.screen {
            Screen::Room(room) => room.round().map(|_| room.client.round_trip_ms()),
            _ => None,
        }
    }
}
