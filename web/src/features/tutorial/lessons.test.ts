/** Learners who know nothing but the lesson's Czech words, and do other things in between. */

import { effect } from "@preact/signals";
import { beforeAll, expect, test } from "vitest";
import {
  buttonsIn,
  cardsIn,
  fumble,
  press,
  seeded,
  settled,
  tap,
} from "../../board/sitting.test-support";
import { Turn } from "../../board/turn";
import { chooseLanguage } from "../../i18n/language";
import { lessonOf } from "./lessons";
import { detourIn } from "./script";
import { Teacher } from "./teacher";

beforeAll(() => chooseLanguage("cs"));

class Learner {
  teacher = new Teacher("Jana", true);
  turn = this.sit();
  readonly read: string[] = [];

  private sit(): Turn {
    const { teacher } = this;
    const turn = new Turn(teacher, teacher.view.value);
    effect(() => {
      const view = teacher.view.value;
      queueMicrotask(() => turn.follow(view));
    });
    return turn;
  }

  get lesson(): string {
    const { text, step = "" } = lessonOf(this.turn);
    return `${text} ${step}`.replaceAll("\u00a0", " ");
  }

  reload(): void {
    this.teacher = new Teacher("Jana");
    this.turn = this.sit();
  }

  async does(act: (turn: Turn) => void): Promise<void> {
    act(this.turn);
    await Promise.resolve();
    await settled(this.turn);
  }

  async lays(cards: string): Promise<void> {
    await this.does((turn) => [tap(turn, ...cards.split(" ")), press(turn, "Vyložit")]);
  }

  /** The last sentence says what to do. */
  async obeys(): Promise<void> {
    const { lesson } = this;
    const order = lesson.split(". ").at(-1) ?? "";
    const [button] = buttonsIn(order);
    this.read.push(lesson);
    await this.does((turn) => {
      turn.complaint.value = null;
      if (button) press(turn, button);
      else if (order.includes("na červený balíček")) turn.draw();
      else if (order.includes("na odhozenou")) turn.tapDiscards();
      else if (order.includes("na kombinaci")) {
        const { melds } = turn.laying.value;
        turn.place(melds.findIndex(({ cards }) => String(cards) === String(cardsIn(order))));
      } else {
        expect(order).toMatch(/^(Vyberte|Zrušte výběr)/);
        expect(lessonOf(turn).cards).toEqual(cardsIn(order));
        tap(turn, ...cardsIn(order));
      }
    });
    const { complaint, doubt, choices } = this.turn;
    expect(complaint.value ?? doubt.value ?? choices.value, lesson).toBeNull();
  }

  get finished(): boolean {
    return this.teacher.view.value.status === "finished";
  }

  async obeysUntil(words: string): Promise<void> {
    while (!this.lesson.includes(words)) {
      expect(this.read.length, this.lesson).toBeLessThan(60);
      await this.obeys();
    }
  }

  async finishes(): Promise<void> {
    this.read.length = 0;
    await this.obeysUntil("Zavíráte");
    expect(this.finished).toBe(true);
  }
}

test("the plain way teaches the opening, the clean run, the doubling and every kind of move", async () => {
  const learner = new Learner();
  await learner.finishes();
  const all = learner.read.join(" ");
  for (const words of ["42", "čistou postupku", "dvojnásobek", "přikládat", "Žolík", "odhozenou"]) {
    expect(all).toContain(words);
  }
  expect(all).not.toContain("Zpět");
});

test("the five may be taken before the three and four are selected", async () => {
  const learner = new Learner();
  await learner.obeysUntil("Odhozenou kartu smíte");
  await learner.does((turn) => turn.tapDiscards());
  expect(cardsIn(learner.lesson)).toEqual(["3D", "4D"]);
  await learner.finishes();
});

test("an opening without the king stands, and the king is laid off later", async () => {
  const learner = new Learner();
  await learner.obeys();
  await learner.lays("TH JH QH");
  expect(cardsIn(learner.lesson)).toEqual(["KH"]);
  await learner.lays("8S 8D 8C");
  await learner.does((turn) => turn.confirm());
  await learner.finishes();
  expect(learner.read.join(" ")).not.toContain("Zpět");
});

test("a taken card is dealt with before a king that was left over", async () => {
  const learner = new Learner();
  await learner.obeys();
  await learner.lays("TH JH QH");
  await learner.lays("8S 8D 8C");
  await learner.does((turn) => turn.confirm());
  await learner.obeysUntil("Odhozenou kartu smíte");
  await learner.does((turn) => turn.tapDiscards());
  expect(cardsIn(learner.lesson)).toEqual(["3D", "4D"]);
});

test("a card that comes back from a detour is not called drawn", async () => {
  const learner = new Learner();
  await learner.obeys();
  await learner.does((turn) => [tap(turn, "TS"), turn.discard()]);
  await learner.obeys();
  expect(learner.turn.view.value.hand).toContain("TS");
  expect(learner.turn.drawn.value).toBeNull();
});

test("a reload keeps the moves and the draft, and a new start keeps neither", async () => {
  const learner = new Learner();
  await learner.obeysUntil("přikládat");
  const { lesson } = learner;
  learner.reload();
  expect(learner.lesson).toBe(lesson);
  expect(learner.turn.hasPlays.value).toBe(true);
  expect(new Learner().lesson).toContain("Tah začíná");
});

test("after any detours, the lessons' words lead to the end", async () => {
  const met = new Set<string | null>();
  for (let seed = 0; seed < 150; seed++) {
    const random = seeded(seed);
    const learner = new Learner();
    for (let bouts = 1 + random(8); bouts > 0; bouts--) {
      for (let left = random(10); left > 0 && !learner.finished; left--) await learner.obeys();
      for (let left = random(12); left > 0; left--) {
        await learner.does((turn) => fumble(turn, random));
        met.add(detourIn(learner.turn.view.value));
      }
      if (random(4) === 0) learner.reload();
    }
    await learner.finishes();
  }
  expect(met).toEqual(new Set([null, "meld", "discard", "unopened", "drew", "unfinished"]));
}, 60_000);
