// Shows the loading screen in the player's language. The wasm, which is not there yet, decides
// again for the game. This is a classic script in old syntax, as obstacles.js is.

(function () {
  var links = document.querySelectorAll("link[rel=language]");
  var screen = /** @type {HTMLElement} */ (document.getElementById("boot"));

  /** The language of a tag with its script, which tells zh-TW from zh-CN. */
  function writing(/** @type {string} */ tag) {
    try {
      var locale = new Intl.Locale(tag.replace(/_/g, "-")).maximize();
      return locale.language + "-" + locale.script;
    } catch (error) {
      return tag.split("-")[0].toLowerCase();
    }
  }

  function fromAddress() {
    var found = /.*[?&;]lang=([^&]*)/.exec(
      decodeURI(location.search).normalize("NFKC").toLowerCase(),
    );
    return found && found[1].replace(/[^\w-]/g, "");
  }

  function fromSettings() {
    return JSON.parse(localStorage.getItem("snake.settings") || "").data.language;
  }

  function wantedTags() {
    var chosen = [fromAddress, fromSettings].map(function (read) {
      try {
        return read() + "";
      } catch (error) {
        return "";
      }
    });
    return chosen.concat(navigator.languages || [], "en");
  }

  function linkFor(/** @type {string} */ tag) {
    return /** @type {HTMLLinkElement[]} */ ([].slice.call(links)).filter(function (link) {
      return writing(link.hreflang) === writing(tag);
    })[0];
  }

  var link = wantedTags().map(linkFor).filter(Boolean)[0];
  link.id = "first-language";
  screen.lang = document.documentElement.lang = link.hreflang;
  screen.dir = link.dir;
  document.title = link.title;
  [].forEach.call(screen.querySelectorAll("span"), function (/** @type {HTMLElement} */ span) {
    span.hidden = span.lang !== link.hreflang;
  });
})();
