// What both editors do: send each change to Python in turn, keep the work in the address, undo.

import { Queue } from "../python/queue.js";
import { replace } from "../ui/address.js";
/** @import { Draft } from "../python/messages.js" */
/** @import { Stage } from "./stage.js" */
import { button, element } from "../ui/dom.js";
import { reasonFor } from "./common.js";
import { Palette } from "./palette.js";

/**
 * @template {Draft} S
 * @typedef {(link: string) => Promise<S> | null} Change Is given the work once earlier changes are in.
 */
/**
 * @template {Draft} S
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} title
 * @property {Change<S>} clear
 * @property {Change<S>} reset
 * @property {(draft: S) => string[]} values What its drop-down lists are set to, in their order.
 * @property {(link: string, values: string[], changed: number) => Promise<S>} choose
 */

/** @template {Draft} S */
export class Editor {
  /** @type {S[]} */
  #earlier = [];
  /** @type {S[]} */
  #undone = [];
  #queue = new Queue();
  /** @type {HTMLSelectElement[]} */
  #lists = [];
  /** @type {object | null} The gesture that made the last change. */
  #gesture = null;
  #undo = button("Undo", () => this.#step(this.#earlier, this.#undone));
  #redo = button("Redo", () => this.#step(this.#undone, this.#earlier));

  /**
   * @param {Stage} stage
   * @param {Kind<S>} kind
   * @param {S} draft
   * @param {(draft: S) => string} show Shows the editor's own parts, and sums the work up.
   */
  constructor(stage, kind, draft, show) {
    this.stage = stage;
    this.kind = kind;
    this.draft = draft;
    this.show = show;
    this.palette = new Palette(draft.tools, () => this.#say(""));
    this.summary = "";
    this.buttons = element(
      "div",
      { class: "mode-actions" },
      this.#undo,
      this.#redo,
      button("Clear", () => this.change(kind.clear)),
      button("Reset", () => this.change(kind.reset)),
    );
    stage.table.host = null;
    stage.showCard({ ...draft.card, goal: kind.title });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal: stage.signal });
  }

  /**
   * The next of the drop-down lists. It changes its own value only, whatever the others then show.
   * @param {string} label
   * @param {{ value: string, label: string }[]} choices
   * @param {{ from: S | null }} [gesture]
   */
  dropDown(label, choices, gesture) {
    const options = choices.map(({ value, label }) => element("option", { value }, label));
    const select = element("select", {}, ...options);
    const index = this.#lists.push(select) - 1;
    select.value = this.kind.values(this.draft)[index];
    select.addEventListener("change", () => {
      const { value } = select;
      const values = () => this.kind.values(this.draft).with(index, value);
      void this.change((link) => this.kind.choose(link, values(), index), gesture);
    });
    return element("label", {}, element("span", {}, label), select);
  }

  start() {
    this.#present(this.draft, "");
    if (this.draft.warning) this.stage.table.talk.remark(this.draft.warning);
  }

  /**
   * @param {Change<S>} request
   * @param {{ from: S | null }} [gesture] Shared by changes that each redo it from its start,
   *   until another change comes between them.
   */
  change(request, gesture = { from: null }) {
    return this.#inTurn(async () => {
      if (gesture !== this.#gesture) gesture.from = null;
      this.#gesture = gesture;
      const from = gesture.from ?? this.draft;
      try {
        const draft = await request(from.link);
        if (!draft || this.stage.signal.aborted) return;
        gesture.from = from;
        if (draft.link !== from.link && this.#earlier.at(-1) !== from) {
          this.#earlier.push(from);
          this.#undone.length = 0;
        }
        this.#present(draft, draft.news);
      } catch (error) {
        if (!this.stage.signal.aborted) this.stage.table.talk.remark(reasonFor(error));
      }
    });
  }

  /** The work, once every change that is on its way is in. */
  async settled() {
    await this.#queue.idle();
    return this.draft;
  }

  /**
   * Goes elsewhere once every change is in, leaving the work one press of Back away.
   * @param {(draft: S) => string | null | undefined} destination
   */
  leave(destination) {
    return this.#inTurn(() => {
      const link = destination(this.draft);
      if (!link) return;
      this.#record(true);
      location.assign(link);
    });
  }

  /** @param {() => unknown} task */
  #inTurn(task) {
    return this.#queue.add(async (overtaken) => {
      if (!this.stage.signal.aborted) await task();
      if (overtaken.aborted) return;
      const values = this.kind.values(this.draft);
      for (const [index, select] of this.#lists.entries()) select.value = values[index];
    });
  }

  /**
   * @param {S[]} from
   * @param {S[]} to
   */
  #step(from, to) {
    return this.#inTurn(() => {
      const draft = from.pop();
      if (!draft) return;
      this.#gesture = null;
      to.push(this.draft);
      this.#present(draft, from === this.#earlier ? "Undone." : "Redone.");
    });
  }

  /**
   * @param {S} draft
   * @param {string} news
   */
  #present(draft, news) {
    const { table } = this.stage;
    this.draft = draft;
    table.showScene(draft.scene, draft.card.note);
    table.resume();
    // Not `disabled`, which would throw the focus off a button that has just been used up.
    this.#undo.ariaDisabled = String(!this.#earlier.length);
    this.#redo.ariaDisabled = String(!this.#undone.length);
    this.summary = this.show(draft);
    this.#say(news);
    this.#record(false);
  }

  /** @param {string} last */
  #say(last) {
    const inHand = this.draft.tools.find(({ name }) => name === this.palette.tool.name);
    const explanation = inHand?.help ?? "";
    this.stage.table.talk.say({ last, verdict: this.summary, explanation });
  }

  /** @param {boolean} urgent */
  #record(urgent) {
    replace(`${this.draft.link}&x-edit=${this.kind.name}`, urgent);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!undoing || document.querySelector("dialog")) return;
    event.preventDefault();
    (event.shiftKey ? this.#redo : this.#undo).click();
  }
}
