// Rewrites the CSS on standard input for older browsers: nesting, light-dark(), prefixes and more.
// Usage: node lower_css.mjs '{"Safari": [16, 4], "Chrome": [112], "Firefox": [121]}'
import { buffer } from "node:stream/consumers";
import { transform } from "lightningcss";

const targets = {};
for (const [name, [major, minor = 0]] of Object.entries(JSON.parse(process.argv[2]))) {
  targets[name.toLowerCase()] = (major << 16) | (minor << 8);
}
targets.ios_saf = targets.safari;

const source = await buffer(process.stdin);
try {
  process.stdout.write(transform({ code: source, targets }).code);
} catch (error) {
  const line = source.toString().split("\n")[error.loc.line - 1];
  console.error(`${error.message}, in this line of CSS: ${line.trim().slice(0, 200)}`);
  process.exitCode = 1;
}
