// Prints a TrueType font of the glyphs given as JSON: {family, glyphs: {character: SVG path}}.
// A path fills the square from -500 to 500. Its glyph is as tall as a capital, and centred in the em.
import { readFileSync } from "node:fs";
import svg2ttf from "svg2ttf";
import svgpath from "svgpath";

const { family, glyphs } = JSON.parse(readFileSync(0, "utf8"));
const outlines = Object.entries(glyphs).map(([character, path]) => {
  const outline = svgpath(path).unarc().scale(1.5, -1.5).translate(800, 750);
  return `<glyph unicode="${character}" d="${outline}"/>`;
});
const font = `<svg><font id="${family}" horiz-adv-x="1600">
  <font-face font-family="${family}" units-per-em="2000" ascent="1750" descent="-250"/>
  ${outlines.join("")}</font></svg>`;
process.stdout.write(svg2ttf(font, { ts: 0 }).buffer);
