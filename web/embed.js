// Defines <lost-game>, and makes one of each code block in that language. Until a board is wanted,
// this one file is all that a page loads.
//
// It has a stable address, so a browser may hold a copy that is older than the site. It therefore
// asks which release is current only when it needs one, and knows no more of a release than the
// `mount` of embed/element.js.

const SITE = new URL(".", import.meta.url).href;
const RELEASE = "{{assets}}";
const ATTRIBUTES = ["src", "mode", "caption", "marks", "arrows", "at"];
const BLOCKS = ":is(.language-lost-game, .lost-game):is(pre, pre > code, :has(pre))";
/** Attributes may stand among the record's own headings. markdown.py reads a block in the same way. */
const HEADINGS = /\s*(\w[\w ]*):(.*)/gy;
/** For a game's slug or title, its board's shape and any more room that it needs, as styles. */
const ROOMS = new URLSearchParams("{{rooms}}");
/** Headings, which would tell the result, and any typed picture. embed/board.js has the same. */
const BEFORE_MOVES = /^[^{]*?(?=\{|^\d+\.)/m;
const PATIENCE_MS = 5000;
/** What each mode's picture offers. A picture is all that a diagram is. */
const INVITATIONS = new Map([
  ["play", "Play here"],
  ["replay", "Step through the game"],
  ["puzzle", "Solve the puzzle"],
  ["lesson", "Start the lesson"],
  ["diagram", ""],
]);

// It keeps the room that styles/embed.css will want, so that the page does not jump when a board wakes.
const STYLES = `
  :host { display: block; width: 100%; max-width: max(20.8rem, 416px); margin: 1.5em auto }
  :host([hidden]), [hidden], ::slotted(:is(pre, details, br)) { display: none !important }
  figure { margin: 0; font: max(0.8rem, 16px) / 1.35 system-ui, sans-serif; text-align: start;
    text-indent: 0; text-transform: none; letter-spacing: normal; word-spacing: normal;
    white-space: normal }
  figure > div { scroll-margin-top: 5em }
  slot { display: block }
  ::slotted(:is(svg, img)) { display: block; width: 100% !important; max-width: none !important;
    height: auto !important }
  .inviting slot { cursor: pointer }
  .blank { aspect-ratio: var(--board-shape, 1); border-radius: 2.5%; background: #8882 }
  .side { display: flex; flex-direction: column; gap: 0.4em; box-sizing: border-box; min-width: 0;
    padding-top: 0.4em }
  figcaption, p { margin: 0; font-size: 0.9375em; overflow-wrap: anywhere }
  p:empty { position: absolute }
  figcaption:empty, figure:not(.replay) pre { display: none }
  .inviting .side { --room: 15em;
    min-height: calc(var(--room) + var(--more-room, 0em) + var(--caption-room, 0em)) }
  @media (width < 340px) { .inviting .side { --room: 17.5em } }
  .inviting .side:has(figcaption:not(:empty)) { --caption-room: 1.75em }
  .replay.noted .side { --room: 24em }
  .replay button { order: -1 }
  .inviting:not(.replay) button { flex: 1; border-color: #8886; background: #8881 }
  pre { flex: 1 1 0; min-height: 4em; margin: 0; padding: 0.5em 0.7em; overflow: auto;
    border-radius: 0.5em; background: #8881; font: inherit; font-size: 0.9375em;
    white-space: pre-line; overflow-wrap: anywhere }
  pre:empty::before { content: "The moves will be listed here." }
  .replay.noted { display: flex; flex-wrap: wrap; column-gap: 0.8em }
  .replay.noted > div { flex: 1 1 17.5em; min-width: 0 }
  button { min-height: 2.75em; padding: 0 0.9em; border: 1px solid #888; border-radius: 0.5em;
    background: none; color: inherit; font: inherit; cursor: pointer }
  a { margin-left: auto; padding: 0.3em 0; color: inherit; font-size: 0.8125em }
  @media print { button, a, .blank { display: none } pre { flex: none }
    figure { break-inside: avoid } .side { min-height: 0 !important }
    figure:has(.blank:not([hidden])) pre:not(:empty) { display: block;
      font-family: monospace; white-space: pre-wrap } }`;

/** @param {RequestInfo | URL} address */
async function releaseAt(address) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const source = await (await fetch(address, { cache: "no-cache", signal })).text();
    return /static\/[0-9a-f]{12}/.exec(source)?.[0] ?? RELEASE;
  } catch {
    return RELEASE; // Offline, the cache may still hold it.
  }
}

