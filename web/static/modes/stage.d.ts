import type { Card } from "../python/messages.js";
import type { Table } from "../table/table.js";

/** What a mode of the game page (a lesson, a puzzle, an editor, an iframe) is given. */
export interface Stage {
  /** Cleared, and waiting for the mode to become its `host`. */
  table: Table;
  /** Empty room beside the board, in place of the usual buttons. */
  side: HTMLElement;
  fragment: string;
  /** The link of the game that the visitor came from, or "". */
  left: string;
  /** Aborted when the visitor goes elsewhere. */
  signal: AbortSignal;
  showCard: (card: Card) => void;
}
