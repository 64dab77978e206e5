// A game's turns are numbered by rounds, as a record numbers them.

/**
 * @param {{ seat: number }[]} turns
 * @returns {string[]} "3." for the turn that opens a round, and "3…" for the others in it.
 */
export function numbersOf(turns) {
  let round = 0;
  return turns.map(({ seat }, index) =>
    index && seat > turns[index - 1].seat ? `${round}…` : `${++round}.`,
  );
}
