// Picks made on a link's picture, before Python has said which moves are legal.

export class Pending {
  /** @type {string[]} */
  picks = [];

  /** @param {import("./key.js").Picture} picture */
  constructor(picture) {
    this.picture = picture;
  }

  /**
   * One move waits at most: a pick too many pushes the oldest out, and a repeated one takes all back.
   * @param {string} pick
   */
  add(pick) {
    const { picks: most, scene } = this.picture;
    this.picks = pick === this.picks.at(-1) ? [] : [...this.picks, pick];
    if (this.picks.length <= most) return;
    do this.picks.shift();
    while (this.picks.length > 1 && !scene.piles[this.picks[0]]);
  }
}

/** @param {string} move Or the start of one. */
export function pendingWords(move) {
  return move && `Pending until the game has loaded: ${move}.`;
}
