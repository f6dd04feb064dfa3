// Puts a plain message in place of the page, in a browser older than those in tools/site/browsers.py.
// Written in ES5, for every browser to parse. It runs before start.js, which then does nothing.
(function () {
  function isNewEnough() {
    try {
      new RegExp("(?<=a)"); // Safari 16.4
      return (
        CSS.supports("animation-composition", "add") && // Chrome 112
        CSS.supports("selector(:has(a))") // Firefox 121
      );
    } catch (error) {
      return false;
    }
  }

  if (isNewEnough()) return;
  document.documentElement.setAttribute("data-start", "too-old");
  // Half of our styles would be worse than the browser's own black on white.
  document.head.removeChild(document.querySelector("link[rel=stylesheet]"));
  document.body.innerHTML = "<main>" + document.getElementById("too-old").innerHTML + "</main>";
})();
