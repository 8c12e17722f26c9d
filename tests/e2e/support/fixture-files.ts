import { readFileSync } from "node:fs";
import type { Cell } from "./board.js";

export interface GoldenGame {
  code: string;
  end: {
    outcome: "won" | "lost" | "draw" | "unfinished";
    steps: number;
    level: number;
    snakes: { head: Cell; length: number; score: number; alive: boolean }[];
    food: Cell[];
    walls: number;
  };
}

export function fixtureFile(name: string) {
  return readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8");
}

export const GOLDEN: Record<string, GoldenGame> = {
  ...JSON.parse(fixtureFile("replays-v1.json")),
  ...JSON.parse(fixtureFile("replays-v2.json")),
};

export const goldenAddress = (name: string) => `#replay=${GOLDEN[name].code}`;
