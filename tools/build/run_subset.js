// Cuts the font on standard input down to some letters, and writes it as WOFF2.
// Usage: node run_subset.js LETTERS
import { buffer } from "node:stream/consumers";
import subsetFont from "subset-font";

const options = { targetFormat: "woff2", noHinting: true, keepFeatures: [] };
process.stdout.write(await subsetFont(await buffer(process.stdin), process.argv[2], options));
