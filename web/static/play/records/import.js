// The box for a link that mail has mangled, or a record, pasted or from a file.

import { pageCatalogue } from "../../picture/show.js";
import { call, Refusal } from "../../python/requests.js";
import { start, watch } from "../../python/supervisor.js";
import { Talk } from "../../table/talk.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { button, element, fill } from "../../ui/dom.js";
import { isExport } from "../my-games/transfer.js";
import { inBase64 } from "./file.js";

/** Enough for Python to see that a text, in any encoding, is past its limit. */
const LARGEST_BYTES = 4_000_004;

export function openImport() {
  start();
  const text = element("textarea", { rows: 6, spellcheck: "false", autocapitalize: "off" });
  const file = element("input", { type: "file" });
  const game = element(
    "select",
    {},
    element("option", { value: "" }, "The text says which"),
    ...pageCatalogue().games.map(({ names, title }) =>
      element("option", { value: names[0] }, title),
    ),
  );
  const several = element("div", { class: "several" });
  const games = element("ol");
  const talk = new Talk();
  talk.element.querySelector("[role=status]")?.remove();
  const form = element(
    "form",
    { class: "import" },
    element("label", {}, "Paste a link, message or record", text),
    element("label", {}, "Or choose a file", file),
    element("label", {}, "Game, for a bare list of moves", game),
    talk.element,
    several,
    element("div", { class: "dialog-foot" }, element("button", { class: "primary" }, "Open")),
  );

  let asked = 0;

  /** @param {{ number?: number, skip?: number }} which Of a text that holds several games. */
  async function open(which = {}) {
    const turn = ++asked;
    talk.warn("");
    if (!which.number && !which.skip) forget();
    const [chosen] = file.files ?? [];
    const given = chosen ?? new File([text.value], "The text");
    // One that cannot be read is explained below.
    if (await isExport(given).catch(() => false)) {
      const said = `${given.name} is an export of My games, not one game's record.`;
      return talk.warn(
        said,
        button("Import it", () => importOnShelf(given)),
      );
    }
    try {
      const source = chosen
        ? { file: await inBase64(chosen, LARGEST_BYTES) }
        : { text: text.value };
      const read = await call("publish.records.read", { game: game.value, ...source, ...which });
      if (turn !== asked) return;
      if (!read.link) return list(read, which.skip ?? 0);
      const go = () => {
        closeDialog();
        location.assign(read.link);
      };
      const warning = `${read.damage} ${read.lost_notes}`.trim();
      const offer = read.damage ? "Open as much as could be read" : "Open the game anyway";
      if (warning) talk.warn(warning, button(offer, go));
      else if (form.isConnected) go();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (turn === asked) talk.warn(error.message);
    }
    talk.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {import("../../python/messages.js").Read} read
   * @param {number} skip
   */
  function list({ count, labels }, skip) {
    const choices = labels.map((label, index) =>
      button(label, () => open({ number: skip + index + 1 })),
    );
    games.append(...choices.map((choice) => element("li", {}, choice)));
    const next = skip + labels.length;
    const more = next < count ? [button("Show more", () => open({ skip: next }))] : [];
    fill(several, element("p", {}, `There are ${count} games here. Choose one:`), games, ...more);
    choices[0].focus();
  }

  function forget() {
    fill(several);
    fill(games);
  }

  text.addEventListener("input", () => {
    file.value = "";
    forget();
  });
  file.addEventListener("change", () => file.value && open());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void open();
  });
  const unwatch = watch((status) => talk.showLoading(status));
  openDialog("Open a link or record", form).addEventListener("close", unwatch);
  text.focus();
}

/** @param {File} file */
async function importOnShelf(file) {
  const { importFile } = await import("../my-games/list.js");
  closeDialog();
  if (document.documentElement.dataset.view !== "shelf") location.assign("#");
  await importFile(file);
}
