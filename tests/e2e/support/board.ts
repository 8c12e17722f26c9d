// The board as the page's contract describes it, and ways to steer across it.

export type Direction = "Up" | "Right" | "Down" | "Left";
/** `"x,y"` */
export type Cell = string;
export type CellKind =
  | "head"
  | "body"
  | "food"
  | "bonus"
  | "wall"
  | "box"
  | "key"
  | "crate"
  | "mark"
  | "nest"
  | "portal"
  | "golden"
  | "exit";
export type Phase = "menu" | "ready" | "countdown" | "running" | "paused" | "over" | "won";
export type Board = ReturnType<typeof readBoard>;

const OFFSETS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };
export const DIRECTIONS = Object.keys(OFFSETS) as Direction[];

/** Runs in the page. */
export function readBoard() {
  const { phase, cols, rows, step } = document.querySelector<HTMLElement>("[data-board]")!.dataset;
  const cells = (filter: string): Cell[] =>
    [...document.querySelectorAll<HTMLElement>(filter)]
      .map(({ dataset }) => `${dataset.x},${dataset.y}`)
      .sort();
  const number = (filter: string) => Number(document.querySelector(filter)?.textContent);
  const snakes = [0, 1, 2, 3].map((player) => ({
    head: cells(`[data-cell=head][data-player="${player}"]`)[0],
    body: cells(`[data-cell=body][data-player="${player}"]`),
  }));
  return {
    phase: phase as Phase,
    cols: Number(cols),
    rows: Number(rows),
    step: Number(step),
    score: number("[data-score]"),
    level: number("[data-level]"),
    ...snakes[0],
    snakes,
    food: cells("[data-cell=food]"),
    /** Also where it lies in a box, or will come out of a crate. */
    allFood: cells("[data-cell=food], [data-cell=box], [data-cell=mark]"),
    bonus: cells("[data-cell=bonus]"),
    walls: cells("[data-cell=wall]"),
  };
}

export const coordinates = (cell: Cell) => cell.split(",").map(Number);

export function neighbour(cell: Cell, direction: Direction): Cell {
  const [[x, y], [dx, dy]] = [coordinates(cell), OFFSETS[direction]];
  return `${x + dx},${y + dy}`;
}

/** The first move of a shortest free path from the head to one of `goals`. */
export function wayTo(goals: Cell[], board: Board, cameFrom?: Cell): Direction {
  const seen = new Set([board.head, ...board.body, ...board.walls]);
  const queue: [Cell, Direction?][] = [[board.head]];
  for (const [cell, first] of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(cell, direction);
      const [x, y] = coordinates(next);
      const isOutside = x < 0 || y < 0 || x >= board.cols || y >= board.rows;
      // Even a snake with no neck cannot reverse.
      if (isOutside || seen.has(next) || (!first && next === cameFrom)) continue;
      if (goals.includes(next)) return first ?? direction;
      seen.add(next);
      queue.push([next, first ?? direction]);
    }
  }
  throw new Error(`No way to ${goals.join(" or ")} on ${JSON.stringify(board)}`);
}

/** The next move of a tour of every cell: it zigzags up the rows and returns down the left edge. */
export function wayRound({ head, cols, rows }: Board): Direction {
  const [x, y] = coordinates(head);
  if (x === 0) return y === rows - 1 ? "Right" : "Down";
  if (y % 2 === 1) return x === cols - 1 ? "Up" : "Right";
  return x === 1 && y > 0 ? "Up" : "Left";
}

/** Declarations of the above, for steering that runs in the page. */
export const STEERING_SOURCE = [
  `const OFFSETS = ${JSON.stringify(OFFSETS)}, DIRECTIONS = Object.keys(OFFSETS);`,
  `const coordinates = ${coordinates};`,
  ...[readBoard, neighbour, wayTo, wayRound],
].join("\n");
