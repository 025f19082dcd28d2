// Bundles what the esbuild options on standard input describe, to standard output.
import { json } from "node:stream/consumers";
import { build } from "esbuild";

await build(await json(process.stdin)).catch(() => process.exit(1));
