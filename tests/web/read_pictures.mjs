// Reads links' pictures as the page does, for test_picture.py: a line of JSON in, a line out.

import { createInterface } from "node:readline";
import { annotate, readPicture } from "../../web/static/picture/key.js";

for await (const line of createInterface({ input: process.stdin })) {
  const { opening, unsealed, links, marks, arrows } = JSON.parse(line);
  const pictures = links.map((link) => {
    const picture = readPicture(new URLSearchParams(link.slice(1)), opening, unsealed);
    return picture && { ...picture, notes: annotate(picture.scene, opening.parts, marks, arrows) };
  });
  console.log(JSON.stringify(pictures));
}
