// Defines <lost-game>. Until a board is wanted, this one file is all that a page loads.
//
// It has a stable address, so a browser may hold a copy that is older than the site. It therefore
// asks which release is current only when it needs one, and knows no more of a release than the
// `inhabit` of embed/element.js.

const SITE = new URL(".", import.meta.url).href;
const RELEASE = "{{assets}}";
const ATTRIBUTES = ["src", "mode", "caption", "marks", "arrows", "at"];
const CUES = '[data-at]:is(a[href^="#"], [aria-controls])';
const PATIENCE_MS = 5000;
/** What each mode's picture offers. A picture is all that a diagram is. */
const INVITATIONS = new Map([
  ["play", "Play here"],
  ["replay", "Step through the game"],
  ["puzzle", "Solve the puzzle"],
  ["lesson", "Start the lesson"],
  ["diagram", ""],
]);

// A constructed sheet, unlike a <style>, needs nothing from the host's security policy. It keeps
// the room that styles/embed.css will want, so that the page does not jump when a board wakes.
const styles = new CSSStyleSheet();
styles.replaceSync(`
  :host { display: block; width: 100%; max-width: max(26rem, 416px); margin: 1.5em auto }
  :host([hidden]), [hidden] { display: none !important }
  figure { margin: 0; font: max(1rem, 16px) / 1.35 system-ui, sans-serif; text-align: start;
    text-indent: 0; text-transform: none; letter-spacing: normal; word-spacing: normal;
    white-space: normal }
  slot { display: block }
  ::slotted(svg), ::slotted(img) { display: block; width: 100% !important;
    height: auto !important }
  .inviting slot { cursor: pointer }
  .blank { aspect-ratio: 1; border-radius: 2.5%; background: #8882 }
  .recorded ::slotted(:not(svg, img, picture, a)) { display: none !important }
  .side { display: flex; flex-direction: column; gap: 0.4em; box-sizing: border-box; min-width: 0;
    padding-top: 0.4em }
  figcaption, p { margin: 0; font-size: 0.9375em; overflow-wrap: anywhere }
  p:empty { position: absolute }
  figcaption:empty, figure:not(.replay) pre { display: none }
  .foot { display: flex; flex-wrap: wrap; align-items: center; gap: 0.4em }
  .inviting .foot { display: contents }
  .replay button { order: -1 }
  .inviting:not(.replay) button { flex: 1; border-color: #8886; background: #8881 }
  .play button { min-height: 6.7em }
  @media (width < 320px) { .play .side { min-height: 13.5em } }
  .replay .side { min-height: 15em }
  :is(.puzzle, .lesson) .side { min-height: 12em }
  @media (width < 400px) { :is(.puzzle, .lesson) .side { min-height: 15em } }
  .replay.noted .side { min-height: 24em }
  pre { flex: 1 1 0; min-height: 4em; margin: 0; padding: 0.5em 0.7em; overflow: auto;
    border-radius: 0.5em; background: #8881; font: inherit; font-size: 0.9375em;
    white-space: pre-wrap; overflow-wrap: anywhere }
  pre:empty::before { content: "The moves will be listed here." }
  .replay.noted { display: flex; flex-wrap: wrap; column-gap: 0.8em }
  .replay.noted > div { flex: 1 1 17.5em; min-width: 0 }
  button { min-height: 2.75em; padding: 0 0.9em; border: 1px solid #888; border-radius: 0.5em;
    background: none; color: inherit; font: inherit; cursor: pointer }
  a { margin-left: auto; padding: 0.3em 0; color: inherit; font-size: 0.8125em }
  @media print { button, a { display: none } pre { flex: none } }`);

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
 */
