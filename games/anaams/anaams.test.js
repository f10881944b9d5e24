import { describe, expect, test } from "vitest";
import { fileOf } from "../../src/campaign/characters/file.ts";
import { DAY, HOUR } from "../../src/kit/time.ts";
import { hosts, MagicTable } from "./testing.js";

const ones = (count) => Array(count).fill(1);

describe.each(hosts)("under %s", (game) => {
  const begin = (settings) => new MagicTable(game, settings);
  const wilf = (settings) => begin(settings).mage("Wilf", "pupil", "Fire").person("Ann");
  const fire = (table, nells, faces, more) =>
    table.own("Wilf", { type: "anaams.cast", school: "Fire", nells, wish: "Fill the room", ...more }, faces);

  describe("proficiencies", () => {
    test("as printed, a new mage has a full pool of 1 and cannot cast", () => {
      const table = begin().mage("Wilf", "novice", "wind");
      expect(table.scores("Wilf")).toStrictEqual({ "Magic Use": 2, "Air Magic": 0 });
      table.own("Wilf", { type: "anaams.cast", school: "Air", nells: 1, wish: "Float a book" }, [1, 1]);
      expect(table.last().badge.text).toBe("It fails");
    });

    test("children follow their parent, and either can improve", () => {
      const table = begin().person("Ann");
      const set = (name, value, parent) =>
        table.attempt("Storyteller", {
          type: "anaams.set-proficiency",
          character: table.id("Ann"),
          name,
          value,
          parent,
        });
      set("Cooking", 10);
      set("Beans", -5, "cooking");
      set("Cooking", 11);
      expect(table.scores("Ann")).toStrictEqual({ Cooking: 11, Beans: 6 });
      set("Beans", -4);
      expect(table.scores("Ann").Beans).toBe(7);
      expect(set("Cooking", 1, "Beans").message).toBe("Cooking cannot be derived from itself.");
    });

    test("a mage needs Intelligence 9, and a player chooses only once and within the setting", () => {
      const table = begin().person("Ann").person("Dim", { intelligence: 8 });
      const become = (name, preset) => table.own(name, { type: "anaams.make-mage", preset, schools: ["Fire"] })?.code;
      expect([
        become("Dim", "pupil"),
        become("Ann", "master"),
        become("Ann", "pupil"),
        become("Ann", "pupil"),
      ]).toStrictEqual(["too-dull", "forbidden", undefined, "forbidden"]);
    });

    test("the Storyteller can add a school", () => {
      const table = begin()
        .tell({ type: "save-entry", kind: "schools", entry: { name: "Dreams" } })
        .mage("Wilf", "pupil", "Dreams");
      table.own("Wilf", { type: "anaams.cast", school: "Dreams", nells: 1, wish: "Sleep" }, [20, 1]);
      expect(table.last().notes).toContain("The manna breaks loose.");
    });
  });

  describe("casting", () => {
    test("Wilf needs 2 to fill the room, rolls 11, and has spent his manna", () => {
      const table = wilf();
      fire(table, 4, [11, 3]);
      expect(table.last("Ann")).toMatchObject({
        badge: { text: "It fails" },
        rolls: [{ total: 11, needed: { total: 2 } }, { total: 7 }],
      });
      expect(table.manna("Wilf")).toStrictEqual({ Fire: 0 });
      table.send("Wilf", { type: "anaams.bear-mishap", matter: table.matter().id }, [1, 2, 1, 1]);
      expect(table.health().Wilf).toBe(11);
      expect(fire(table, 1).code).toBe("short-of-manna");
    });

    test("the Storyteller accepts the suggested effect, or changes it", () => {
      const table = wilf();
      const aimed = { intent: "harm", targets: [table.id("Ann")] };
      fire(table, 2, [4], aimed);
      expect(table.matter().whole).toMatchObject({ dice: "2D6", guide: expect.stringMatching(/\w/) });
      table.tell({ type: "anaams.decide-effect", matter: table.matter().id }, [6, 3]);
      expect(table.health().Ann).toBe(7);
      fire(table, 1, [1], aimed);
      table.tell({ type: "anaams.decide-effect", matter: table.matter().id, intent: "heal", amount: "5" });
      expect(table.health().Ann).toBe(12);
    });

    test("a mishap is countered nell for nell, with one try each", () => {
      const table = wilf().mage("Mira", "master", "Water").mage("Odo", "master", "Water");
      fire(table, 4, [20, 6]);
      const counter = (name, nells, faces) =>
        table.own(name, { type: "anaams.counter-mishap", matter: table.matter().id, school: "Water", nells }, faces);
      counter("Mira", 3, [13]);
      expect([table.matter().mishap.nells, counter("Mira", 1).code]).toStrictEqual([1, "tried"]);
      counter("Odo", 1, [1]);
      expect([table.matter(), table.health().Wilf]).toStrictEqual([undefined, 16]);
    });

    test("the Storyteller can type the dice", () => {
      const table = wilf({ "physical-dice": "on" });
      table.tell({
        type: "anaams.cast",
        character: table.id("Wilf"),
        school: "Fire",
        nells: 4,
        wish: "Burn",
        faces: [11, 2],
      });
      expect(table.last().rolls).toMatchObject([
        { total: 11, typed: true },
        { total: 6, typed: true },
      ]);
    });

    test("and the dice of a mishap's harm, all of them or none", () => {
      const table = wilf({ "physical-dice": "on" });
      fire(table, 4, [11, 3]);
      const bear = (faces) => table.attempt("Wilf", { type: "anaams.bear-mishap", matter: table.matter().id, faces });
      expect([bear([4, 3]), bear([4, 3, 1, 1]), table.health().Wilf]).toStrictEqual([expect.anything(), undefined, 7]);
    });

    test("a mishap's condition hinders the next spell until it passes", () => {
      const table = wilf();
      fire(table, 1, [20, 4]);
      table.send("Wilf", { type: "anaams.bear-mishap", matter: table.matter().id });
      const needed = () => (fire(table, 1, [1]), table.last().rolls[0].needed.total);
      expect([needed(), (table.pass(60), needed())]).toStrictEqual([1, 5]);
    });

    test("the worst mishaps maim for good", () => {
      const table = begin().mage("Wilf", "master", "Fire");
      fire(table, 10, [20, 6]);
      table.send("Wilf", { type: "anaams.bear-mishap", matter: table.matter().id }, ones(10));
      expect(table.pass(DAY, "resting").character("Wilf").conditions).toMatchObject([{ name: "Maimed" }]);
    });

    test("by a setting, a mage casts on into life manna, short of its last point", () => {
      const table = wilf({ "anaams.tiring": "on" });
      expect(fire(table, 20).code).toBe("short-of-manna");
      fire(table, 5, [1]);
      expect([table.manna("Wilf").Fire, table.caster("Wilf").life.current]).toStrictEqual([0, 15]);
    });
  });

  describe("manna from the land", () => {
    const drained = (land) => {
      const table = wilf();
      table.tell({ type: "anaams.set-pool", character: table.id("Wilf"), school: "Fire", manna: 1 });
      return land ? table.tell({ type: "anaams.set-land", land }) : table;
    };

    test("a nell a day, in whole nells, up to the capacity and when the sheet said", () => {
      const table = drained();
      expect(table.caster("Wilf").pools[0].fullAt).toBe(table.state.play.time + 3 * DAY);
      expect(
        [23 * HOUR, HOUR, 90 * DAY].map((seconds) => table.pass(seconds, "adventuring").manna("Wilf").Fire),
      ).toStrictEqual([1, 2, 4]);
    });

    test.each([
      ["Volcano", 4],
      ["Dead zone", 1],
      ["Sapping waste", 0],
    ])("after two days in a %s it holds %i", (land, manna) => {
      expect(
        drained(land)
          .pass(2 * DAY)
          .manna("Wilf").Fire,
      ).toBe(manna);
    });

    test("each pool fills by the land where its owner is, and nothing is cast on forbidden ground", () => {
      const table = drained().mage("Mira", "pupil", "Fire");
      table
        .tell({ type: "open-scene", name: "The waste", characters: [table.id("Mira")] })
        .tell({ type: "anaams.set-land", land: { name: "Waste", usual: -1, noCasting: true } });
      table.pass(2 * DAY);
      expect([table.manna("Wilf").Fire, table.manna("Mira").Fire]).toStrictEqual([3, 2]);
      expect(table.own("Mira", { type: "anaams.cast", school: "Fire", nells: 1, wish: "A spark" }).code).toBe(
        "no-casting",
      );
    });

    test("a spring, a well and a victim's life add to a pool", () => {
      const give = (table, item) =>
        table.tell({ type: "anaams.give-item", character: table.id("Wilf"), item: { name: "Gem", ...item } });
      expect(give(drained(), { kind: "spring", rate: 1 }).pass(DAY).manna("Wilf").Fire).toBe(3);
      const table = give(drained(), { kind: "well" });
      table.own("Wilf", { type: "anaams.steal-life", victim: table.id("Ann"), nells: 2, school: "Fire" });
      table.tell({ type: "anaams.judge-theft", matter: table.matter().id });
      expect([table.manna("Wilf").Fire, table.health().Ann]).toStrictEqual([3, 14]);
      table.own("Wilf", { type: "anaams.use-well", item: table.caster("Wilf").items[0].id });
      expect([table.manna("Wilf").Fire, table.caster("Wilf").items]).toStrictEqual([4, []]);
    });
  });

  describe("study", () => {
    const study = (table, name, more) =>
      table.attempt("Storyteller", { type: "anaams.begin-study", character: table.id(name), school: "Fire", ...more });

    test("five years with a teacher make a pupil, and three will not do", () => {
      const table = wilf();
      expect(study(table, "Ann", { way: "teacher", days: 3 * 365 }).code).toBe("too-short");
      study(table, "Ann", { way: "teacher" });
      expect(
        table
          .pass(99 * DAY, "adventuring")
          .pass(1824 * DAY)
          .scores("Ann"),
      ).toStrictEqual({});
      expect(table.pass(DAY).scores("Ann")["Fire Magic"]).toBe(6);
    });

    test("alone, a good roll teaches a little and a bad one is a mishap", () => {
      const table = wilf();
      study(table, "Wilf", { way: "alone" });
      expect(table.pass(365 * DAY, "routine", [6]).scores("Wilf")["Fire Magic"]).toBe(7);
      study(table, "Wilf", { way: "alone" });
      expect(table.pass(999 * DAY, "routine", [16, 1]).matter().kind).toBe("mishap");
    });

    test("the Storyteller can type its die, where physical dice are allowed", () => {
      const [on, off] = ["on", "off"].map((value) => wilf({ "physical-dice": value }));
      const pass = (table, faces) =>
        table.attempt("Storyteller", { type: "pass-time", seconds: 365 * DAY, spent: "routine", faces });
      for (const table of [on, off]) study(table, "Wilf", { way: "alone" });
      expect([pass(off, [6]).code, pass(on, [21]).message]).toStrictEqual([
        "no-physical-dice",
        "21 is not on a d20, which shows 1 to 20.",
      ]);
      expect([pass(on, [6]), on.scores("Wilf")["Fire Magic"]]).toStrictEqual([undefined, 7]);
    });

    test("a preview goes on past a study that it cannot roll", () => {
      const table = wilf();
      study(table, "Wilf", { way: "alone" });
      const { title, rows } = table.preview({ type: "pass-time", seconds: 6 * 365 * DAY, spent: "routine" });
      expect([title, rows.at(-1).text]).toStrictEqual([
        expect.stringContaining("6 years"),
        "What Wilf’s study comes to, on 1D20.",
      ]);
    });

    test("a book's trap is secret until it springs", () => {
      const [safe, trapped] = [false, true].map((trapped) => {
        const table = wilf();
        study(table, "Wilf", { way: "book", aim: "capacity", source: "The Ember Codex", trapped });
        return table;
      });
      expect([trapped.view("Wilf"), trapped.journal("Wilf")]).toStrictEqual([safe.view("Wilf"), safe.journal("Wilf")]);
      expect(safe.pass(120 * DAY, "routine", [12]).caster("Wilf").pools[0].capacity).toBe(5);
      expect(trapped.pass(120 * DAY, "routine", [12, 1]).matter().mishap.nells).toBe(8);
    });
  });

  describe("a complex spell", () => {
    const SUMMER = "The Long Summer";
    function taught(preset = "journeyman") {
      const table = begin().mage("Mira", preset, "Fire", "Air").mage("Odo", "journeyman", "Fire");
      return table.tell({ type: "anaams.teach-ritual", character: table.id("Mira"), ritual: SUMMER });
    }
    const start = (table, vessel = "A brass bowl") =>
      table.own("Mira", { type: "anaams.begin-ritual", ritual: SUMMER, vessel });
    const daysLeft = (table) => (table.caster("Mira").project.readyAt - table.state.play.time) / DAY;

    test("needs capacities and a vessel", () => {
      expect([start(taught("pupil")).code, start(taught(), "").code]).toStrictEqual(["small-pool", "no-vessel"]);
    });

    test("takes three months, stops the clock, and is rolled less its difficulty and missing aids", () => {
      const table = taught();
      start(table);
      expect(daysLeft(table)).toBe(90);
      expect(table.pass(89 * DAY).own("Mira", { type: "anaams.cast-ritual" }).code).toBe("not-ready");
      expect(table.pass(30 * DAY).last().title).toBe("Life goes on for 1 day");
      expect(table.manna("Mira")).toStrictEqual({ Fire: 0, Air: 8 });
      table.own("Mira", { type: "anaams.cast-ritual", aids: table.caster("Mira").rituals[0].aids.slice(1) }, [6]);
      expect(table.last()).toMatchObject({ badge: { text: "It works" }, rolls: [{ needed: { total: 10 - 2 - 2 } }] });
    });

    test("goes faster with a helper, who shares its failure, and waits while its caster is away", () => {
      const table = taught();
      start(table);
      table.own("Odo", { type: "anaams.help-ritual", caster: table.id("Mira") });
      expect(daysLeft(table)).toBe(52);
      table
        .tell({ type: "open-scene", name: "Town" })
        .pass(10 * DAY)
        .tell({ type: "open-scene", name: "The beginning" });
      expect(daysLeft(table)).toBe(52);
      table.pass(52 * DAY).own("Mira", { type: "anaams.cast-ritual" }, [20, 1]);
      expect(table.matter().whole.victims).toStrictEqual([table.id("Mira"), table.id("Odo")]);
    });
  });

  describe("a circle", () => {
    function formed() {
      const table = wilf().mage("Mira", "journeyman", "Fire").mage("Odo", "master", "Fire");
      table.own("Wilf", { type: "anaams.open-circle", school: "Fire", nells: 4, wish: "Burn the bridge" });
      return table;
    }

    test("takes nobody's manna without their consent", () => {
      const table = formed();
      expect(table.view("Mira").campaign.waiting.yours).toStrictEqual(["A call to join a circle"]);
      expect(table.attempt("Wilf", { type: "anaams.join-circle", character: table.id("Mira"), nells: 8 }).code).toBe(
        "forbidden",
      );
      table.tell({ type: "end-round" });
      expect(table.attempt("Wilf", { type: "anaams.cast-circle" }).code).toBe("alone");
    });

    test("is rolled by its best member less the largest share, and all share a failure", () => {
      const table = formed();
      table.own("Mira", { type: "anaams.join-circle", nells: 3 });
      table.send("Wilf", { type: "anaams.cast-circle" }, [7, 1]);
      expect(table.last().rolls[0]).toMatchObject({ who: "Mira: Fire", needed: { total: 6 } });
      table.send("Wilf", { type: "anaams.bear-mishap", matter: table.matter().id }, [2, ...ones(6)]);
      expect(table.health()).toStrictEqual({ Wilf: 12, Ann: 16, Mira: 12, Odo: 16 });
      expect(["Wilf", "Mira", "Odo"].map((name) => table.manna(name).Fire)).toStrictEqual([0, 5, 16]);
    });
  });

  describe("a duel", () => {
    function assaulted({ school = "Fire", nells = 4, ...terms } = {}) {
      const table = begin().mage("Mira", "journeyman", "Fire", "Time").mage("Odo", "journeyman", "Fire");
      table.own("Mira", { type: "anaams.begin-duel", opponent: table.id("Odo"), ...terms });
      table.own("Mira", { type: "anaams.assault", school, nells });
      return table;
    }
    const answer = (table, defence, nells, faces) =>
      table.own("Odo", { type: "anaams.defend", defence, ...(nells && { school: "Fire", nells }) }, faces);

    test("the defender is sent the same bytes whatever the assault is", () => {
      const [one, other] = [assaulted(), assaulted({ school: "Time", nells: 7 })];
      expect([one.view("Odo"), one.journal("Odo")]).toStrictEqual([other.view("Odo"), other.journal("Odo")]);
    });

    test("identifying tells the school and rough size, and is harder for an unfamiliar school", () => {
      const sensed = (table) => (table.own("Odo", { type: "anaams.identify" }, [10]), table.magic("Odo").duel.sensed);
      expect(sensed(assaulted())).toStrictEqual({ school: "Fire", size: "middling (3 to 5 nells)" });
      expect(sensed(assaulted({ school: "Time" }))).toBeUndefined();
    });

    test("a failure to identify reads the same, whether or not the school is unfamiliar", () => {
      const told = (table, face) => (table.own("Odo", { type: "anaams.identify" }, [face]), table.last("Odo"));
      expect(told(assaulted({ school: "Time" }), 10)).toStrictEqual(told(assaulted(), 20));
    });

    test.each([
      ["endure", undefined, [6, 2, 2, 2, 2], { Mira: 16, Odo: 8 }],
      ["counter", 3, [6, 7, 2], { Mira: 16, Odo: 14 }],
      ["counter", 5, [6, 5], { Mira: 16, Odo: 16 }],
      ["avoid", undefined, [6, 6], { Mira: 16, Odo: 16 }],
      ["avoid", undefined, [6, 7, ...ones(4)], { Mira: 16, Odo: 12 }],
      ["assault", 2, [6, 8, ...ones(4), 5, 4], { Mira: 7, Odo: 12 }],
      ["avoid-and-assault", 2, [6, 6, 8, 5, 4], { Mira: 12, Odo: 16 }],
    ])("to %s with %s nells, on %j", (defence, nells, faces, health) => {
      const table = assaulted();
      answer(table, defence, nells, faces);
      expect([table.health(), table.magic().duel.attacker]).toStrictEqual([health, table.id("Odo")]);
    });

    test("Time cannot be dodged, and a fallen duellist has lost", () => {
      const table = assaulted({ school: "Time" });
      answer(table, "avoid", undefined, [1, 4, 4, 4, 4]);
      expect(table.last().title).toBe("Mira wins the duel");
    });

    test.each([
      [false, undefined],
      [true, "formal"],
    ])("a prepared item, where formal is %s", (formal, code) => {
      const table = assaulted({ formal });
      table.tell({
        type: "anaams.give-item",
        character: table.id("Odo"),
        item: { kind: "prepared", name: "Ward", school: "Water", nells: 9 },
      });
      const item = table.caster("Odo").items[0].id;
      expect(table.own("Odo", { type: "anaams.defend", defence: "counter", item }, formal ? [] : [1])?.code).toBe(code);
      expect([table.health().Odo, table.caster("Odo").items.length]).toStrictEqual([16, Number(formal)]);
    });

    describe("answered with someone's own dice", () => {
      function traded() {
        const table = assaulted().tell({ type: "choose-setting", key: "physical-dice", value: "on" });
        table.own("Odo", { type: "anaams.defend", defence: "assault", school: "Fire", nells: 2, faces: [6, 8] });
        return table;
      }

      test("waits for the dice of its harm, and for nothing else", () => {
        const table = traded();
        const harm = (faces, screen) => table.own("Odo", { type: "anaams.roll-harm", faces }, screen);
        expect(table.magic("Odo").duel.blows.map(({ notation }) => notation)).toStrictEqual(["4D6", "2D6"]);
        expect(answer(table, "avoid").code).toBe("out-of-turn");
        expect(harm([[1, 2]]).message).toMatch(/needs another face/);
        harm([[1, 2, 3, 4], []], [5, 2]);
        expect([table.health(), table.magic().duel.attacker]).toStrictEqual([{ Mira: 9, Odo: 6 }, table.id("Odo")]);
      });

      test.each(["anaams.end-duel", "end-round"])("loses no harm to %s", (type) => {
        expect(traded().tell({ type }, ones(6)).health()).toStrictEqual({ Mira: 14, Odo: 12 });
      });
    });

    describe("a hindered duellist", () => {
      const suffering = (name, terms) => {
        const table = assaulted(terms);
        return table.tell({ type: "set-condition", character: table.id("Odo"), name });
      };

      test("who is blinded dodges and casts at 4 less", () => {
        const table = suffering("Blinded");
        answer(table, "avoid-and-assault", 1, [6, 2, 5, 1]);
        expect(table.last().rolls.map(({ needed }) => needed.total)).toStrictEqual([6, 2, 5]);
      });

      test("who is bound cannot dodge, even when time runs out", () => {
        const table = suffering("Bound", { timer: 30 });
        expect(answer(table, "avoid").message).toBe("Odo is bound, and cannot dodge.");
        expect(table.tell({ type: "end-round" }, ones(5)).last().title).toMatch(/Odo stands fast$/);
      });

      test("who is stunned can only stand", () => {
        const table = suffering("Stunned");
        const refused = [answer(table, "counter", 1), table.own("Odo", { type: "anaams.identify" })];
        expect(refused.map(({ code }) => code)).toStrictEqual(["helpless", "helpless"]);
        expect(answer(table, "endure", undefined, ones(5))).toBeUndefined();
      });
    });

    test("a timer sets a deadline, at which the defender dives for cover", () => {
      const table = assaulted({ timer: 30 });
      expect(table.view("Odo").campaign.waiting.deadline).toBe("2026-01-01T00:00:30.000Z");
      expect(table.tell({ type: "end-round" }, [1, 1]).last().title).toMatch(/Odo leaps aside$/);
    });
  });

  describe("a priest", () => {
    function polo(nells, rest, settings) {
      const table = begin(settings).person("Polo").person("Ig");
      table.tell({ type: "anaams.make-priest", character: table.id("Polo"), god: "Ur", devotion: "extraordinary" });
      table.own("Polo", { type: "anaams.set-care", rest, nurse: { character: table.id("Ig") } });
      if (nells > 0) table.pray("Polo", nells);
      return table;
    }
    const lifeAfter = (table, ...spans) => spans.map((days) => table.pass(days * DAY).caster("Polo").life.current);
    const conditions = (table) => table.character("Polo").conditions.map(({ name }) => name);

    test("Polo walks after 58 days, and is whole after 126", () => {
      const table = polo(12, "full");
      const { walksAt, fullAt } = table.caster("Polo").life;
      expect([walksAt, fullAt].map((time) => (time - table.state.play.time) / DAY)).toStrictEqual([58, 126]);
      expect([lifeAfter(table, 57), conditions(table)]).toStrictEqual([[7], ["Bedridden"]]);
      expect([lifeAfter(table, 1), conditions(table)]).toStrictEqual([[8], []]);
      expect(lifeAfter(table, 67, 1)).toStrictEqual([15, 16]);
    });

    test("four points take 26 days in bed, 52 out of it, and 13 by the halved table", () => {
      expect(lifeAfter(polo(4, "full"), 25, 1)).toStrictEqual([15, 16]);
      expect(lifeAfter(polo(4, "none"), 51, 1)).toStrictEqual([15, 16]);
      expect(lifeAfter(polo(4, "full", { "anaams.halved": "on" }), 12, 1)).toStrictEqual([15, 16]);
    });

    test("below half and without his nurse, nothing mends and the Storyteller is asked", () => {
      const table = polo(12, "full");
      table.tell({ type: "open-scene", name: "Town", characters: [table.id("Ig")] });
      expect([lifeAfter(table, 99), table.last().title]).toStrictEqual([[4], "Life goes on for 1 day"]);
      table.tell({ type: "anaams.judge-neglect", matter: table.matter().id, lost: 4 });
      expect(table.view().characters[table.id("Polo")].dead).toBe(true);
    });

    test("devotion suggests what is granted, a refusal costs nothing, and the last point needs a yes", () => {
      const table = polo(0);
      table.tell({ type: "anaams.make-priest", character: table.id("Polo"), god: "Ur", devotion: "ordinary" });
      expect(table.pray("Polo", 5, { granted: 0 }).caster("Polo").life.current).toBe(16);
      expect(table.pray("Polo", 5).caster("Polo").life.current).toBe(15);
      expect(table.own("Polo", { type: "anaams.pray", nells: 15, wish: "All" }).code).toBe("last-point");
    });

    test("invested life leaves the body, outlasts it, and can be prayed from", () => {
      const table = polo(0);
      table.own("Polo", { type: "anaams.invest", name: "A rod", points: 6 });
      expect(table.caster("Polo").life).toMatchObject({ full: 10, current: 10 });
      expect(table.pray("Polo", 10, {}, { toTheDeath: true }).last().notes).toContain(
        "Polo lasts while a vessel does.",
      );
      const [{ id: vessel }] = table.caster("Polo").priesthood.vessels;
      expect(table.pray("Polo", 2, {}, { vessel }).caster("Polo").priesthood).toMatchObject({
        vessels: [{ points: 4 }],
        risk: 7,
      });
      table.own("Polo", { type: "anaams.destroy-vessel", vessel });
      expect(table.last().notes).toStrictEqual(["With the last vessel, Polo is gone for good."]);
    });

    test("a thief is smitten, with the Storyteller's own dice", () => {
      const table = polo(0, "none", { "physical-dice": "on" });
      table.own("Polo", { type: "anaams.steal-life", victim: table.id("Ig"), nells: 2 });
      table.tell({ type: "anaams.judge-theft", matter: table.matter().id, smite: true, faces: [8, 3] });
      expect(table.health()).toStrictEqual({ Polo: 5, Ig: 16 });
      expect(table.last().outcomes[0].working.parts[0].label).toMatch(/typed in$/);
    });

    test("stolen life mends him, costs his god's favour, and brings madness month by month", () => {
      const table = polo(4, "none");
      table.own("Polo", { type: "anaams.steal-life", victim: table.id("Ig"), nells: 4 });
      table.tell({ type: "anaams.judge-theft", matter: table.matter().id });
      expect(table.caster("Polo")).toMatchObject({
        life: { current: 16 },
        priesthood: { devotion: "wicked", risk: 1 },
      });
      expect(table.pass(999 * DAY, "routine", [2, 1]).last().notes[0]).toMatch(/Polo’s mind is now troubled/);
    });
  });

  test("a character file carries a mage, and says so where there is no Anaams", () => {
    const table = wilf();
    const file = JSON.parse(
      JSON.stringify(fileOf(table.rules, table.state, { storyteller: true }, table.character("Wilf"))),
    );
    const other = new MagicTable(game, {}, null);
    expect(other.attempt("Storyteller", { type: "import-character", file }).code).toBe("other-magic");
    other.tell({ type: "add-magic", magic: "anaams" }).tell({ type: "import-character", file });
    expect(other.caster("Wilf")).toStrictEqual(table.caster("Wilf"));
  });
});

