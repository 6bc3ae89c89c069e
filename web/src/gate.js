// Runs before the page's modules, in syntax that any browser reads, to say why they cannot start.
(function () {
  var language = navigator.language.slice(0, 2);

  /** @param {Record<string, string>} texts @param {string} file */
  function fail(texts, file) {
    var message = document.createElement("p");
    var view = document.getElementById("view");
    message.className = "fatal";
    message.setAttribute("role", "alert");
    message.textContent = (texts[language] || texts.en || "").replace("{file}", file);
    if (file) {
      message.appendChild(document.createElement("button")).textContent = "↻";
      message.onclick = function () {
        var reload = location.reload.bind(location);
        fetch(file, { cache: "reload" }).then(reload, reload); // the bad answer may be cached
      };
    }
    if (view && !view.querySelector("h1, .fatal")) view.appendChild(message);
    document.body.setAttribute("data-state", "error");
  }

  /** @param {() => void} action */
  function whenParsed(action) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", action);
    else action();
  }

  var needs = ["WebAssembly", "Worker", "HTMLDialogElement", "ResizeObserver", "structuredClone"];
  var able = needs.every(function (name) {
    return !!(/** @type {any} */ (window)[name]);
  });
  if (!able || !CSS.supports("height", "1dvh")) {
    document.documentElement.setAttribute("data-too-old", "");
    whenParsed(function () {
      fail(GATE.old, "");
    });
    return;
  }

  function failIfBlank() {
    var main = document.querySelector("script[type=module]");
    if (main && !document.querySelector("#view > :not(noscript)")) {
      fail(GATE.lost, main.getAttribute("src") || "");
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
