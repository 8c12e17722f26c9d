// The page as `trunk serve` builds it: how soon an edit is built, and whether it plays smoothly.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openSite, percentile } from "./site.mjs";
import { movingInGame } from "./slow-phone.mjs";

const COMPONENT = "src/components/hud/score_panel.rs";
const EDITS = 3;

/** @param {string} folder */
function secondsToBuild(folder) {
  const started = performance.now();
  execFileSync("trunk", ["build", "--dist", folder], { stdio: "ignore" });
  return (performance.now() - started) / 1000;
}

/** Gives the score panel one more class, and then takes it back. @param {string} folder */
function timeEdits(folder) {
  const original = readFileSync(COMPONENT, "utf8");
  try {
    return Array.from({ length: EDITS }, (_, edit) => {
      const edited = original.replace('class="score"', `class="score edit-${edit}"`);
      if (edited === original) throw new Error(`${COMPONENT} has nothing to edit`);
      writeFileSync(COMPONENT, edited);
      return secondsToBuild(folder);
    });
  } finally {
    writeFileSync(COMPONENT, original);
  }
}

/** @returns {Promise<import("./site.mjs").Row[]>} */
export async function developing() {
  const folder = mkdtempSync(join(tmpdir(), "snake-dev-"));
  secondsToBuild(folder);
  const seconds = percentile(timeEdits(folder), 0.5);
  const site = await openSite(folder);
  try {
    return [
      { label: "seconds to rebuild after an edit", value: seconds, most: 15 },
      {
        label: "% of frames that move, as `trunk serve` builds it",
        value: await movingInGame(site, "", 1),
        least: 97,
      },
    ];
  } finally {
    await site.close();
    rmSync(folder, { recursive: true });
  }
}
