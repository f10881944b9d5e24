import { expect, test } from "vitest";
import { Table } from "../../src/kit/testing/table.js";

const pilot = {
  type: "freeform.create-character",
  name: "Pilot",
  hitPoints: 12,
  abilities: [{ name: "Nerve", value: 3 }],
};

const seated = () => new Table({ game: "freeform" }).join("Ada").send("Ada", pilot);

test("a player keeps their own numbers, in plain sight", () => {
  const table = seated();
  const character = table.id("Pilot");
  table.send("Ada", { type: "freeform.set-ability", character, name: "nerve", value: 4 });
  expect(table.last().title).toBe("Pilot’s sheet changed: Nerve 3 → 4");
  table.send("Ada", { type: "freeform.harm", character, damage: "2d6" }, [6, 6]);
  expect(table.view().characters[character]).toMatchObject({
    status: "down",
    details: { sheet: { abilities: [{ name: "Nerve", value: 4 }] } },
  });
});

test("an asked roll waits for its player", () => {
  const table = seated();
  table.tell({ type: "freeform.ask-roll", characters: [table.id("Pilot")], notation: "2d6+1" });
  table.send("Ada", { type: "answer", prompt: table.prompts("Ada")[0].id }, [2, 5]);
  expect(table.last("Ada")).toMatchObject({ title: "Pilot rolls 2d6+1", rolls: [{ total: 8 }] });
});

test("dice that can never be rolled are refused before anyone waits on them", () => {
  const table = seated();
  const asked = { type: "freeform.ask-roll", characters: [table.id("Pilot")], notation: "1d6/0" };
  expect(table.attempt("Storyteller", asked).message).toMatch(/divides by zero/);
});

test("another game's commands do not exist here", () => {
  expect(seated().attempt("Storyteller", { type: "roa.begin-fight" }).code).toBe("unknown-command");
});
