// Starts the wasm, unless obstacles.js has said why it cannot run, and keeps it for offline play.

const screen = /** @type {HTMLElement} */ (document.getElementById("boot"));

async function startGame() {
  // Trunk writes the hashed file names on this element.
  const files = /** @type {HTMLElement} */ (document.querySelector("[data-wasm]"));
  const { js = "", wasm } = files.dataset;
  try {
    const { default: init } = await import(js);
    await init({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    screen.dataset.state = "failed";
  }
}

async function keepForOfflinePlay() {
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Missing over plain http, and refused in a sandbox or where storage is blocked.
  }
}

if (screen.dataset.state === "loading") startGame().then(keepForOfflinePlay);

export {};
