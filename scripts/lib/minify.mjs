// Shrinks the glue that wasm-bindgen writes, which Trunk's own minifier cannot parse.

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
const wasm = join(folder, readdirSync(folder).find((name) => name.endsWith("_bg.wasm")) ?? "");
const glue = wasm.replace(/_bg\.wasm$/, ".js");

writeFileSync(wasm, readFileSync(wasm, "latin1").replace(LINK_NAME, plainName), "latin1");
const source = readFileSync(glue, "utf8").replace(LINK_NAME, plainName);
writeFileSync(glue, (await minify(source, { module: true })).code ?? source);