/** @returns {Promise<typeof import("./static/embed/element.js")>} */
async function loadRelease() {
  /** @param {string} query */
  const load = async (query) =>
    import(`${SITE}${await releaseAt(`${SITE}embed.js${query}`)}/embed/element.js${query}`);
  // A new query gets past a proxy's old copy, and past the browser's memory of a failed import.
  return load("").catch(() => load(`?${Date.now()}`));
}

/** Why a release would not load. python/downloads.js asks the same, but is part of one. */
async function diagnose() {
  const folder = `${SITE}${await releaseAt(`${SITE}embed.js`)}/`;
  for (const name of ["embed/element.js", "palette.css"]) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    /** @param {RequestMode} mode */
    const ask = (mode) =>
      fetch(folder + name, { method: "HEAD", cache: "no-store", mode, signal }).catch(() => null);
    if (!(await ask("no-cors"))) break;
    const response = await ask("cors");
    if (!response && !signal.aborted && !SITE.startsWith(`${origin}/`)) {
      return "Its server must send the header Access-Control-Allow-Origin with every file.";
    }
    const typed = /(java|ecma)script/i.test(response?.headers.get("Content-Type") ?? "");
    if (response?.ok && name.endsWith(".js") && !typed) {
      return "Its server sends scripts as the wrong type, and must serve .js as text/javascript.";
    }
  }
  return "Check your connection, or reload the page.";
}

/** @type {ReturnType<typeof loadRelease> | undefined} One for all the boards of a page. */
let release;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Node[]} children
 */
function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {Element | null | undefined} block Some generators write its line breaks as <br>. */
function textOf(block) {
  const copy = /** @type {Element | undefined} */ (block?.cloneNode(true));
  for (const br of copy?.querySelectorAll("br") ?? []) br.replaceWith("\n");
  return (copy?.querySelector("code") ?? copy)?.textContent?.trim() ?? "";
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | null | undefined} value
 */
function write(target, name, value) {
  if (value === null || value === undefined) target.removeAttribute(name);
  else target.setAttribute(name, value);
}

/**
 * The board on this page to which a link or a button leads.
 * @param {HTMLElement} cue
 */
function boardFor(cue) {
  const here =
    cue instanceof HTMLAnchorElement &&
    (cue.getAttribute("href")?.[0] === "#" ||
      cue.origin + cue.pathname === location.origin + location.pathname);
  const id = cue.getAttribute("aria-controls") ?? (here ? cue.hash.slice(1) : "");
  const boards = /** @type {Document} */ (cue.getRootNode()).querySelectorAll("lost-game[id]");
  return [...boards].find((board) => id === board.id || id === encodeURI(board.id));
}

class LostGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #figure = make("figure");
  #slot = make("slot");
  #blank = make("div", { className: "blank" });
  #caption = make("figcaption");
  #record = make("pre");
  #alert = make("p", { role: "alert" });
  #button = make("button", { type: "button" });
  #link = make("a", { target: "_blank", rel: "noopener", textContent: "Open in a new tab" });
  #watcher = new IntersectionObserver((entries) => this.#seen(entries), { rootMargin: "100px" });
  /** @type {import("./static/embed/element.js").Tap[]} */
  #taps = [];
  /** @type {"asleep" | "loading" | "failed"} */
  #state = "asleep";
  #cause = "";
  /** @type {import("./static/embed/element.js").Live | undefined} Tells the board of a change. */
  #live;
  /** @type {[at: string, optional: boolean] | undefined} Asked for before the board was awake. */
  #asked;
  #placed = false;

  static {
    // Ahead of the host's own listeners, which may take every link for a change of page.
    addEventListener("click", (event) => LostGame.#follow(event), { capture: true });
  }

  /** @param {MouseEvent} event One on a link such as <a href="#id">3. e5-f5</a> shows that move. */
  static #follow(event) {
    const cue = event
      .composedPath()
      .find((node) => node instanceof HTMLElement && node.matches("a[href], [data-at]"));
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!(cue instanceof HTMLElement) || modified) return;
    const [board, words, { at }] = [boardFor(cue), cue.textContent ?? "", cue.dataset];
    // Words with no place and no move's number in them are not worth starting Python for.
    const hopeless = at === undefined && !/[a-z]\d|\d ?[.…] ?\S/i.test(words);
    if (!(board instanceof LostGame) || hopeless) return;
    event.preventDefault();
    event.stopPropagation();
    board.#go(at || words, at === undefined);
    const calm = matchMedia("(prefers-reduced-motion)").matches;
    const picture = board.shadowRoot?.querySelector("figure > div");
    picture?.scrollIntoView({ block: "nearest", behavior: calm ? "auto" : "smooth" });
  }

  constructor() {
    super();
    const side = [this.#caption, this.#alert, this.#record, this.#button, this.#link];
    this.#figure.append(
      make("div", {}, this.#slot, this.#blank),
      make("div", { className: "side" }, ...side),
    );
    this.attachShadow({ mode: "open" }).append(this.#figure);
    this.#button.addEventListener("click", () => this.#wake());
    this.#slot.addEventListener("click", (event) => this.#tapped(event));
    this.#slot.addEventListener("slotchange", () => this.#changed());
  }

  connectedCallback() {
    // A property set before the element was defined would hide the class's own.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      // Hosts make addresses absolute with `node.src = node.src`, which here sets it to undefined.
      if (value !== undefined) Reflect.set(this, name, value);
    }
    // A constructed sheet needs nothing from a security policy, but serves only its own document.
    const view = this.ownerDocument.defaultView;
    if (view && this.shadowRoot && !this.#live) {
      this.shadowRoot.adoptedStyleSheets = [new view.CSSStyleSheet()];
      this.shadowRoot.adoptedStyleSheets[0].replaceSync(STYLES);
    }
    // React sets this attribute outside its namespace, which would leave the pieces undrawn.
    for (const use of this.querySelectorAll("use")) {
      if (!use.href.baseVal) write(use, "href", use.getAttribute("xlink:href"));
    }
    this.#placed = true;
    this.#changed();
  }

  disconnectedCallback() {
    this.#changed();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(name, before, now) {
    const shown = name === "src" ? before !== null : this.#figure.dataset.seen;
    // The picture is of the position that the element had.
    if (shown && before !== now && ["src", "marks", "arrows"].includes(name)) {
      this.#slot.hidden = true;
      this.#taps.length = 0;
    }
    if (name === "at" && this.#placed) this.#go(now ?? "", false);
    else this.#changed(name);
  }

  /** Like an input's `value`, it follows the reader, and the attribute does not. */
  get at() {
    return this.#live?.at() ?? this.#asked?.[0] ?? this.getAttribute("at") ?? "";
  }

  /** @param {string | null} value */
  set at(value) {
    write(this, "at", value);
  }

  /**
   * @param {string} at
   * @param {boolean} optional Whether these may be mere words, which name no position.
   */
  #go(at, optional) {
    if (this.#live) return this.#live("at", at, optional);
    this.#asked = [at, optional];
    void this.#wake();
  }

  get #picture() {
    return this.#slot.hidden ? null : this.querySelector("svg, img");
  }

  get #mode() {
    return this.getAttribute("mode")?.trim().toLowerCase() || "play";
  }

  get #pre() {
    return this.getAttribute("src")?.trim() ? null : this.querySelector("pre");
  }

  get #invitation() {
    return INVITATIONS.get(this.#mode);
  }

  /** @param {string} [attribute] */
  #changed(attribute) {
    this.#watcher.disconnect();
    const text = this.#pre ? textOf(this.#pre) : (this.getAttribute("src") ?? "");
    const game = /\bgame[=:] *([\w-]+(?: .*\S)?)/.exec(text.toLowerCase())?.[1] ?? "";
    const figure = this.shadowRoot?.querySelector("figure");
    if (figure) figure.style.cssText = ROOMS.get(game) ?? "";
    if (this.#live) return this.#live(attribute);
    if (this.isConnected) this.#watcher.observe(this);
    this.#show();
  }

  #show() {
    const offer = {
      asleep: this.#picture && this.#invitation,
      loading: "Loading…",
      failed: "Try again",
    };
    this.#button.textContent = offer[this.#state] ?? "";
    this.#button.hidden = !this.#button.textContent;
    const fragment = this.getAttribute("src")?.replace(/^[^#]*#/, "") ?? "";
    const [pre, mode] = [this.#pre, this.#mode];
    this.#figure.className = this.#invitation ? `inviting ${mode}` : "";
    this.#figure.classList.toggle("noted", Boolean(pre) || fragment.includes("x-notes="));
    // On paper, a board that was never drawn gives its record.
    const record = mode === "puzzle" ? "" : textOf(pre);
    this.#record.textContent = mode === "replay" ? record.replace(BEFORE_MOVES, "") : record;
    this.#record.tabIndex = this.#record.textContent ? 0 : -1;
    // Any other link to a puzzle would open with its solution on show.
    this.#link.hidden = mode === "puzzle" ? !fragment.includes("x-puzzle=") : Boolean(pre);
    this.#blank.hidden = Boolean(this.#picture) || this.#state === "failed";
    this.#caption.textContent = this.getAttribute("caption") ?? "";
    this.#alert.textContent =
      this.#state === "failed" ? `This board could not be loaded. ${this.#cause}` : "";
    const lesson = mode === "lesson" && !fragment.includes("x-lesson=") ? "&x-lesson=1" : "";
    this.#link.href = `${SITE}#${fragment.replace(/(^|&)embed=\w*/, "")}${lesson}`;
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #seen(entries) {
    this.#figure.dataset.seen = "true";
    // The parser may not have reached the picture, or the end of the record, yet.
    if (document.readyState === "loading") {
      return document.addEventListener("DOMContentLoaded", () => this.#changed(), { once: true });
    }
    if (!entries.at(-1)?.isIntersecting || this.#state !== "asleep") return;
    const sound = this.#invitation !== undefined && (this.getAttribute("src") || this.#pre);
    if (!this.#picture || !sound) void this.#wake();
  }

  /** @param {MouseEvent} event */
  #tapped(event) {
    const picture = this.#picture;
    if (!picture || !this.#invitation) return;
    event.preventDefault(); // The picture may be a link, for readers without JavaScript.
    const matrix = picture instanceof SVGSVGElement && event.detail && picture.getScreenCTM();
    if (matrix) {
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix.inverse());
      this.#taps.push({ x, y, width: picture.viewBox.baseVal?.width ?? 0 });
    }
    void this.#wake();
  }

  async #wake() {
    if (this.#state === "loading") return;
    this.#state = "loading";
    this.#show();
    try {
      release ??= loadRelease();
      this.#live = await (await release).mount(this, SITE, this.#taps);
      if (this.#asked) this.#live("at", ...this.#asked);
      this.#asked = undefined;
    } catch (error) {
      console.error(error);
      release = undefined;
      this.#cause = await diagnose();
      this.#state = "failed";
    }
    this.#changed();
  }
}

for (const name of ATTRIBUTES.filter((name) => name !== "at")) {
  Object.defineProperty(LostGame.prototype, name, {
    get() {
      return this.getAttribute(name) ?? "";
    },
    set(value) {
      write(this, name, value);
    },
  });
}

/** @type {WeakMap<Element, { block: HTMLElement, text: string }>} What each board was made from. */
const sources = new WeakMap();

/** @param {HTMLElement} block It is only hidden, since a framework may still count on it. */
function showAsBoard(block) {
  const board = document.createElement("lost-game");
  let text = textOf(block);
  sources.set(board, { block, text });
  text = text
    .replace(HEADINGS, (line, name, value) => {
      if (!/^(id|mode|caption|marks|arrows|at)$/i.test(name)) return line;
      board.setAttribute(name, value.trim());
      return "";
    })
    .trim();
  if (/^\S*game=\S*$/.test(text)) board.setAttribute("src", text);
  else board.append(make("pre", { textContent: text }));
  block.style.setProperty("display", "none", "important");
  block.dataset.lostGame = "";
  block.before(board);
}

/** Pages also arrive without a load, so this follows every change to the document. */
function findBoards() {
  if (document.readyState === "loading") return;
  for (const board of document.querySelectorAll("lost-game")) {
    const source = sources.get(board);
    if (source && (board.nextSibling !== source.block || textOf(source.block) !== source.text)) {
      board.remove();
      delete source.block.dataset.lostGame;
    }
    // Markdown and WordPress put the tag in a paragraph, which ends, with it, before its record.
    const record = board.matches("p > :last-child:not([src], :has(pre))")
      ? board.parentElement?.nextElementSibling
      : null;
    if (record?.matches("pre, details")) board.append(record);
  }
  for (const found of document.querySelectorAll(BLOCKS)) {
    const block = /** @type {HTMLElement} */ (found.closest("pre") ?? found);
    if (!block.closest("[data-lost-game], lost-game")) showAsBoard(block);
  }
}

if (!customElements.get("lost-game")) {
  customElements.define("lost-game", LostGame);
  const everything = { childList: true, characterData: true, subtree: true };
  new MutationObserver(findBoards).observe(document, everything);
  document.addEventListener("DOMContentLoaded", findBoards);
  findBoards();
}
