//! Each signal here mirrors the [`Session`] method of its name, which says what it holds.

use std::sync::Arc;

use leptos::prelude::*;
use snake_core::{Cell, Playback, Replay};
use snake_protocol::RoomCode;
use snake_session::editor::{DraftEditor, Solvability};
use snake_session::feedback::Notice;
use snake_session::input::InputDevice;
use snake_session::modes::{GameTitle, UnfinishedGame};
use snake_session::narration::Announcement;
use snake_session::net::RoomInfo;
use snake_session::play::{AutoPlayKind, Challenger, GameSummary, Phase, RuleTip, SplitTime};
use snake_session::route::{Dialog, LaunchOptions, Route};
use snake_session::screens::{PuzzleStatus, RoomView};
use snake_session::session::{Session, SwitchScan};
use snake_session::settings::{
    BoardView, GameSetup, Language, PartyPlayer, PlayerName, Seating, Settings, SteeringStyle,
};
use snake_session::store::{Draft, Records};

use super::board::BoardContext;
use super::browser_platform::BrowserPlatform;
use super::language::{follow_language, provide_text};
use super::mirror::Mirror;
use super::session_handle::SessionHandle;
use crate::app_signal::AppSignal;
use crate::platform::storage::StorageArea;
use crate::platform::{device, languages};
use crate::text::use_text;

/// Which screen, dialog and notices show.
#[derive(Clone, Copy)]
pub struct ScreenContext {
    pub phase: AppSignal<Phase>,
    pub countdown: AppSignal<Option<u8>>,
    pub summary: AppSignal<Option<GameSummary>>,
    pub dialog: AppSignal<Option<Dialog>>,
    pub shared_result: AppSignal<Option<Arc<Playback>>>,
    pub route: AppSignal<Route>,
    pub notices: AppSignal<Vec<Notice>>,
}

/// What the game on the board is, and what there is to beat in it.
#[derive(Clone, Copy)]
pub struct GameContext {
    pub title: AppSignal<GameTitle>,
    pub best: AppSignal<u32>,
    /// The best time for the sprint being played.
    pub best_ms: AppSignal<Option<u32>>,
    pub par: AppSignal<Option<u32>>,
    pub splits: AppSignal<Vec<SplitTime>>,
    pub lead: AppSignal<Option<i64>>,
    pub challenger: AppSignal<Option<Challenger>>,
    pub rule_tips: AppSignal<Vec<RuleTip>>,
    pub puzzle: AppSignal<Option<PuzzleStatus>>,
    pub can_reset: AppSignal<bool>,
    pub sets_no_record: AppSignal<bool>,
}

/// A game that is watched: a replay, or the computer playing.
#[derive(Clone, Copy)]
pub struct PlaybackContext {
    pub watching: AppSignal<Option<AutoPlayKind>>,
    pub leads_to_a_try: AppSignal<bool>,
    /// The name of the player whose run the replay is. It may be empty.
    pub player_name: AppSignal<String>,
    pub speed: AppSignal<u16>,
    pub shows_path: AppSignal<bool>,
    pub playing_ahead: AppSignal<Option<(usize, usize)>>,
}

/// What the player has chosen.
#[derive(Clone, Copy)]
pub struct SettingsContext {
    pub settings: AppSignal<Arc<Settings>>,
    pub setup: AppSignal<GameSetup>,
    pub language: AppSignal<Language>,
    pub view: AppSignal<BoardView>,
    pub steering: AppSignal<SteeringStyle>,
    pub launch: AppSignal<LaunchOptions>,
}

/// The player's records and unfinished games.
#[derive(Clone, Copy)]
pub struct RecordsContext {
    pub records: AppSignal<Arc<Records>>,
    pub offers: AppSignal<Vec<UnfinishedGame>>,
    pub shown_day: AppSignal<Option<u32>>,
    pub wants_daily_puzzles: AppSignal<bool>,
}

/// What serves a player without sight, or with one switch.
#[derive(Clone, Copy)]
pub struct AssistContext {
    pub announcement: AppSignal<Option<Announcement>>,
    pub reading_cursor: AppSignal<Option<Cell>>,
    pub switch_scan: AppSignal<SwitchScan>,
}

/// The editor of challenges and puzzles.
#[derive(Clone, Copy)]
pub struct EditorContext {
    pub editor: AppSignal<Option<Arc<DraftEditor>>>,
    pub solvability: AppSignal<Option<Solvability>>,
    pub drafts: AppSignal<Arc<Vec<Draft>>>,
}

/// The players and devices at this screen, phones included.
#[derive(Clone, Copy)]
pub struct PlayersContext {
    pub players: AppSignal<Vec<PartyPlayer>>,
    pub devices: AppSignal<Vec<InputDevice>>,
    pub missing: AppSignal<Vec<InputDevice>>,
    pub seating: AppSignal<Seating>,
    pub pads: AppSignal<Option<RoomInfo>>,
    pub is_inviting_pads: AppSignal<bool>,
    phone_names: AppSignal<[PlayerName; 4]>,
}

