// The forms and tables of a game played on secret sheets. Python says what is on them.

/** @import { Form, Frame, Ledger, Sheets } from "../python/messages.js" */
/** @import { Table } from "./table.js" */
import { button, element, fill } from "../ui/dom.js";
import { SheetForm } from "./sheet-form.js";

export class SheetsPanel {
  #table;
  /** What is being shown, so that drawing it again leaves a half-written sheet alone. */
  #key = "";
  #hadFocus = false;
  /** @type {{ blank: string, sheet: SheetForm } | null} Kept while its writer looks at earlier rounds. */
  #begun = null;
  /** Brings out the sheet of the person to move, if there is one. */
  #write = () => {};

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Frame | null} frame
   * @param {boolean} open Whether a person may write.
   */
  show(frame, open) {
    const sheets = frame?.sheets;
    const key = JSON.stringify([sheets, open]);
    const form = (open && sheets?.form) || null;
    // Unlike the key, this stays the same when the players' names arrive or change.
    const blank = JSON.stringify([frame?.turn, form]);
    if (key === this.#key) return;
    this.#key = key;
    const present = frame?.display.at === null;
    if (!frame || (present && blank !== this.#begun?.blank)) this.#begun = null;
    this.#write = () => {};
    if (!sheets) return fill(this.#table.sheets);
    const write = () => {
      if (!form) return;
      this.#begun ??= { blank, sheet: this.#begin(form, blank) };
      this.#lay(this.#begun.sheet.element, ...this.#folded([sheets.reveal, ...sheets.tables]));
    };
    this.#write = write;
    const lifted = this.#begun?.sheet.element.isConnected;
    if (form && (lifted || (!sheets.curtain && !sheets.reveal))) return write();
    const gate = form && curtain(sheets, form.title, write);
    const [news, others] = sheets.reveal
      ? [sheets.reveal, sheets.tables]
      : [sheets.tables[0], sheets.tables.slice(1)];
    // Once a round is under way its first sight has passed, and the curtain comes first.
    const parts = frame.turn === 1 || !sheets.curtain ? [ledger(news), gate] : [gate, ledger(news)];
    this.#lay(...parts, ...this.#folded(others));
  }

  /** @param {Record<string, string>} typed */
  suggest(typed) {
    if (!this.#begun?.sheet.element.isConnected) this.#write();
    if (this.#begun?.sheet.element.isConnected) this.#begun.sheet.write(typed);
  }

  /**
   * A sheet keeps what is written on it until it is handed in, whatever is shown meanwhile.
   * @param {Form} form
   * @param {string} blank
   */
  #begin(form, blank) {
    const { memory } = this.#table;
    const sheet = new SheetForm(form, this.#table, (typed) => {
      const { [blank]: _, ...others } = memory.read().sheets ?? {};
      memory.keep({ sheets: typed ? { ...others, [blank]: typed } : others });
    });
    const typed = memory.read().sheets?.[blank];
    if (typed) sheet.write(typed);
    return sheet;
  }

  /** @param {(Ledger | null)[]} tables */
  #folded(tables) {
    return tables.map(
      (each) => each && element("details", {}, element("summary", {}, each.title), ledger(each)),
    );
  }

  /** @param {(HTMLElement | null)[]} parts */
  #lay(...parts) {
    const home = this.#table.sheets;
    const [first, ...rest] = parts;
    if (first?.isConnected) {
      // Taking a sheet out and putting it back would interrupt its writer.
      while (first.nextSibling) first.nextSibling.remove();
      return home.append(...rest.filter((part) => part !== null));
    }
    const root = /** @type {Document | ShadowRoot} */ (home.getRootNode());
    // Focus that was here comes back once the computer's turns are over.
    this.#hadFocus =
      home.contains(root.activeElement) ||
      (this.#hadFocus && home.ownerDocument.activeElement === home.ownerDocument.body);
    fill(home, ...parts);
    const landing = home.querySelector(".curtain button, .sheet h2");
    if (this.#hadFocus && landing instanceof HTMLElement) landing.focus({ preventScroll: true });
  }
}

/**
 * @param {Sheets} sheets
 * @param {string} title
 * @param {() => void} lift
 */
function curtain({ curtain: drawn, writer }, title, lift) {
  const request = element("p", {}, "Pass the device to ", element("b", {}, writer), ".");
  return element(
    "div",
    { class: drawn ? "curtain drawn" : "curtain" },
    drawn && request,
    drawn && element("p", { class: "about" }, `${title}. Everyone else, look away.`),
    button(drawn ? "Show my sheet" : "Next sheet", lift, { class: "primary" }),
  );
}

/** @param {Ledger} table */
function ledger({ title, headings, rows }) {
  const heads = headings.map((heading) => element("th", { scope: "col" }, heading));
  const lines = rows.map(({ label, cells }) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, element("bdi", {}, label)),
      ...cells.map(({ text, note, failed }) =>
        element(
          "td",
          { class: failed && "failed" },
          element("span", {}, text),
          note && element("small", {}, ` ${note}`),
        ),
      ),
    ),
  );
  return element(
    "table",
    { class: "ledger" },
    element("caption", {}, title),
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    element("tbody", {}, ...lines),
  );
}
