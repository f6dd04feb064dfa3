// Prints the drawings of @letele/playing-cards, which are React components, as JSON trees.
import { readFileSync } from "node:fs";
import svgpath from "svgpath";

// A court figure is 1,300 units wide, so fractions of one cannot be seen, and double its download.
// Arcs become curves first: rounding the ends of an arc can move its middle far, or close it up.
const rounded = (name, value) =>
  name === "d" ? svgpath(value).unarc().abs().round(0).rel().toString() : value;

const standIns = `
  const _extends = Object.assign;
  const React = {
    createElement: (tag, attributes, ...children) =>
      ({ tag, attributes: attributes ?? {}, children: children.filter(Boolean) }),
  };`;
const source = readFileSync(process.argv[2], "utf8").replace(/^import .*$/gm, "");
const deck = await import(`data:text/javascript,${encodeURIComponent(standIns + source)}`);
const drawings = Object.entries(deck).map(([name, draw]) => [name, draw({})]);
process.stdout.write(JSON.stringify(Object.fromEntries(drawings), rounded));
