// Lists the texts of each piece of HTML, as the page itself finds them. Both sides are JSON arrays.
import { text } from "node:stream/consumers";
import { parseHTML } from "linkedom";
import { textsIn } from "../web/static/translate.js";

const found = JSON.parse(await text(process.stdin)).map((html) => {
  const { document } = parseHTML(html.startsWith("<!doctype") ? html : `<html>${html}</html>`);
  document.documentElement.normalize();
  return Array.from(textsIn(document.documentElement), ({ text, context, element }) => {
    return { text, context, source: element.cloneNode().outerHTML.replace(/<\/\w+>$/, "") };
  });
});
process.stdout.write(JSON.stringify(found));