test("the first game's own magic can be turned off", () => {
  const table = new MagicTable("roa", { "own-magic": "off" }).tell({ type: "roa.pick-character", name: "Osric Vane" });
  const character = table.id("Osric Vane");
  expect(table.attempt("Storyteller", { type: "roa.cast", character, spell: "Cinder", target: character }).code).toBe(
    "magic-off",
  );
});

test("so can the Points game's", () => {
  const draft = {
    type: "points.create-character",
    name: "Ann",
    spent: { wisdom: 2500 },
    skills: [{ name: "Fireball" }],
  };
  expect(new MagicTable("points", { "own-magic": "off" }).attempt("Storyteller", draft).code).toBe("magic-off");
});

test("in a fight of the Points game, a spell is the round's action and earns what it downs", () => {
  const table = new MagicTable("points").mage("Wilf", "master", "Fire");
  table.tell({ type: "points.bring-foes", foe: "Goblin" }).tell({ type: "points.begin-fight" });
  const aim = { intent: "harm", targets: [table.id("Goblin")] };
  const cast = (faces) =>
    table.own("Wilf", { type: "anaams.cast", school: "Fire", nells: 1, wish: "Burn", ...aim }, faces);
  expect([cast([1]), cast().code]).toStrictEqual([undefined, "acted"]);
  table.tell({ type: "anaams.decide-effect", matter: table.matter().id, amount: "99" });
  expect(table.journal("Wilf").at(-2).notes).toContain("Wilf earns 50 experience.");
});

