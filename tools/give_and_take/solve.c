// Solves Give & Take with switch=both. Phase two is worked back from its endings, and whatever
// that leaves undecided is a draw. Phase one only adds pieces, so it is searched forwards.
//
// Arguments: each region's neighbours, as a bitboard.
// Input: positions, each as the mover's pieces, his opponent's and the phase.
// Output: how many positions phase two has and how many are drawn, then a verdict for each input.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_REGIONS = 26, MOST_SHAPES = 50000 };

// A verdict is the number of moves left, odd if the mover wins and even if he loses.
enum { UNSEEN = 0, DRAW = 255 };

// One side's pieces. In neither phase can two of them come to be neighbours.
typedef struct {
  uint32_t pieces, beside;
} Shape;

static int regions, shape_count;
static uint32_t everywhere, neighbours[MOST_REGIONS];
static Shape shapes[MOST_SHAPES];
static uint16_t *shape_of;

// The shapes that one move of phase two turns into shape n are origins[first[n] .. first[n + 1]).
static uint16_t *origins;
static size_t first[MOST_SHAPES + 1];

static uint8_t *phase_one, *phase_two, *ways_out;
static uint32_t *decided;
static size_t decided_count;

static void fail(const char *reason) {
  fprintf(stderr, "%s\n", reason);
  exit(1);
}

static void *zeroed(size_t count, size_t size) {
  void *memory = calloc(count + 1, size);
  if (!memory) fail("There is not enough memory.");
  return memory;
}

// A move changes only the mover's shape, so those that lead to one position lie in one row.
static uint32_t position(int mine, int theirs) { return (uint32_t)theirs * shape_count + mine; }

static uint32_t placed(uint32_t pieces, int region) {
  return (pieces & ~neighbours[region]) | 1u << region;
}

static void list_shapes(Shape shape, int from) {
  if (shape_count == MOST_SHAPES) fail("The board is too large.");
  shape_of[shape.pieces] = shape_count;
  shapes[shape_count++] = shape;
  for (int region = from; region < regions; region++)
    if (!(shape.beside >> region & 1))
      list_shapes((Shape){shape.pieces | 1u << region, shape.beside | neighbours[region]},
                  region + 1);
}

static void list_origins(void) {
  origins = zeroed((size_t)shape_count * regions, sizeof *origins);
  for (int filling = 0; filling < 2; filling++) {
    for (int shape = 0; shape < shape_count; shape++)
      for (uint32_t open = shapes[shape].beside; open; open &= open - 1) {
        int after = shape_of[placed(shapes[shape].pieces, __builtin_ctz(open))];
        if (filling)
          origins[--first[after]] = shape;
        else
          first[after]++;
      }
    for (int shape = 0; !filling && shape < shape_count; shape++) first[shape + 1] += first[shape];
  }
}

static void decide(uint32_t at, int moves) {
  if (moves >= DRAW) fail("A win is too long to count.");
  phase_two[at] = moves;
  decided[decided_count++] = at;
}

// Counts each position's moves, and decides those that are won at once.
static void list_positions(void) {
  for (int theirs = 0; theirs < shape_count; theirs++)
    for (int mine = 0; mine < shape_count; mine++) {
      if (shapes[mine].pieces & shapes[theirs].pieces) continue;
      uint32_t at = position(mine, theirs), open = shapes[mine].beside & ~shapes[theirs].pieces;
      ways_out[at] = open ? __builtin_popcount(open) : 1;  // With no move he passes.
      phase_two[at] = DRAW;
      for (; open && phase_two[at] == DRAW; open &= open - 1)
        if (!(shapes[mine].pieces & ~neighbours[__builtin_ctz(open)])) decide(at, 1);
    }
}

// One of a position's moves has turned out to leave so many.
static void learn(uint32_t at, int moves) {
  if (phase_two[at] == DRAW && (moves % 2 == 0 || !--ways_out[at])) decide(at, moves + 1);
}

// Nearest the end first, so a win takes its shortest way and a loss its longest.
static void work_back(void) {
  for (size_t next = 0; next < decided_count; next++) {
    int mine = decided[next] % shape_count, theirs = decided[next] / shape_count;
    int moves = phase_two[decided[next]];
    for (size_t n = first[theirs]; n < first[theirs + 1]; n++)
      if (!(shapes[origins[n]].pieces & shapes[mine].pieces))
        learn(position(origins[n], mine), moves);
    if (!(shapes[theirs].beside & ~shapes[mine].pieces)) learn(position(theirs, mine), moves);
  }
}

// To the mover: a quick win is best, then a draw, then a slow loss.
static int worth(int verdict) {
  return verdict == DRAW ? 0 : verdict % 2 ? DRAW - verdict : verdict - DRAW;
}

static int search_phase_one(int mine, int theirs) {
  uint32_t at = position(mine, theirs), pieces = shapes[mine].pieces;
  uint32_t open = everywhere & ~(pieces | shapes[mine].beside | shapes[theirs].pieces);
  if (!open) return phase_two[at];
  if (phase_one[at] != UNSEEN) return phase_one[at];
  int best = UNSEEN;
  for (; open; open &= open - 1) {
    int reply = search_phase_one(theirs, shape_of[placed(pieces, __builtin_ctz(open))]);
    if (reply == DRAW - 1) fail("A win is too long to count.");
    int verdict = reply == DRAW ? DRAW : reply + 1;
    if (worth(verdict) > worth(best)) best = verdict;
  }
  return phase_one[at] = best;
}

// Shape 0 has no pieces, and is left out.
static void print_counts(void) {
  size_t positions = 0, drawn = 0;
  for (int theirs = 1; theirs < shape_count; theirs++)
    for (int mine = 1; mine < shape_count; mine++) {
      positions += phase_two[position(mine, theirs)] != UNSEEN;
      drawn += phase_two[position(mine, theirs)] == DRAW;
    }
  printf("%zu %zu\n", positions, drawn);
}

static int read_shape(uint32_t pieces) {
  if (pieces > everywhere || shapes[shape_of[pieces]].pieces != pieces)
    fail("No game leads to those pieces.");
  return shape_of[pieces];
}

int main(int count, char **arguments) {
  regions = count - 1;
  if (regions > MOST_REGIONS) fail("The board is too large.");
  everywhere = (1u << regions) - 1;
  for (int region = 0; region < regions; region++) neighbours[region] = atol(arguments[region + 1]);

  shape_of = zeroed(everywhere, sizeof *shape_of);
  list_shapes((Shape){0, 0}, 0);
  list_origins();
  size_t pairs = (size_t)shape_count * shape_count;
  phase_one = zeroed(pairs, 1), phase_two = zeroed(pairs, 1), ways_out = zeroed(pairs, 1);
  decided = zeroed(pairs, sizeof *decided);
  list_positions();
  work_back();
  print_counts();

  unsigned ours, others, phase;
  while (scanf("%u %u %u", &ours, &others, &phase) == 3) {
    int mine = read_shape(ours), theirs = read_shape(others);
    int verdict = phase == 1 ? search_phase_one(mine, theirs) : phase_two[position(mine, theirs)];
    verdict == DRAW ? puts("draw") : printf("%d\n", verdict);
  }
}
