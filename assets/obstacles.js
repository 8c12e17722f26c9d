// Says why the game cannot run here. This is a classic script in old syntax, so that it runs where
// boot.js does not: from disk, in a sandboxed frame and in old browsers.

(function () {
  var screen = /** @type {HTMLElement} */ (document.getElementById("boot"));
  var loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
  var address = /** @type {HTMLElement} */ (document.getElementById("own-address"));

  // Every browser that has these also has the WebAssembly features that index.html lists.
  function isRecent() {
    var newest = "(width: 1cqw) and (height: 1dvh) and selector(:has(a))";
    return "HTMLDialogElement" in window && "CSS" in window && CSS.supports(newest);
  }

  function findObstacle() {
    if (location.protocol === "file:") return "no-server";
    if (!isRecent()) return "old-browser";
    if (typeof WebAssembly === "undefined") return "no-wasm";
    return null;
  }

  screen.setAttribute("data-state", findObstacle() || "loading");

  loader.addEventListener("error", function () {
    // A sandboxed frame has no origin, and may load a module only if the host allows all origins.
    var failure = window.origin === "null" ? "sandboxed" : "failed";
    address.textContent = location.href;
    screen.setAttribute("data-state", findObstacle() || failure);
  });
})();
