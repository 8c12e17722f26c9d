// Shrinks the scripts that Trunk leaves alone: the copied ones, and the glue that wasm-bindgen
// writes, which its own minifier cannot parse.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minify } from "terser";

/** The names by which the glue and the wasm call each other. Their hashes do not compress. */
const LINK_NAME = /(?:__wbg_\w+?_|wasm_bindgen__\w+?__h)[0-9a-f]{16}/g;

/** @type {Map<string, string>} */
const plainNames = new Map();

/**
 * Each name keeps its length, so that every offset in the wasm stays right.
 * @param {string} name
 */
function plainName(name) {
  const plain = plainNames.get(name) ?? plainNames.size.toString(36).padStart(name.length, "_");
  plainNames.set(name, plain);
  return plain;
}

const folder = process.argv[2];
/** @param {string} ending */
const filesEndingIn = (ending) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

for (const wasm of filesEndingIn(".wasm")) {
  writeFileSync(wasm, readFileSync(wasm, "latin1").replace(LINK_NAME, plainName), "latin1");
}
for (const script of filesEndingIn(".js")) {
  const source = readFileSync(script, "utf8").replace(LINK_NAME, plainName);
  writeFileSync(script, (await minify(source, { module: true })).code ?? source);
}
