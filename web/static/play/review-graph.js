// One player's chances through a game, as a small graph.

/** @import { Review, ReviewedTurn } from "../python/messages.js" */
import { element } from "../ui/dom.js";

const [WIDTH, HEIGHT, MARGIN] = [300, 84, 6];

/**
 * @param {Review} review
 * @param {ReviewedTurn[]} moments Marked with dots.
 * @param {(turn: ReviewedTurn) => void} visit
 */
export function graph({ subject, turns }, moments, visit) {
  const spacing = (WIDTH - 2 * MARGIN) / Math.max(turns.length, 1);
  const y = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
  const picture = shape("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": `Graph of the chances of ${subject}, move by move`,
  });
  picture.append(shape("path", { class: "even", d: `M0 ${y(0.5)}H${WIDTH}` }));

  const lines = { proven: "", estimated: "" };
  const dots = [];
  let last = [MARGIN, y(turns.find((turn) => turn.chance !== null)?.chance ?? 0.5)];
  let area = `M${MARGIN} ${y(0.5)}L${last}`;
  for (const [index, turn] of turns.entries()) {
    const point = [MARGIN + (index + 1) * spacing, turn.chance === null ? last[1] : y(turn.chance)];
    lines[turn.proven ? "proven" : "estimated"] += `M${last}L${point}`;
    area += `L${point}`;
    if (moments.includes(turn)) dots.push(shape("circle", { cx: point[0], cy: point[1], r: 3.5 }));
    last = point;
  }
  picture.append(
    shape("path", { class: "area", d: `${area}V${y(0.5)}` }),
    shape("path", { class: "estimated", d: lines.estimated }),
    shape("path", { class: "proven", d: lines.proven }),
    ...dots,
  );
  picture.addEventListener("click", (event) => {
    const { left, width } = picture.getBoundingClientRect();
    const x = ((event.clientX - left) / width) * WIDTH;
    const turn = turns[Math.round((x - MARGIN) / spacing) - 1];
    if (turn) visit(turn);
  });
  const caption = `Up is good for ${subject}. A thick line is proven, a thin one an estimate.`;
  return element("figure", { class: "graph" }, picture, element("figcaption", {}, caption));
}

/**
 * @param {"svg" | "path" | "circle"} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}
