// Searches for a forced win in Escape, depth first, in the order that the guide suggests.
//
//   prove LANDING GUIDE GAMES               trains a guide on so many games, and saves it
//   prove LANDING GUIDE LIMIT PILE...       attacks the 16 piles, visiting at most LIMIT positions
//
// An attack is on the player to move. If he is lost, it prints the key of each position that it
// found to be lost, with a bound on the moves left; if he may not be, it prints nothing.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "board.h"
#include "guide.h"

// A result is a bound on the moves that the attacker needs, or one of these. HELD proves nothing:
// it may rest on a repetition of the path by which the position was first reached.
enum { DEEPEST = 100, HELD = 254, UNKNOWN = 255 };

// An entry is a name (a key, and a bit that says whether the attacker is to move) and its result.
static uint64_t *table, slots, visited, limit, path[DEEPEST];

static uint64_t *home(uint64_t name) {
  return table + ((name * 0x9E3779B97F4A7C15u >> 32) * slots >> 32);
}

static uint64_t *entry(uint64_t name) {
  uint64_t *slot = home(name);
  while (*slot && *slot >> 8 != name) slot = slot + 1 == table + slots ? table : slot + 1;
  return slot;
}

static int recall(uint64_t name) {
  uint64_t found = *entry(name);
  return found ? found & 0xFF : UNKNOWN;
}

static int attack(const Board *board, uint64_t name, int depth);

static int best_result(const Board *board, bool attacking, int depth) {
  Child children[MOST_MOVES];
  uint64_t names[MOST_MOVES];
  Board other;
  int count = list_children(board, &other, children), open = 0, best = attacking ? HELD : 0;
  for (int n = 0; n < count; n++) {
    if (!children[n].board.theirs) return attacking ? 0 : HELD;
    names[n] = key(&children[n].board) << 1 | !attacking;
    __builtin_prefetch(home(names[n]));
  }
  for (int n = 0; n < count; n++) {
    int result = recall(names[n]);
    if (result == UNKNOWN)
      children[open++] = children[n];
    else if (attacking ? result < best : result > best)
      best = result;
  }
  if (open > 1 && attacking == (best == HELD)) rank_children(&other, children, open);
  for (int n = 0; n < open && attacking == (best == HELD); n++) {
    const Board *child = &children[n].board;
    int result = attack(child, key(child) << 1 | !attacking, depth + 1);
    if (attacking ? result < best : result > best) best = result;
  }
  return best;
}

static int attack(const Board *board, uint64_t name, int depth) {
  int result = recall(name);
  if (result != UNKNOWN) return result;
  if (depth == DEEPEST || visited == limit) return HELD;
  for (int earlier = depth - 2; earlier >= 0; earlier -= 2)
    if (path[earlier] == name) return HELD;
  path[depth] = name;
  visited++;
  result = best_result(board, name & 1, depth);
  result += result != HELD;
  *entry(name) = name << 8 | result;
  return result;
}

static int fail(const char *problem) {
  fprintf(stderr, "prove: %s\n", problem);
  return 1;
}

int main(int count, char **arguments) {
  bool trains = count == 3;
  if (!trains && count != 3 + SQUARES) return fail("run it through python -m tools.escape");
  limit = strtoull(arguments[2], NULL, 10);
  if (trains) train(limit);
  FILE *guide = fopen(arguments[1], trains ? "wb" : "rb");
  if (!guide || !(trains ? fwrite(&net, sizeof net, 1, guide) : fread(&net, sizeof net, 1, guide)))
    return fail("cannot use the guide's file");
  fclose(guide);
  if (trains) return 0;

  Board board = {0};
  for (int square = 0; square < SQUARES; square++) {
    int pile = board.piles[square] = atoi(arguments[3 + square]);
    board.theirs += __builtin_popcount(pile) - 1;
    board.mine += height(pile) - (__builtin_popcount(pile) - 1);
  }
  slots = limit + limit / 2 + 1;
  if (!(table = calloc(slots, sizeof *table))) return fail("not enough memory for that limit");
  bool lost = attack(&board, key(&board) << 1, 0) != HELD;
  fprintf(stderr, "  searched %" PRIu64 " positions\n", visited);
  for (uint64_t *slot = table; lost && slot < table + slots; slot++)
    if (*slot && !(*slot >> 8 & 1) && (*slot & 0xFF) != HELD)
      printf("%" PRIu64 " %d\n", *slot >> 9, (int)(*slot & 0xFF));
}
