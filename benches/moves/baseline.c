// The yardstick: the game of `plain` on a bare 8x8 array, with no scripts, scores or events.
// It plays the number of moves that it is given, and prints how many gems they cleared.

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 8, GEMS = 6 };

typedef struct {
  int x, y, other_x, other_y;
} Swap;

static uint8_t board[SIDE][SIDE];
static Swap swaps[2 * SIDE * SIDE];

// Xorshift, with a multiplication to mix its bits.
static int random_below(int bound) {
  static uint64_t state = 1;
  state ^= state >> 12;
  state ^= state << 25;
  state ^= state >> 27;
  return (state * 0x2545f4914f6cdd1d >> 32) * bound >> 32;
}

static uint64_t bit(int x, int y) { return (uint64_t)1 << (y * SIDE + x); }

// A bit for each cell that is in a line of three.
static uint64_t matched(void) {
  uint64_t cells = 0;
  for (int line = 0; line < SIDE; line++) {
    for (int at = 0; at < SIDE - 2; at++) {
      if (board[line][at] == board[line][at + 1] && board[line][at] == board[line][at + 2]) {
        cells |= bit(at, line) | bit(at + 1, line) | bit(at + 2, line);
      }
      if (board[at][line] == board[at + 1][line] && board[at][line] == board[at + 2][line]) {
        cells |= bit(line, at) | bit(line, at + 1) | bit(line, at + 2);
      }
    }
  }
  return cells;
}

static bool is_in_line(int x, int y) {
  int gem = board[y][x];
  int left = x, right = x, top = y, bottom = y;
  while (left > 0 && board[y][left - 1] == gem) left--;
  while (right < SIDE - 1 && board[y][right + 1] == gem) right++;
  if (right - left >= 2) return true;
  while (top > 0 && board[top - 1][x] == gem) top--;
  while (bottom < SIDE - 1 && board[bottom + 1][x] == gem) bottom++;
  return bottom - top >= 2;
}

static void exchange(Swap swap) {
  uint8_t held = board[swap.y][swap.x];
  board[swap.y][swap.x] = board[swap.other_y][swap.other_x];
  board[swap.other_y][swap.other_x] = held;
}

// Tries every swap, and returns how many are legal.
static int list_swaps(void) {
  int count = 0;
  for (int y = 0; y < SIDE; y++) {
    for (int x = 0; x < SIDE; x++) {
      for (int down = 0; down < 2; down++) {
        Swap swap = {x, y, x + !down, y + down};
        if (swap.other_x == SIDE || swap.other_y == SIDE) continue;
        exchange(swap);
        if (is_in_line(x, y) || is_in_line(swap.other_x, swap.other_y)) swaps[count++] = swap;
        exchange(swap);
      }
    }
  }
  return count;
}

static void deal(void) {
  do {
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) board[y][x] = random_below(GEMS);
    }
  } while (matched());
}

// Closes the gaps that `gone` leaves in a column, and returns how many gems entered.
static int drop(int x, uint64_t gone) {
  int empty = SIDE;
  for (int y = SIDE - 1; y >= 0; y--) {
    if (!(gone & bit(x, y))) board[--empty][x] = board[y][x];
  }
  for (int y = 0; y < empty; y++) board[y][x] = random_below(GEMS);
  return empty;
}

int main(int count, char **arguments) {
  long cleared = 0;
  deal();
  for (long moves = count > 1 ? atol(arguments[1]) : 0; moves > 0; moves--) {
    int legal;
    while ((legal = list_swaps()) == 0) deal();
    exchange(swaps[random_below(legal)]);
    for (uint64_t gone = matched(); gone; gone = matched()) {
      for (int x = 0; x < SIDE; x++) cleared += drop(x, gone);
    }
  }
  printf("%ld\n", cleared);
}
