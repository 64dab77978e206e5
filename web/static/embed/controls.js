// The last row of an embedded game: Undo, or the steps of a replay, and the way to the full site.

/** @import { Frame } from "../python/messages.js" */
/** @import { Session } from "../table/session.js" */
import { STEPS, showSteps } from "../table/steps.js";
import { button, element } from "../ui/dom.js";

/** embed.js has the same words. */
const INVITATIONS = new Map([
  ["replay", "Step through the game"],
  ["puzzle", "Solve the puzzle"],
  ["lesson", "Start the lesson"],
]);

export class Controls {
  /** Stands in for the other buttons while a board does without Python. */
  invitation = element("button", { type: "button", class: "embed-invitation" });
  /** Room for the buttons of a puzzle or a lesson. */
  study = element("div", { class: "embed-study" });
  #session;
  #back;
  #undo;
  #restart;
  #steps;
  #floor = 0;
  #playing;
  #stepping;
  #count = element("span", { class: "embed-count" });
  #link = element("a", { target: "_blank", rel: "noopener" }, "Open in a new tab");
  #address = element("input", { readonly: true, "aria-label": "Address of this game" });
  #byHand = element(
    "label",
    { class: "embed-address", hidden: true },
    "This page does not let the board open a tab. Copy the address:",
    this.#address,
  );

  /**
   * @param {Session} session
   * @param {() => void} restart
   */
  constructor(session, restart) {
    this.#session = session;
    this.#undo = gated("Undo", () => session.act("game.actions.undo", { floor: this.#floor }));
    this.#restart = gated("Restart", restart);
    this.#steps = STEPS.map(({ to, label, sign }) =>
      gated(sign, () => session.act("game.actions.step", { to }), {
        "aria-label": label,
        title: label,
      }),
    );
    const [first, previous, next, last] = this.#steps;
    const back = () => session.show(session.frame?.commentary?.fork ?? {});
    this.#back = button("Back to the game", back, { class: "embed-back", hidden: true });
    this.#playing = element("div", { class: "embed-play" }, this.#undo, this.#restart);
    this.#stepping = element(
      "div",
      { class: "embed-steps", role: "group", "aria-label": "Replay" },
      ...[first, previous, this.#count, this.#back, next, last],
    );
    this.element = element(
      "div",
      { class: "embed-controls" },
      ...[this.invitation, this.#playing, this.#stepping, this.study, this.#link, this.#byHand],
    );
    // A sandbox that leaves a frame its origin cannot be told from none.
    if (globalThis.origin === "null" || parent !== window) {
      this.#link.addEventListener("click", (event) => this.#leaveSandbox(event));
    }
  }

  /**
   * @param {string} mode
   * @param {Frame | null} frame
   * @param {string} address The game on the full site, or "" until that is known.
   * @param {Frame | null} first The game as `src` gives it, behind which Undo does not go.
   */
  show(mode, frame, address, first) {
    this.#link.href = this.#address.value = address;
    this.#link.hidden = !address;
    this.invitation.textContent = INVITATIONS.get(mode) ?? "Play here";
    this.#playing.hidden = mode !== "play";
    this.#stepping.hidden = mode !== "replay";
    this.#floor = first?.at ?? 0;
    this.#undo.ariaDisabled = String((frame?.undoTo ?? -1) < this.#floor);
    this.#restart.ariaDisabled = String(frame?.link === first?.link);
    const told = frame?.commentary;
    showSteps(this.#steps, frame);
    if (!told?.fork && this.#back.matches(":focus")) this.focus();
    this.#back.hidden = !told?.fork;
    this.#count.hidden = !this.#back.hidden;
    const turns = frame?.turns ?? [];
    const done = turns.filter(({ at }) => at <= (frame?.at ?? 0)).length;
    this.#count.textContent = frame ? `${done} of ${turns.length}` : "";
  }

  /** Moves focus to what a replay is watched with, and says whether it is one. */
  focus() {
    if (!this.#stepping.hidden) this.#steps[2].focus({ preventScroll: true });
    return !this.#stepping.hidden;
  }

  /** @param {KeyboardEvent} event One from inside the board: the host's keys are its own. */
  onKey(event) {
    const step = STEPS.find(({ key }) => key === event.key);
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const typing = event.target instanceof HTMLInputElement;
    if (!step || modified || this.#stepping.hidden || typing) return;
    event.preventDefault();
    event.stopPropagation();
    void this.#session.act("game.actions.step", { to: step.to });
  }

  /**
   * A sandbox without allow-popups would swallow the click in silence.
   * @param {MouseEvent} event
   */
  #leaveSandbox(event) {
    event.preventDefault();
    try {
      const tab = open(this.#link.href);
      if (tab) return;
    } catch {
      // Some browsers throw where others return null.
    }
    this.#byHand.hidden = false;
    this.#address.select();
  }
}

/**
 * A button that is switched off by `aria-disabled`: `disabled` would throw its focus away.
 * @param {string} label
 * @param {() => unknown} press
 * @param {Record<string, string>} attributes
 */
function gated(label, press, attributes = {}) {
  const made = button(label, () => made.ariaDisabled !== "true" && press(), attributes);
  return made;
}
