// Takes out of a built site what no browser needs. Trunk's own minifier cannot parse what
// wasm-bindgen writes, and drops the quotes by which sw.js finds a release's files.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2];
const files = readdirSync(folder);
const checksum = (/** @type {string} */ text) =>
  createHash("sha384").update(text, "latin1").digest("base64");

/** @param {string} text */
const withoutComments = (text) =>
  text.replace(/\/\*.*?\*\/|^ *\/\/.*?$/gms, "").replace(/^[ \n]+/gm, "");

/** @type {Map<string, number>} */
const imports = new Map();

/**
 * Each import's name ends in a hash, which cannot be compressed. A number as long takes its place.
 * @param {string} text
 */
function withNumberedImports(text) {
  return text.replace(/(__wbg_\w+?_)[0-9a-f]{16}/g, (name, stem) => {
    const namesakes = [...imports.keys()].filter((known) => known.slice(0, -16) === stem);
    if (!imports.has(name)) imports.set(name, namesakes.length);
    return stem + String(imports.get(name)).padStart(16, "0");
  });
}

let page = readFileSync(join(folder, "index.html"), "latin1");
for (const name of files.filter((name) => /\.(js|wasm)$/.test(name))) {
  const before = readFileSync(join(folder, name), "latin1");
  const after = withNumberedImports(name.endsWith(".js") ? withoutComments(before) : before);
  writeFileSync(join(folder, name), after, "latin1");
  page = page.replaceAll(checksum(before), checksum(after));
  // The loading screen cannot learn the wasm's size from a host that compresses.
  if (name.endsWith(".wasm"))
    page = page.replace("<progress>", `<progress data-size=${after.length}>`);
}
page = page.replace(/<style.*?<\/style>/gs, (sheet) =>
  withoutComments(sheet).replace(
    /;\n(?=\})|(?<=[{};,])\n|(?<=[:,]) | (?=\{)|(?<=[ (,])0(?=\.\d)/g,
    "",
  ),
);
// The comments on the page's settings are for hosts, who edit them.
page = page.replace(/<!--.*?-->\n( *<meta name="snake-)?/gs, (comment, setting) =>
  setting ? comment : "",
);
page = page.replace(/^ +/gm, "").replace(/<\/style>\n<style>/g, "");
writeFileSync(join(folder, "index.html"), page, "latin1");
