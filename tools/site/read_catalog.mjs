// Turns the PO file on standard input into JSON: its headers, and its entries by context and text.
import { buffer } from "node:stream/consumers";
import { po } from "gettext-parser";

process.stdout.write(JSON.stringify(po.parse(await buffer(process.stdin), { validation: true })));
