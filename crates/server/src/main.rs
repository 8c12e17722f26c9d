//! The `snake-server` command.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use snake_server::{Options, Server};

// One thread relays thousands of rooms, and more would only spend time waking one another.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .init();
    match serve(options).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("snake-server: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(options: Options) -> io::Result<()> {
    // The usual allowance of 1,024 open files is far below the connection limit.
    rlimit::increase_nofile_limit(u64::MAX)?;
    // Listen for signals before saying that the server is up, so that none is missed.
    let stop = stop_signal()?;
    let server = Server::bind(options)?;
    io::stdout().write_all(banner(&server).as_bytes())?;
    server.run(stop).await;
    Ok(())
}

fn banner(server: &Server) -> String {
    let mut banner = format!("Snake is at http://127.0.0.1:{}\n", server.port());
    for address in server.phone_addresses() {
        banner += &format!("Phones can reach {address}\n");
    }
    if let Some(port) = server.open_port() {
        banner += &format!("Simple clients can connect to port {port}\n");
    }
    banner
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
