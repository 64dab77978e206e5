// The pictures that _show/svg.py draws, which escapes every word in them.

/** @param {string} markup */
export function parseSvg(markup) {
  const picture = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  return /** @type {SVGSVGElement} */ (/** @type {unknown} */ (document.adoptNode(picture)));
}

/**
 * @param {string} markup
 * @param {number} width In pixels.
 * @returns {Promise<Blob>}
 */
export async function toPng(markup, width) {
  const picture = parseSvg(markup);
  const box = picture.viewBox.baseVal;
  const height = Math.round((width * box.height) / box.width);
  // Some browsers enlarge a picture's pixels, not its shapes, unless it states the final size.
  picture.setAttribute("width", String(width));
  picture.setAttribute("height", String(height));
  const image = new Image();
  const source = new XMLSerializer().serializeToString(picture);
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG was made.")))),
  );
}
