// Puts snake-server and a minimal Node relay under the same load, in turns, and compares them.
// `scripts/bench relay` builds what it needs. It fails on a new or a worse miss.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs, promisify } from "node:util";

/**
 * What `load.rs` reports.
 * @typedef {"sent" | "lost" | "outOfOrder" | "p50Ms" | "p99Ms" | "cpuMicros" | "peakMegabytes"} Figure
 * @typedef {Record<Figure, number>} Round
 */

const { values: options } = parseArgs({
  options: {
    rooms: { type: "string", default: "2000" },
    seconds: { type: "string", default: "10" },
    rounds: { type: "string", default: "5" },
  },
});

const release = join(process.env.CARGO_TARGET_DIR ?? "target", "release");

// Every client comes from one address; all other limits keep their defaults.
const OURS = [
  join(release, "snake-server"),
  "--port=0",
  `--max-connections-per-address=${2 * Number(options.rooms)}`,
];
const BASELINE = [process.execPath, join(import.meta.dirname, "baseline.mjs")];

/**
 * @param {string[]} command starts a relay that prints its address
 * @returns {Promise<Round>}
 */
async function measure([program, ...flags]) {
  const relay = spawn(program, flags, { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  relay.stderr.on("data", (chunk) => (log += chunk));
  const closed = once(relay, "close");
  try {
    for await (const line of createInterface(relay.stdout)) {
      const port = /127\.0\.0\.1:(\d+)/.exec(line)?.[1];
      const { stdout } = await promisify(execFile)(join(release, "examples", "relay-load"), [
        `--port=${port}`,
        `--pid=${relay.pid}`,
        `--rooms=${options.rooms}`,
        `--seconds=${options.seconds}`,
      ]);
      return JSON.parse(stdout);
    }
  } finally {
    relay.kill();
    await closed;
  }
  throw new Error(`${program} did not start:\n${log}`);
}

/** @param {Round[]} rounds */
function summarise(rounds) {
  /** @param {Figure} figure */
  const sorted = (figure) => rounds.map((round) => round[figure]).sort((a, b) => a - b);
  /** @param {Figure} figure */
  const sum = (figure) => sorted(figure).reduce((a, b) => a + b);
  /** @param {Figure} figure */
  const median = (figure) => sorted(figure)[rounds.length >> 1];
  return {
    sent: sum("sent"),
    lost: sum("lost"),
    outOfOrder: sum("outOfOrder"),
    cpuMicros: median("cpuMicros"),
    p50Ms: median("p50Ms"),
    p99Ms: median("p99Ms"),
    peakMegabytes: Math.max(...sorted("peakMegabytes")),
  };
}

/** @param {number} value */
const rounded = (value) => Number(value.toFixed(2));

/** @type {Round[]} */
const ourRounds = [];
/** @type {Round[]} */
const baselineRounds = [];
console.log(`Relay: ${options.rooms} rooms, 10 turns a second each, ${options.seconds} s a round`);
for (let round = 1; round <= Number(options.rounds); round++) {
  const [a, b] = [await measure(OURS), await measure(BASELINE)];
  ourRounds.push(a);
  baselineRounds.push(b);
  console.log(
    `round ${round}: ${rounded(a.cpuMicros)} against ${rounded(b.cpuMicros)} µs a turn,`,
    `p99 ${rounded(a.p99Ms)} against ${rounded(b.p99Ms)} ms`,
  );
}

const [ours, baseline] = [summarise(ourRounds), summarise(baselineRounds)];

/** @type {[label: string, figure: Figure, most?: number][]} */
const ROWS = [
  ["turns sent", "sent"],
  ["turns lost", "lost", 0],
  ["turns out of order", "outOfOrder", 0],
  ["CPU per turn, µs (median round)", "cpuMicros", 0.8 * baseline.cpuMicros],
  ["p50 delay, ms (median round)", "p50Ms"],
  ["p99 delay, ms (median round)", "p99Ms", baseline.p99Ms],
  ["peak memory, MB (worst round)", "peakMegabytes", 100],
];
const table = ROWS.map(([label, figure, most]) => [
  label,
  {
    "snake-server": rounded(ours[figure]),
    "Node ws": rounded(baseline[figure]),
    ...(baseline[figure] > 0 && { ratio: rounded(ours[figure] / baseline[figure]) }),
    ...(most !== undefined && { "at most": rounded(most), met: ours[figure] <= most }),
  },
]);
console.table(Object.fromEntries(table));
if (ROWS.some(([, figure, most = Infinity]) => ours[figure] > most)) process.exitCode = 1;