function make(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * A record without its headings and drawings, and with each comment on a line of its own.
 * embed/record.js has the same.
 * @param {string} record
 */
function legible(record) {
  const body = record.replace(/^\s*(lost games record.*\s*)?(\w[\w ]*:.*\s*)*/i, "");
  const flowing = body.replace(/\[(rings|arrows|letters) [^\]]*\]/g, "").replace(/\s+/g, " ");
  return flowing
    .replace(/ ?\{ ?/g, "\n")
    .replace(/ ?\}( ?\))* ?/g, (end) => `${end.replace(/[ }]/g, "")}\n`)
    .trim();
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

class LostGame extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #figure = make("figure");
  #slot = make("slot");
  #blank = make("div", { className: "blank" });
  #caption = make("figcaption");
  #record = make("pre");
  #alert = make("p", { role: "alert" });
  #button = make("button", { type: "button" });
  #link = make("a", { target: "_blank", rel: "noopener", textContent: "Open on Lost Games" });
  #watcher = new IntersectionObserver((entries) => this.#seen(entries), { rootMargin: "100px" });
  /** @type {import("./static/embed/element.js").Tap[]} */
  #taps = [];
  /** @type {"asleep" | "loading" | "failed"} */
  #state = "asleep";
  #cause = "";
  /** @type {import("./static/embed/element.js").Live | undefined} Tells the board of a change. */
  #live;
  /** @type {string | undefined} A position that was asked for before the board was awake. */
  #asked;
  #placed = false;

  static {
    // A link or button in the prose: <a href="#id" data-at="3. e5-f5">.
    addEventListener("click", (event) => {
      const cue = event
        .composedPath()
        .find((node) => node instanceof Element && node.matches(CUES));
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (!(cue instanceof HTMLElement) || modified || event.defaultPrevented) return;
      const id = cue.getAttribute("aria-controls") ?? cue.getAttribute("href")?.slice(1) ?? "";
      const board = /** @type {Document} */ (cue.getRootNode()).getElementById(id);
      if (!(board instanceof LostGame)) return;
      event.preventDefault();
      board.#go(cue.dataset.at || (cue.textContent ?? ""));
      const calm = matchMedia("(prefers-reduced-motion)").matches;
      const picture = board.shadowRoot?.querySelector("figure > div");
      picture?.scrollIntoView({ block: "nearest", behavior: calm ? "auto" : "smooth" });
    });
  }

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const foot = make("div", { className: "foot" });
    foot.append(this.#button, this.#link);
    const [stage, side] = [make("div"), make("div", { className: "side" })];
    stage.append(this.#slot, this.#blank);
    side.append(this.#caption, this.#alert, this.#record, foot);
    this.#figure.append(stage, side);
    root.append(this.#figure);
    root.adoptedStyleSheets = [styles];
    this.#button.addEventListener("click", () => this.#wake());
    this.#slot.addEventListener("click", (event) => this.#tapped(event));
    this.#slot.addEventListener("slotchange", () => this.#changed());
  }

  connectedCallback() {
    // A property set before the element was defined would hide the class's own.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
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
    if (name === "at" && this.#placed) this.#go(now ?? "");
    else this.#changed(name);
  }

  /** Like an input's `value`, it follows the reader, and the attribute does not. */
  get at() {
    return this.#live?.at() ?? this.#asked ?? this.getAttribute("at") ?? "";
  }

  /** @param {string | null} value */
  set at(value) {
    write(this, "at", value);
  }

  /** @param {string} at */
  #go(at) {
    if (this.#live) return this.#live("at", at);
    this.#asked = at;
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
    const noted = pre || fragment.includes("x-notes=");
    const kinds = [this.#invitation && `inviting ${mode}`, pre && "recorded", noted && "noted"];
    this.#figure.className = kinds.filter(Boolean).join(" ");
    const record = mode === "replay" ? pre?.textContent : "";
    this.#record.textContent = legible(record ?? "");
    this.#record.tabIndex = record ? 0 : -1;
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
      this.#live = await (await release).inhabit(this, SITE, this.#taps);
      if (this.#asked !== undefined) this.#live("at", this.#asked);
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

if (!customElements.get("lost-game")) customElements.define("lost-game", LostGame);
