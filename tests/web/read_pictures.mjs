// Reads links' pictures as the page does, for test_pictured.py: JSON in, JSON out.

import { readFileSync } from "node:fs";
import { annotate, readPicture } from "../../web/static/table/pictured.js";

const { opening, unsealed, links, marks, arrows } = JSON.parse(readFileSync(0, "utf8"));
const pictures = links.map((link) => {
  const picture = readPicture(new URLSearchParams(link.slice(1)), opening, unsealed);
  return picture && { ...picture, notes: annotate(picture.scene, opening.cutouts, marks, arrows) };
});
process.stdout.write(JSON.stringify(pictures));
