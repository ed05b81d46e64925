// Solutions, to Slikar unless they say otherwise. With "<=" the walker may enter a cell as it floods.

import { readFileSync } from "node:fs";

const slips = new URL("../../tests/slips/objects.slikar.js.txt", import.meta.url);
/** Its cells are rows and columns, so its search can be replayed. */
export const tieInQueues = readFileSync(slips, "utf8")
  .replace("«<=¦<»", "<")
  .replace(/«(.*?)¦.*?»/g, "$1");

export const javascript = (
  sooner = "<",
) => `const [size, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const cols = Number(size.split(" ")[1]) + 1;
const cells = grid.join("X");
function search(source, passable, deadline) {
  const minutes = new Map([...cells].flatMap((cell, at) => (cell === source ? [[at, 0]] : [])));
  for (const [at, minute] of minutes) {
    for (const next of [at - cols, at + cols, at - 1, at + 1]) {
      if (!passable.includes(cells[next]) || minutes.has(next)) continue;
      if (minute + 1 ${sooner} (deadline.get(next) ?? Infinity)) minutes.set(next, minute + 1);
    }
  }
  return minutes;
}
const walker = search("S", [".", "D"], search("*", [".", "S"], new Map()));
console.log(walker.get(cells.indexOf("D")) ?? "KAKTUS");
`;

export const c = (sooner = "<") => `#include <stdio.h>
int rows, cols, flood[4096], walker[4096], queue[4096];
char cells[4096];
void search(char source, char end, int *minutes, int *deadline) {
    int tail = 0, steps[] = {-64, 64, -1, 1};
    for (int at = 0; at < 4096; at++)
        if (cells[at] == source) minutes[queue[tail++] = at] = 1;
    for (int head = 0; head < tail; head++)
        for (int way = 0; way < 4; way++) {
            int next = queue[head] + steps[way], minute = minutes[queue[head]] + 1;
            if ((cells[next] != '.' && cells[next] != end) || minutes[next]) continue;
            if (!deadline || !deadline[next] || minute ${sooner} deadline[next]) minutes[queue[tail++] = next] = minute;
        }
}
int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int row = 1; row <= rows; row++) scanf("%s", cells + row * 64 + 1);
    search('*', 'S', flood, 0);
    search('S', 'D', walker, flood);
    for (int at = 0; at < 4096; at++)
        if (cells[at] == 'D') walker[at] ? printf("%d\\n", walker[at] - 1) : puts("KAKTUS");
    return 0;
}
`;

/** For fire-bapc. It is right on any one case, but an escape leaves its queue to the next. */
export const queueSurvives = `const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
const queue = [];
let head = 0;
function solve() {
  const rows = Number(words.splice(0, 2)[1]);
  const grid = words.splice(0, rows).map((row) => [...row]);
  for (const [mark, minute] of [["*", -1], ["@", 0]])
    grid.forEach((row, y) => row.forEach((cell, x) => cell === mark && queue.push([y, x, minute])));
  while (head < queue.length) {
    const [y, x, minute] = queue[head++];
    for (const [r, c] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
      const cell = grid[r]?.[c];
      if (cell === undefined && minute >= 0) return minute + 1;
      if (cell !== ".") continue;
      grid[r][c] = "#";
      queue.push([r, c, minute < 0 ? -1 : minute + 1]);
    }
  }
  return "IMPOSSIBLE";
}
for (let left = Number(words.shift()); left > 0; left--) console.log(solve());
`;
