// The oldest browsers that the site supports are Safari 15.5 and Chrome 105. This fills in what they lack,
// and tells older ones so. It runs before every module, and keeps to syntax that any browser can read.
(function () {
  // Safari gained `inert` in 15.5, and Chrome gained :has() in 105.
  if (!("inert" in HTMLElement.prototype && window.CSS && CSS.supports("selector(:has(a))"))) {
    document.documentElement.className += " too-old";
    document.getElementById("too-old").removeAttribute("hidden");
    return;
  }

  if (!AbortSignal.timeout) {
    AbortSignal.timeout = function (ms) {
      var controller = new AbortController();
      setTimeout(function () { controller.abort(new DOMException("Timed out", "TimeoutError")); }, ms);
      return controller.signal;
    };
  }

  if (!HTMLFormElement.prototype.requestSubmit) {
    HTMLFormElement.prototype.requestSubmit = function (submitter) {
      if (submitter) return submitter.click();
      var button = document.createElement("button");
      button.hidden = true;
      this.appendChild(button).click();
      button.remove();
    };
  }
})();
