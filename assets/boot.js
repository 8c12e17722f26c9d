// Starts the wasm, unless obstacles.js has said why it cannot run, and keeps it for offline play.

const LANGUAGE_TIMEOUT_MS = 10_000;

const screen = /** @type {HTMLElement} */ (document.getElementById("boot"));

/**
 * The build writes the wasm's size on the bar, since a host tells only its compressed length.
 * @param {Response} response
 */
async function showProgress({ body, headers }) {
  const bar = /** @type {HTMLProgressElement} */ (screen.querySelector("progress"));
  const length = headers.has("content-encoding") ? null : headers.get("content-length");
  const size = Number(bar.dataset.size ?? length);
  const reader = body?.getReader();
  let [loaded, chunk] = [0, await reader?.read()];
  while (chunk?.value) {
    loaded += chunk.value.length;
    if (size) bar.value = loaded / size;
    chunk = await reader?.read();
  }
}

/** Leaves the text on its link. If it does not come, the game starts in English and tries again. */
async function fetchLanguage() {
  const link = document.querySelector("#first-language[href]");
  if (!(link instanceof HTMLLinkElement)) return;
  const response = await fetch(link.href, { signal: AbortSignal.timeout(LANGUAGE_TIMEOUT_MS) });
  if (response.ok) link.dataset.text = await response.text();
}

async function startGame() {
  // Trunk writes the hashed file names on this element.
  const files = /** @type {HTMLElement} */ (document.querySelector("[data-wasm]"));
  const { js = "", wasm = "" } = files.dataset;
  try {
    const language = fetchLanguage().catch(() => {});
    const [{ default: init }, response] = await Promise.all([import(js), fetch(wasm)]);
    const progress = showProgress(response.clone());
    await Promise.all([progress, language.then(() => init({ module_or_path: response }))]);
    screen.querySelector("progress")?.remove();
  } catch (error) {
    console.error(error);
    screen.dataset.state = "failed";
  }
}

/**
 * A site that is gone must not be served for ever, perhaps in place of the next at its address.
 * @param {ServiceWorkerRegistration} registration
 */
async function letGoIfGone(registration) {
  // What a redirect leads to, such as a network's sign-in page, says nothing about this site.
  const answer = await fetch("sw.js", { method: "HEAD", cache: "no-store", redirect: "manual" });
  if (answer.status !== 404 && answer.status !== 410) return;
  await registration.unregister();
  await caches.delete(`snake releases ${registration.scope}`);
}

async function keepForOfflinePlay() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    if (navigator.serviceWorker.controller) await letGoIfGone(registration);
  } catch {
    // Missing over plain http, and refused in a sandbox or where storage is blocked.
  }
}

/** After a trap the wasm's state is broken, and the page would only seem to work. */
function stopOnTrap(/** @type {unknown} */ error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  screen.dataset.state = "failed";
  // A modal dialog would lie above this screen.
  document.querySelector("dialog[open]")?.remove();
}

// Only somebody with a checkout gets a page that holds Trunk's script for reloading.
if ([...document.scripts].some(({ text }) => text.includes(".well-known/trunk/ws"))) {
  document
    .querySelector("[name=snake-lan-command]")
    ?.setAttribute("content", "scripts/serve --lan");
}

addEventListener("error", (event) => stopOnTrap(event.error));
addEventListener("unhandledrejection", (event) => stopOnTrap(event.reason));
screen.querySelector("button")?.addEventListener("click", () => location.reload());

if (screen.dataset.state === "loading") startGame().then(keepForOfflinePlay);

export {};
