import { expect, test } from "vitest";
import { facesOf } from "./faces";

const person = (name: string) => ({ name, kind: "human" as const });
const bot = (name: string) => ({ name, kind: "bot" as const });

test("a player keeps their face from table to table", () => {
  expect(facesOf([bot("Robík"), person("Jana")])[1]).toBe(facesOf([person("Jana")])[0]);
});

test.each([person, bot])("four namesakes get four faces", (player) => {
  const faces = facesOf(Array(4).fill(player("Jana")));
  expect(new Set(faces.filter(Boolean)).size).toBe(4);
});

test("no machine wears a person's face", () => {
  const names = [..."abcdefghijkl"];
  const people = names.flatMap((name) => facesOf([person(name)]));
  for (const name of names) {
    expect(people).not.toContain(facesOf([bot(name)])[0]);
    expect(people).not.toContain(facesOf([{ name, kind: "computer" }])[0]);
  }
});
