// Escape's rules again, for speed. Nothing rests on them: check.py replays each proof in Python.
#include <stdbool.h>
#include <stdint.h>

enum { SQUARES = 16, PILES = 32, EMPTY = 1, FULL = 16, OFF = 16, PASS = 17, MOST_MOVES = 136 };
enum { FAR_FILE = 0x8888 };

// Seen by the player to move, who heads for file d. A pile is a 1 followed by a bit for each
// piece, bottom first: 0 for his own and 1 for his opponent's.
typedef struct {
  uint8_t piles[SQUARES];
  int mine, theirs;
} Board;

typedef struct {
  uint8_t origin, target;
} Move;


static int height(int pile) { return 31 - __builtin_clz(pile); }
static int recoloured(int pile) { return pile ^ ((1 << height(pile)) - 1); }
static int across(int square) { return square ^ 3; }

static unsigned onward(unsigned squares) {
  return ((squares & ~FAR_FILE) << 1 | squares << 4 | squares >> 4) & 0xFFFF;
}

// A player with no move has the one move PASS, so a deadlock shows as a repetition.
static int list_moves(const Board *board, Move *moves) {
  unsigned own = 0, enemy = 0, landings = 0;
  for (int square = 0; square < SQUARES; square++) {
    int pile = board->piles[square];
    own |= (unsigned)!(pile & 1) << square;
    enemy |= (unsigned)(pile != EMPTY && pile & 1) << square;
    landings |= (unsigned)(pile != EMPTY && pile & 1 && pile < FULL) << square;
  }
  int count = 0;
  for (; own; own &= own - 1) {
    int origin = __builtin_ctz(own);
    unsigned route = 0, longer = 1u << origin;
    while (longer != route) {
      route = longer;
      longer |= onward(route) & ~enemy;
    }
    if (route & FAR_FILE) moves[count++] = (Move){origin, OFF};
    for (unsigned targets = onward(route) & landings; targets; targets &= targets - 1)
      moves[count++] = (Move){origin, __builtin_ctz(targets)};
  }
  if (!count) moves[count++] = (Move){PASS, PASS};
  return count;
}

// The same position as the opponent sees it.
static Board turned(const Board *board) {
  Board other = {.mine = board->theirs, .theirs = board->mine};
  for (int square = 0; square < SQUARES; square++)
    other.piles[across(square)] = recoloured(board->piles[square]);
  return other;
}

// Takes the board already turned, which all of a position's moves can share.
static Board after(Board board, Move move) {
  if (move.origin == PASS) return board;
  board.piles[across(move.origin)] >>= 1;
  if (move.target == OFF)
    board.theirs--;
  else
    board.piles[across(move.target)] = board.piles[across(move.target)] << 1 | 1;
  return board;
}

// The same number as `key` in the game's solution.py: each piece is a 1 and its own bit, and a 0
// stands between squares.
static uint64_t key(const Board *board) {
  uint64_t ranks[4] = {0}, plain = 0, mirrored = 0;
  int lengths[4] = {0};
  for (int square = 0; square < SQUARES; square++) {
    int pile = board->piles[square], length = 2 * height(pile);
    int spread = (pile & 1) | (pile & 2) << 1 | (pile & 4) << 2 | (pile & 8) << 3;
    ranks[square / 4] = ranks[square / 4] << (length + 1) | ((spread | 0xAA) & ((1 << length) - 1));
    lengths[square / 4] += length + 1;
  }
  for (int rank = 0; rank < 4; rank++) {
    plain = plain << lengths[rank] | ranks[rank];
    mirrored = mirrored << lengths[3 - rank] | ranks[3 - rank];
  }
  return plain < mirrored ? plain : mirrored;
}

static Board start(void) {
  Board board = {.mine = 8, .theirs = 8};
  for (int square = 0; square < SQUARES; square++) board.piles[square] = square % 4 < 2 ? 2 : 3;
  return board;
}