/// The online room.
#[derive(Clone, Copy)]
pub struct RoomContext {
    pub room_view: AppSignal<Option<RoomView>>,
    pub room_left: AppSignal<Option<RoomCode>>,
    pub round_trip_ms: AppSignal<Option<u32>>,
}

pub fn use_screen() -> ScreenContext {
    expect_context()
}

pub fn use_game() -> GameContext {
    expect_context()
}

pub fn use_playback() -> PlaybackContext {
    expect_context()
}

pub fn use_settings() -> SettingsContext {
    expect_context()
}

pub fn use_records() -> RecordsContext {
    expect_context()
}

pub fn use_assist() -> AssistContext {
    expect_context()
}

pub fn use_editor() -> EditorContext {
    expect_context()
}

pub fn use_players() -> PlayersContext {
    expect_context()
}

pub fn use_room() -> RoomContext {
    expect_context()
}

impl PlaybackContext {
    pub fn is_replay(self) -> bool {
        matches!(self.watching.get(), Some(AutoPlayKind::Replay(_)))
    }
}

impl PlayersContext {
    pub fn name_of(self, device: InputDevice) -> PlayerName {
        match device {
            InputDevice::Phone(seat) => self.phone_names.get()[usize::from(seat) % 4].clone(),
            _ => PlayerName::Device(device),
        }
    }
}

/// Opens the session, and provides every context that leads to it.
pub fn provide_session(parameters: &[(String, String)]) {
    let text = provide_text();
    let session = Session::open(
        BrowserPlatform { text: use_text() },
        StorageArea::Local,
        parameters,
        device::window_size(),
    );
    let mut mirror = Mirror::new(session);
    provide_context(BoardContext::mirrored(&mut mirror));
    provide_context(ScreenContext {
        phase: mirror.of(Session::phase),
        countdown: mirror.of(Session::countdown),
        summary: mirror.of(|session| session.summary().cloned()),
        dialog: mirror.of(Session::dialog),
        shared_result: mirror.of(|session| session.shared_result().cloned()),
        route: mirror.of(Session::route),
        notices: mirror.of(|session| session.notices().to_vec()),
    });
    provide_context(GameContext {
        title: mirror.of(Session::title),
        best: mirror.of(Session::best),
        best_ms: mirror.of(Session::best_ms),
        par: mirror.of(|session| session.run().par),
        splits: mirror.of(|session| session.run().splits()),
        lead: mirror.of(|session| session.run().lead()),
        challenger: mirror.of(|session| session.run().challenger()),
        rule_tips: mirror.of(|session| session.run().rule_tips.clone()),
        puzzle: mirror.of(Session::puzzle),
        can_reset: mirror.of(|session| session.run().can_reset()),
        sets_no_record: mirror.of(Session::sets_no_record),
    });
    provide_context(PlaybackContext {
        watching: mirror.of(|session| session.run().watching()),
        leads_to_a_try: mirror.of(Session::leads_to_a_try),
        player_name: mirror.of(|session| session.run().script().map_or("", Replay::name).into()),
        speed: mirror.of(Session::speed),
        shows_path: mirror.of(Session::shows_path),
        playing_ahead: mirror.of(|session| session.run().playing_ahead()),
    });
    provide_context(SettingsContext {
        settings: mirror.of(|session| session.settings().clone()),
        setup: mirror.of(Session::setup),
        language: mirror.of(|session| {
            session
                .settings()
                .language
                .unwrap_or_else(languages::preferred)
        }),
        view: mirror.of(Session::view),
        steering: mirror.of(|session| session.settings().steering),
        launch: mirror.of(Session::launch),
    });
    provide_context(RecordsContext {
        records: mirror.of(|session| session.records().clone()),
        offers: mirror.of(|session| session.offers().to_vec()),
        shown_day: mirror.of(Session::shown_day),
        wants_daily_puzzles: mirror.of(Session::wants_daily_puzzles),
    });
    provide_context(AssistContext {
        announcement: mirror.of(|session| session.announcement().cloned()),
        reading_cursor: mirror.of(Session::reading_cursor),
        switch_scan: mirror.of(|session| session.switch_scan().clone()),
    });
    provide_context(EditorContext {
        editor: mirror.of(|session| session.editor().cloned()),
        solvability: mirror.of(Session::solvability),
        drafts: mirror.of(|session| session.drafts().cloned().unwrap_or_default()),
    });
    provide_context(PlayersContext {
        players: mirror.of(Session::players),
        devices: mirror.of(|session| session.devices().to_vec()),
        missing: mirror.of(Session::missing),
        seating: mirror.of(Session::seating),
        pads: mirror.of(Session::pads),
        is_inviting_pads: mirror.of(Session::is_inviting_pads),

        phone_names: mirror
            .of(|session| [0, 1, 2, 3].map(|seat| session.name_of(InputDevice::Phone(seat)))),
    });
    provide_context(RoomContext {
        room_view: mirror.of(Session::room_view),
        room_left: mirror.of(Session::room_left),
        round_trip_ms: mirror.of(Session::round_trip_ms),
    });
    provide_context(SessionHandle::new(mirror));
    follow_language(text);
}
