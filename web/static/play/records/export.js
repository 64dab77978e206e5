// A game's record, in each format that the game has.

import { call } from "../../python/requests.js";
import { copyField } from "../../ui/copy.js";
import { openDialog, radios } from "../../ui/dialog.js";
/** @import { Answer, Written } from "../../python/messages.js" */
import { button, element, fill, save } from "../../ui/dom.js";

/**
 * @param {Answer} answer
 * @param {boolean} withNotes Whether the player has asked for his private notes too.
 */
export async function openExport(answer, withNotes = false) {
  const [{ frame, tab }, { card }] = [answer, answer.frame];
  const { records } = await call("publish.records.write", { link: (withNotes ? tab : frame).link });
  const output = element("div");

  /** @param {Written} record */
  function show({ format, text, problem }) {
    if (problem) return fill(output, element("p", { class: "notice", role: "alert" }, problem));
    const name = `${card.slug}.${format === "text" ? "txt" : format}`;
    const field = copyField("Record of this game", text, "Copy record");
    const download = button("Download", () => save(new Blob([text], { type: "text/plain" }), name));
    field.querySelector("button")?.after(download);
    fill(output, field);
  }

  const choices = records.map(({ format }, index) => ({
    value: String(index),
    label: format === "text" ? "Readable text" : format.toUpperCase(),
    help: "",
  }));
  const formats = radios("format", "Format", choices, "0");
  formats.hidden = records.length < 2;
  formats.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) show(records[Number(target.value)]);
  });
  show(records[0]);
  const box = element("input", { type: "checkbox", checked: withNotes });
  box.addEventListener("change", () => openExport(answer, box.checked));
  const notes = element("label", { class: "choice" }, box, "Include my private notes");
  openDialog("Save a record", formats, tab.private && frame.commentary?.noted && notes, output);
}
