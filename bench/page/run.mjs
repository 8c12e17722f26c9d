// Measures the release page in Chromium and prints a table. It fails if a row is past its bound.
// `scripts/bench page` builds what it needs. Arguments pick some of the measures by name.

import { developing } from "./developing.mjs";
import { drawing } from "./drawing.mjs";
import { editing } from "./editing.mjs";
import { loading } from "./loading.mjs";
import { idle, memory } from "./resources.mjs";
import { openSite } from "./site.mjs";
import { slowHell, slowParty, slowSolo, slowTwist } from "./slow-phone.mjs";
import { stalls } from "./stalls.mjs";
import { clockDrift, keyDelay, planning } from "./timing.mjs";

const MEASURES = {
  drawing,
  slowSolo,
  slowParty,
  slowTwist,
  slowHell,
  stalls,
  editing,
  keyDelay,
  clockDrift,
  planning,
  loading,
  idle,
  memory,
  developing,
};

const wanted = process.argv.slice(2);
const site = await openSite();
/** @type {import("./site.mjs").Row[]} */
const rows = [];
try {
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    console.log(`measuring ${name}`);
    // One that breaks should not hide the others' figures.
    const broken = (/** @type {unknown} */ error) => {
      console.error(error);
      return [{ label: name, value: NaN }];
    };
    rows.push(...(await measure(site).catch(broken)));
  }
} finally {
  await site.close();
}

/** @param {import("./site.mjs").Row} row */
function verdict({ value, least = -Infinity, most = Infinity }) {
  return least <= value && value <= most ? "met" : "FAILED";
}

const table = rows.map((row) => {
  const bound = row.most !== undefined ? `≤ ${row.most}` : row.least && `≥ ${row.least}`;
  const judged = bound && { bound, verdict: verdict(row) };
  return [row.label, { value: Number(row.value.toFixed(2)), ...judged }];
});
console.table(Object.fromEntries(table));
if (rows.length === 0 || rows.map(verdict).includes("FAILED")) process.exitCode = 1;
