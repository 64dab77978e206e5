// A chosen file on its way to Python, which alone turns bytes into text: see _records/decoder.py.

import { Refusal } from "../../python/requests.js";

/**
 * For the `file` of a request.
 * @param {File} file
 * @param {number} largest Python's limit in bytes. One more is sent, so that it can refuse.
 * @returns {Promise<string>}
 */
export function inBase64(file, largest) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(`${file.name} could not be read.`));
    reader.readAsDataURL(file.slice(0, largest + 1));
  });
}
