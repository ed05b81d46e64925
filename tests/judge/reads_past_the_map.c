#include <stdio.h>
#include <string.h>
char map[50][51];
int rows, cols, water[50][50], walk[50][50], dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

int search(char from, int minutes[50][50]) {
    int queue[2500], head = 0, tail = 0;
    memset(minutes, -1, sizeof walk);
    for (int at = 0; at < rows * cols; at++)
        if (map[at / cols][at % cols] == from) minutes[at / cols][at % cols] = 0, queue[tail++] = at;
    for (; head < tail; head++)
        for (int k = 0; k < 4; k++) {
            int row = queue[head] / cols, col = queue[head] % cols;
            int r = row + dr[k], c = col + dc[k], next = minutes[row][col] + 1;
            if (r < 0 || r >= rows || c >= cols) continue;
            if (map[r][c] == 'X' || c < 0 || minutes[r][c] >= 0) continue;
            if (map[r][c] == 'D' && from == 'S') return next;
            if (map[r][c] == 'D' || (water[r][c] >= 0 && water[r][c] <= next)) continue;
            minutes[r][c] = next, queue[tail++] = r * cols + c;
        }
    return 0;
}

int main(void) {
    scanf("%d %d", &rows, &cols);
    for (int row = 0; row < rows; row++) scanf("%s", map[row]);
    search('*', water);
    int minutes = search('S', walk);
    minutes ? printf("%d\n", minutes) : puts("KAKTUS");
}
