// Shows the table that Python last painted, and holds the first tap until Python is up.
// It knows no rules: web/chrome/first_frame.py stores attributes, styles and texts by element.
window.firstFrame = { painted: {} };

{
  const root = document.documentElement;

  // The table's nodes are named for their template and their number, such as `card-7`.
  const make = (id) => {
    const template = document.getElementById(id.split("-")[0]);
    const copy = Object.assign(template.content.firstElementChild.cloneNode(true), { id });
    template.before(copy);
    return copy;
  };

  const paint = (id, node) => {
    const [attributes, style, text] = node;
    const element = document.getElementById(id) ?? make(id);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.style.cssText = style;
    if (text !== null) element.textContent = text;
    firstFrame.painted[id] = node;
  };

  const isWanted = ({ release, language, link, day }) => {
    const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
    return (
      !root.dataset.welcome &&
      release === document.querySelector("meta[name=release]").content &&
      language === root.lang &&
      link &&
      [link, ""].includes(location.hash) &&
      today.toISOString().startsWith(day ?? "")
    );
  };

  try {
    const scene = JSON.parse(localStorage.getItem("fairdeal.scene"));
    paint("root", scene.nodes.root); // the player's colours suit any table
    if (isWanted(scene)) {
      for (const [id, node] of Object.entries(scene.nodes)) paint(id, node);
      root.dataset.restored = "";
    }
  } catch {
    // No scene, or none that can be read: Python paints the table.
  }

  // Each is held at the event that Python would have needed, so none is lost or played twice.
  const holdTap = (kind, selector) =>
    document.addEventListener(kind, ({ target }) => {
      if ("ready" in root.dataset || document.querySelector("[data-pressed]")) return;
      target.closest(selector)?.setAttribute("data-pressed", "");
    });
  holdTap("pointerdown", "[data-restored] :is([data-free], [data-pile=stock], [data-draw])");
  holdTap("click", "#toolbar [data-command]");
}
