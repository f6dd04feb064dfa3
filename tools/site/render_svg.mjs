// Turns the SVG on standard input into a PNG on standard output.
// Usage: node render_svg.mjs WIDTH [FONT…]
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const fitTo = { mode: "width", value: Number(process.argv[2]) };
const font = { fontBuffers: process.argv.slice(3).map((file) => readFileSync(file)) };
process.stdout.write(new Resvg(await text(process.stdin), { fitTo, font }).render().asPng());
