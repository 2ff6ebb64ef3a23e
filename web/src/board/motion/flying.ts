/**
 * Copies of cards in the air. The real card is at its final place from the start, where it takes
 * taps, and is only transparent until its copy lands. Only transforms and opacity are animated.
 *
 * Invariant: a copy is made of an element of the table, so it can show nothing that is hidden.
 */

export type Shown = HTMLElement | SVGElement;

export interface Flight {
  /** What to copy. */
  look: Element;
  from: DOMRect;
  to: DOMRect;
  delay: number;
  /** It comes out of another player's hand, or goes into it. */
  fade?: "in" | "out";
}

const FLIGHT_MS = 260;
const GLOW_MS = 1100;
const EASING = "cubic-bezier(0.25, 0.7, 0.35, 1)";

const centred = ({ x, y, width, height }: DOMRect, scale = 1) =>
  `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%) scale(${scale})`;

/** Preact renders in a microtask, which the same change may not have queued yet. */
const afterRender = (act: () => void) => queueMicrotask(() => queueMicrotask(act));

export class Air {
  private readonly veiled = new Set<Shown>();
  private frame = 0;
  /** Whether the last plan got as far as its launch. */
  launched = true;

  constructor(readonly layer: HTMLElement) {}

  /**
   * `veil` runs once the change is rendered, so that the page is laid out once for both. `launch`
   * runs after the next paint, so that a tap paints without it.
   */
  plan(veil: () => Iterable<Shown | undefined>, launch: () => void): void {
    this.land();
    this.launched = false;
    const planned = requestAnimationFrame(() => {
      this.frame = requestAnimationFrame(() => {
        this.launched = true;
        launch();
      });
    });
    this.frame = planned;
    afterRender(() => {
      for (const card of this.frame === planned ? veil() : []) {
        if (!card) continue;
        card.style.opacity = "0";
        this.veiled.add(card);
      }
    });
  }

  /** Ends every movement at once. */
  land(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    for (const card of this.veiled) this.unveil(card);
    this.layer.replaceChildren();
  }

  fly({ look, from, to, delay, fade }: Flight, real?: Shown): void {
    const { width } = fade === "out" ? from : to;
    const copy = look.cloneNode(true) as Shown;
    copy.removeAttribute("data-card");
    copy.removeAttribute("style");
    const wrapper = this.add("flight");
    wrapper.style.setProperty("--card-width", `${width}px`);
    wrapper.append(copy);
    const transform = [from, to].map((box) => centred(box, box.width / width));
    const opacity = [fade === "in" ? 0 : 1, 1, 1, fade === "out" ? 0 : 1];
    const timing = { duration: FLIGHT_MS, delay, easing: EASING, fill: "forwards" } as const;
    wrapper.animate({ transform, opacity }, timing).onfinish = () => {
      if (!wrapper.isConnected) return;
      wrapper.remove();
      if (real) this.unveil(real);
    };
  }

  /** A ring that fades, round what another player has changed. */
  glow(box: DOMRect): void {
    const ring = this.add("glow");
    const size = { width: `${box.width}px`, height: `${box.height}px` };
    Object.assign(ring.style, size, { transform: centred(box) });
    ring.animate({ opacity: [0, 1, 1, 0] }, GLOW_MS).onfinish = () => ring.remove();
  }

  unveil(card: Shown): void {
    card.style.opacity = "";
    this.veiled.delete(card);
  }

  private add(kind: string): HTMLElement {
    const element = this.layer.appendChild(document.createElement("div"));
    element.className = kind;
    return element;
  }
}