test("in a fight of Realms of Adventure, a spell is the whole of a mage's round", () => {
  const table = new MagicTable("roa").mage("Ada", "master", "Fire").tell({ type: "roa.begin-fight" });
  const cast = { type: "anaams.cast", school: "Fire", nells: 1, wish: "A spark" };
  expect(table.own("Ada", cast, [1])).toBeUndefined();
  expect(table.own("Ada", cast).code).toBe("acted");
  expect(table.tell({ type: "roa.fight-round" }).own("Ada", cast, [1])).toBeUndefined();
});

describe("on the ground", () => {
  const burn = (table, name, target) => ({
    ...{ type: "anaams.cast", character: table.id(name), school: "Fire", nells: 1 },
    ...{ wish: "Burn", intent: "harm", targets: [table.id(target)] },
  });

  function lair() {
    const table = new MagicTable("roa", { "anaams.effects": "lands" }).mage("Wilf", "master", "Fire");
    table.tell({ type: "roa.bring-from-bestiary", creature: "Troll" });
    table.dice = { open: { face: (least) => least }, secret: { face: (least) => least } };
    return table;
  }

  test("fire keeps a fallen troll down", () => {
    const table = lair();
    table.tell({ type: "roa.harm", character: table.id("Troll"), damage: "30", armor: false });
    table.send("Wilf", burn(table, "Wilf", "Troll")).pass(600, "adventuring");
    expect(table.view().characters[table.id("Troll")].down).toBe(true);
  });

  test("a wall stops harm, and hides a spell that is cast behind it", () => {
    const table = lair().tell({ type: "set-map", width: 9, height: 3, walls: [[4, 0, 4, 3]] });
    for (const [name, x] of Object.entries({ Wilf: 0, Troll: 6 }))
      table.tell({ type: "move-token", character: table.id(name), to: { x, y: 0 } });
    expect(table.attempt("Wilf", burn(table, "Wilf", "Troll")).code).toBe("walled-off");
    table.tell({ type: "anaams.make-mage", character: table.id("Troll"), preset: "master", schools: ["Fire"] });
    const { length } = table.journal("Wilf");
    expect(table.tell(burn(table, "Troll", "Troll")).journal("Wilf")).toHaveLength(length);
  });

  test("a frightened mage has no say in a fight", () => {
    const table = lair().tell({ type: "roa.begin-fight" });
    table.tell({ type: "set-condition", character: table.id("Wilf"), name: "Frightened" });
    expect(table.attempt("Wilf", burn(table, "Wilf", "Troll")).code).toBe("frightened");
  });
});
