// Finds the texts of a page, and puts translations in their place. The catalogs are made from what
// it finds under Node, so the two cannot disagree. Nothing in a translation is ever read as markup.
const WORD = /\p{L}{2}/u;
const PERCENTAGE = /^\d+(\.\d+)?%$/;
const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt", "data-label"];
const IN_A_SENTENCE = "b, i, em, strong, a, code, kbd, [data-card-suit], span[translate=no]";
const TEXT_NODE = 3;

/**
 * Each has `text`, the `context` of the nearest `data-context`, its `element` and `replace`. An element
 * within a sentence stands there by its number: `<1>Tap</1> a card`, or `<1/>` if it stays as it is.
 */
export function* textsIn(element, outerContext = "") {
  if (element.matches("script, style, svg, noscript, [translate=no]")) return;
  const context = element.getAttribute("data-context") ?? outerContext;
  const names = element.matches("meta[name=description]") ? ["content"] : ATTRIBUTES;
  for (const name of names) {
    const text = element.getAttribute(name) ?? "";
    if (WORD.test(text)) yield { text, context, element, replace: (words) => element.setAttribute(name, words) };
  }
  for (const nodes of stretchesOf(element.localName === "template" ? element.content : element)) {
    if (nodes.some((node) => node.nodeType === TEXT_NODE && WORD.test(node.data))) {
      yield { ...sentenceOf(nodes), context, element };
    } else {
      for (const node of nodes) if (node.matches) yield* textsIn(node, context);
    }
  }
}

/** The children, in stretches that could each be one sentence. */
function stretchesOf(parent) {
  const stretches = [[]];
  for (const node of parent.childNodes) {
    if (node.nodeType === TEXT_NODE || isInSentence(node)) stretches.at(-1).push(node);
    else stretches.push([node], []);
  }
  return stretches;
}

const isKept = (element) => element.matches("[translate=no]");

/** An empty one is there for a script to fill, or for the style sheet to draw. */
function isInSentence(node) {
  if (!node.matches?.(IN_A_SENTENCE)) return false;
  return isKept(node) || (node.textContent !== "" && !node.children.length);
}

function sentenceOf(nodes) {
  const elements = nodes.filter((node) => node.matches);
  const spelt = (node) => {
    const number = elements.indexOf(node) + 1;
    if (!number) return node.data;
    return isKept(node) ? `<${number}/>` : `<${number}>${node.textContent}</${number}>`;
  };
  const whole = nodes.map(spelt).join("").replace(/[ \n]+/g, " ");
  const replace = (words) => {
    const spaced = whole.replace(whole.trim(), () => words);
    const parts = spaced.split(/(<\d+\/>|<\d+>.*?<\/\d+>)/).map((part) => {
      const [, number, inner] = part.match(/^<(\d+)(?:\/>|>(.*)<\/\d+>)$/) ?? [];
      const element = elements[number - 1];
      if (element && inner) element.textContent = inner;
      return element ?? part;
    });
    const place = new Text();
    nodes[0].before(place);
    for (const node of nodes) node.remove();
    place.replaceWith(...parts.filter(Boolean));
  };
  return { text: whole.trim(), replace };
}

export function translate(root, language) {
  for (const { text, context, replace } of [...textsIn(root)]) {
    const words = language.find(context ? `${context}\x04${text}` : text);
    if (words) replace(words);
  }
  const percent = new Intl.NumberFormat(language.locale(), { style: "percent", maximumFractionDigits: 3 });
  for (const cell of root.querySelectorAll("td")) {
    if (PERCENTAGE.test(cell.textContent)) cell.textContent = percent.format(parseFloat(cell.textContent) / 100);
  }
}
