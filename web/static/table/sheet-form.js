// One player's secret sheet. What he types never reaches the address or storage.

import { Queue } from "../python/queue.js";
import { call } from "../python/requests.js";
/** @import { Form } from "../python/messages.js" */
/** @import { Table } from "./table.js" */
import { element, setText } from "../ui/dom.js";

let sheets = 0;

export class SheetForm {
  /** @type {Map<string, HTMLInputElement>} */
  #inputs = new Map();
  /** @type {HTMLElement[]} */
  #notes = [];
  /** @type {Record<string, string>} Only what the player has touched: the rest follows from it. */
  #typed = {};
  #total = element("p", { class: "total", "aria-live": "polite" });
  #caution = element("p", { class: "caution", "aria-live": "polite" });
  #queue = new Queue();
  #table;
  #changed;
  element;

  /**
   * @param {Form} form
   * @param {Table} table
   * @param {(typed: Record<string, string> | null) => void} changed Null once it is handed in.
   */
  constructor(form, table, changed) {
    this.#table = table;
    this.#changed = changed;
    const headings = form.headings.map((text) => element("span", {}, text));
    this.element = element(
      "form",
      // A browser must not offer one player's numbers to the next.
      { class: "sheet", autocomplete: "off", novalidate: true, "aria-label": form.title },
      element("h2", { tabindex: -1 }, form.title),
      element("p", { class: "about" }, form.guide),
      element("div", { class: "entry head", "aria-hidden": "true" }, element("span"), ...headings),
      ...form.entries.map((entry) => this.#entry(entry)),
      this.#total,
      this.#caution,
      element("button", { class: "primary" }, "Hand in"),
    );
    this.element.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      // A number field hides what it cannot parse, which must not pass for an empty one.
      this.#typed[target.name] = target.validity.badInput ? "?" : target.value;
      table.talk.remark("");
      changed(this.#typed);
      void this.#check();
    });
    // Not the form's own submit, which a sandboxed frame would never fire.
    this.element.addEventListener("click", async (event) => {
      if (!(event.target instanceof HTMLButtonElement)) return;
      event.preventDefault();
      const checked = await this.#check();
      if (!checked) return;
      const faulty = checked.entries.flatMap(({ fields }) => fields).find((one) => one.problem);
      if (!faulty) changed(null);
      if (!faulty) return table.submit(checked.moves);
      table.talk.remark(faulty.problem);
      this.#inputs.get(faulty.name)?.focus();
    });
    this.#show(form);
  }

  /** @param {Form["entries"][number]} entry */
  #entry({ label, about, fields }) {
    const note = element("p", { class: "about", id: `sheet-note-${++sheets}` });
    this.#notes.push(note);
    const inputs = fields.map(({ name, label: spoken }) => {
      const input = element("input", {
        type: "number",
        inputmode: "numeric",
        name,
        "aria-label": spoken,
        "aria-describedby": note.id,
      });
      input.addEventListener("focus", () => input.select());
      this.#inputs.set(name, input);
      return input;
    });
    const item = element("span", {}, element("b", {}, label), " ", element("small", {}, about));
    return element("div", { class: "entry" }, item, ...inputs, note);
  }

  /** @param {Record<string, string>} typed Replaces all that the player has written. */
  write(typed) {
    this.#typed = { ...typed };
    for (const [name, input] of this.#inputs) suggest(input, typed[name] ?? input.value);
    this.#changed(this.#typed);
    void this.#check();
  }

  /** Resolves with null if the sheet has gone. */
  async #check() {
    const request = { link: this.#table.link, typed: this.#typed };
    const form = await this.#queue.newest(call("game.sheets.fill", request));
    if (!this.element.isConnected) return null;
    this.#show(form);
    return form;
  }

  /** @param {Form} form */
  #show({ entries, total, caution }) {
    for (const [index, { fields, note }] of entries.entries()) {
      const problem = fields.find((field) => field.problem)?.problem;
      setText(this.#notes[index], problem ?? note);
      this.#notes[index].classList.toggle("caution", Boolean(problem));
      for (const { name, value, least, most, used, problem: fault } of fields) {
        const input = /** @type {HTMLInputElement} */ (this.#inputs.get(name));
        Object.assign(input, { min: least, max: most, ariaInvalid: String(Boolean(fault)) });
        input.classList.toggle("unused", !used);
        if (!(name in this.#typed)) suggest(input, value);
      }
    }
    setText(this.#total, total);
    setText(this.#caution, caution);
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {string} value
 */
function suggest(input, value) {
  if (input.value === value) return;
  input.value = value;
  // A new value drops the selection, and the next digits typed would be added to it.
  if (input.matches(":focus")) input.select();
}
