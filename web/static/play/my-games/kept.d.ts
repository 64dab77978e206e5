// What is stored of a game. It is a released format: docs/playing.md describes it.

/** This browser's side of a game by mail. */
export interface Post {
  id: string;
  /** The seat played here; 0 for an onlooker. */
  seat: number;
  /** The plain link that last came in, or "" in a game begun here, and how many moves it had. */
  received: string;
  floor: number;
  /** The plain links that have gone out since. */
  sent: string[];
}

export type Standing = "yours" | "unsent" | "waiting" | "running" | "over";

export interface Kept {
  version: 1;
  key: string;
  /** The fragment that opens it, and the same without display keys. */
  link: string;
  plain: string;
  post: Post | null;
  /** In milliseconds since 1970. */
  updated: number;
  /** The rest lets the shelf describe it without starting Python. */
  title: string;
  players: string;
  verdict: string;
  standing: Standing;
  turns: number;
}
