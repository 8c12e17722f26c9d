// Starts the wasm, or says that it could not. Trunk writes the hashed file names on this script's tag.

const { js = "", wasm } = /** @type {HTMLElement} */ (document.querySelector("script[data-wasm]"))
  .dataset;

try {
  const { default: init } = await import(js);
  await init({ module_or_path: wasm });
} catch (error) {
  console.error(error);
  document.getElementById("boot")?.setAttribute("data-state", "failed");
}

// Missing over plain http, and refused where storage is blocked. The game then needs the network.
navigator.serviceWorker?.register("sw.js").catch(() => {});

export {};
