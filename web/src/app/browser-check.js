// Runs before the page's modules, in syntax that any browser reads, to say why they cannot start.
(function () {
  var language = navigator.language.slice(0, 2);

  // Any of the few small files asked for so far may have a bad answer in the cache.
  /** @param {string} file which the browser need not list, if it refused it */
  function retry(file) {
    var reload = location.reload.bind(location);
    var asked = performance.getEntriesByType("resource").map(function (entry) {
      return entry.name;
    });
    var renewals = asked.concat(file).map(function (url) {
      return fetch(url, { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    Promise.allSettled(renewals).then(reload);
  }

  /** @param {Record<string, string>} texts @param {string} file */
  function fail(texts, file) {
    var message = document.createElement("p");
    var view = document.getElementById("view");
    message.className = "fatal";
    message.setAttribute("role", "alert");
    message.textContent = (texts[language] || texts.en || "").replace("{file}", file);
    if (file) {
      message.appendChild(document.createElement("button")).textContent = "↻";
      message.onclick = retry.bind(null, file);
    }
    if (view && !view.querySelector("h1, .fatal")) view.appendChild(message);
    document.body.setAttribute("data-state", "error");
  }

  /** @param {() => void} action */
  function whenParsed(action) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", action);
    else action();
  }

  // Firefox 114 is the first to read a worker's `type`. The address is one that starts nothing.
  function hasModuleWorkers() {
    var read = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        read = true;
      },
    });
    try {
      new Worker("http://[", options);
    } catch (_) {}
    return read;
  }

  function isRecent() {
    var lookBehind = "(?<=a)"; // Safari 16.4, as is the syntax that the modules are built for
    try {
      return (
        new RegExp(lookBehind) &&
        "inert" in HTMLElement.prototype &&
        "timeout" in AbortSignal &&
        CSS.supports("color", "color-mix(in srgb, red, red)") &&
        hasModuleWorkers()
      );
    } catch (_) {
      return false;
    }
  }

  if (!isRecent()) {
    document.documentElement.setAttribute("data-too-old", "");
    whenParsed(function () {
      fail(BROWSER_CHECK.old, "");
    });
    return;
  }

  // A host that was asked for the page by name may refuse its folder, so an app must start here.
  if (/\/index\.html$/.test(location.pathname)) {
    document.querySelector("link[rel=manifest]")?.setAttribute("href", "index.webmanifest");
  }

  function failIfBlank() {
    var main = document.querySelector("script[type=module]");
    if (main && !document.querySelector("#view > :not(noscript)")) {
      fail(BROWSER_CHECK.lost, main.getAttribute("src") || "");
    }
  }
  window.addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) whenParsed(failIfBlank);
    },
    true
  );
  setTimeout(failIfBlank, 30000);
})();
