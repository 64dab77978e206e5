// Matches picks against the legal moves that Python listed. It knows no more of any game.

/** @typedef {{ move: string } | { refused: string[] } | null} Picked Null is a mere selection. */

/** As a move's last pick, on a board without rules, it stands for any place. */
const ANYWHERE = "*";
const PLACE = /^[a-z]\d+$/;

export class Selection {
  /** @type {string[]} */
  picks;
  #unasked = false;

  /**
   * @param {string[]} moves
   * @param {string[]} held Picks that are made already and cannot be undone.
   */
  constructor(moves = [], held = []) {
    this.moves = moves;
    this.held = held;
    this.picks = held;
    this.free = moves.includes(ANYWHERE);
    this.sources = new Set(
      moves.filter((move) => move.includes("-")).map((move) => move.split("-")[0]),
    );
  }

  /** The picks that would finish a move or carry the selected one further. */
  get targets() {
    if (!this.picks.length) return new Set(this.moves.filter((move) => !move.includes("-")));
    return new Set(this.#following(this.picks).map((move) => move.split("-")[this.picks.length]));
  }

  /**
   * @param {string} pick
   * @returns {Picked}
   */
  pick(pick) {
    const unasked = this.#unasked;
    this.#unasked = false;
    if (pick === this.picks.at(-1)) {
      if (!unasked) this.clear();
      return null;
    }
    // A pick that does not go on from the selection may begin a move of its own.
    for (const picks of [[...this.picks, pick], [pick]]) {
      if (this.moves.includes(picks.join("-"))) return { move: picks.join("-") };
      if (this.#following(picks).length) {
        this.picks = picks;
        return null;
      }
      const anywhere = PLACE.test(pick) && this.moves.includes(picks.with(-1, ANYWHERE).join("-"));
      if (anywhere) return { move: picks.join("-") };
    }
    return { refused: [...this.picks, pick] };
  }

  /**
   * Takes a piece in hand for the player, who may well pick it again before he moves it.
   * @param {string} place
   */
  offer(place) {
    if (this.free || this.picks.length || !this.sources.has(place)) return;
    [this.picks, this.#unasked] = [[place], true];
  }

  clear() {
    this.picks = this.held;
  }

  /** @param {string[]} picks */
  #following(picks) {
    const start = `${picks.join("-")}-`;
    return this.moves.filter((move) => move.startsWith(start));
  }
}
