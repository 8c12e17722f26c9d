use wasm_bindgen::prelude::*;
use web_sys::{CloseEvent, Event, MessageEvent, WebSocket};

pub enum SocketEvent {
    Opened,
    Message(String),
    Closed(u16),
}

/// A text WebSocket. Dropping it closes it, and its listener hears nothing more.
pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    pub fn dial(url: &str, listener: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let socket = WebSocket::new(url).ok()?;
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            listener(match event.type_().as_str() {
                "open" => SocketEvent::Opened,
                "close" => SocketEvent::Closed(event.unchecked_ref::<CloseEvent>().code()),
                _ => SocketEvent::Message(
                    event
                        .unchecked_ref::<MessageEvent>()
                        .data()
                        .as_string()
                        .unwrap_or_default(),
                ),
            });
        });
        set_listener(&socket, Some(listener.as_ref().unchecked_ref()));
        Some(Self {
            socket,
            _listener: listener,
        })
    }

    /// Says whether the socket was open. Nothing is kept to be sent later.
    pub fn send(&self, text: &str) -> bool {
        self.socket.ready_state() == WebSocket::OPEN && self.socket.send_with_str(text).is_ok()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        set_listener(&self.socket, None);
        _ = self.socket.close();
    }
}

fn set_listener(socket: &WebSocket, listener: Option<&js_sys::Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}
