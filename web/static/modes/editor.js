// What both editors do: send each change to Python in turn, keep the work in the address, undo.

import { call } from "../python/requests.js";
import { replace } from "../ui/address.js";
/** @import { Stage } from "../types.js" */
/** @import { Sheet } from "./modes.js" */
import { button, element } from "../ui/dom.js";
import { reasonFor } from "./common.js";
import { Palette } from "./palette.js";

/** @template {Sheet} S */
export class Workbench {
  /** @type {S[]} */
  #earlier = [];
  /** @type {S[]} */
  #undone = [];
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #undo = button("Undo", () => this.#step(this.#earlier, this.#undone));
  #redo = button("Redo", () => this.#step(this.#undone, this.#earlier));

  /**
   * @param {Stage} stage
   * @param {{ kind: string, module: string, title: string }} editor
   * @param {S} sheet
   * @param {(sheet: S) => string} show Shows the editor's own parts, and sums the work up.
   */
  constructor(stage, editor, sheet, show) {
    this.stage = stage;
    this.editor = editor;
    this.sheet = sheet;
    this.show = show;
    this.palette = new Palette(sheet.tools, () => this.#say(""));
    this.summary = "";
    this.buttons = element(
      "div",
      { class: "mode-actions" },
      this.#undo,
      this.#redo,
      button("Clear", () => this.change("clear")),
      button("Reset", () => this.change("reset")),
    );
    stage.table.host = null;
    stage.showCard({ ...sheet.card, goal: editor.title });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal: stage.signal });
  }

  start() {
    this.#present(this.sheet, "");
    if (this.sheet.warning) this.stage.table.talk.remark(this.sheet.warning);
  }

  /**
   * @param {string} name An operation that takes the work's link and answers with a sheet.
   * @param {object | (() => object | null)} request Or makes it, once earlier changes are in.
   * @param {{ from: S | null }} [gesture] Shared by changes that each redo it from its start.
   */
  change(name, request = {}, gesture = { from: null }) {
    return this.#inTurn(async () => {
      const from = gesture.from ?? this.sheet;
      const details = typeof request === "function" ? request() : request;
      if (!details) return;
      try {
        /** @type {S} */
        const sheet = await call(`${this.editor.module}.${name}`, { link: from.link, ...details });
        if (this.stage.signal.aborted) return;
        gesture.from = from;
        if (sheet.link !== from.link && this.#earlier.at(-1) !== from) {
          this.#earlier.push(from);
          this.#undone.length = 0;
        }
        this.#present(sheet, sheet.news);
      } catch (error) {
        if (!this.stage.signal.aborted) this.stage.table.talk.remark(reasonFor(error));
      }
    });
  }

  /**
   * Goes elsewhere once every change is in, leaving the work one press of Back away.
   * @param {(sheet: S) => string | null | undefined} destination
   */
  leave(destination) {
    return this.#inTurn(() => {
      const link = destination(this.sheet);
      if (!link) return;
      this.#record(true);
      location.assign(link);
    });
  }

  /** @param {() => unknown} task */
  #inTurn(task) {
    const run = () => this.stage.signal.aborted || task();
    this.#queue = this.#queue.then(run, run);
    return this.#queue;
  }

  /**
   * @param {S[]} from
   * @param {S[]} to
   */
  #step(from, to) {
    return this.#inTurn(() => {
      const sheet = from.pop();
      if (!sheet) return;
      to.push(this.sheet);
      this.#present(sheet, from === this.#earlier ? "Undone." : "Redone.");
    });
  }

  /**
   * @param {S} sheet
   * @param {string} news
   */
  #present(sheet, news) {
    const { table } = this.stage;
    this.sheet = sheet;
    table.showScene(sheet.scene, sheet.card.note);
    table.resume();
    // Not `disabled`, which would throw the focus off a button that has just been used up.
    this.#undo.ariaDisabled = String(!this.#earlier.length);
    this.#redo.ariaDisabled = String(!this.#undone.length);
    this.summary = this.show(sheet);
    this.#say(news);
    this.#record(false);
  }

  /** @param {string} last */
  #say(last) {
    const inHand = this.sheet.tools.find(({ name }) => name === this.palette.tool.name);
    const explanation = inHand?.help ?? "";
    this.stage.table.talk.say({ last, verdict: this.summary, explanation });
  }

  /** @param {boolean} urgent */
  #record(urgent) {
    replace(`${this.sheet.link}&x-edit=${this.editor.kind}`, urgent);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const undoing = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (!undoing || document.querySelector("dialog")) return;
    event.preventDefault();
    (event.shiftKey ? this.#redo : this.#undo).click();
  }
}

/**
 * A labelled drop-down list.
 * @param {string} label
 * @param {{ value: string, label: string }[]} choices
 * @param {() => void} onChange
 */
export function dropDown(label, choices, onChange) {
  const options = choices.map(({ value, label }) => element("option", { value }, label));
  const select = element("select", {}, ...options);
  select.addEventListener("change", onChange);
  return { select, field: element("label", {}, element("span", {}, label), select) };
}
