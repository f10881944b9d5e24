import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { recordOf } from "../src/campaign/rolls/dice-record.ts";
import { serve, temporaryFolder } from "./support/server.js";

// These run the built package, as its users do.

const env = { ...process.env, REALMS_HOST_KEY: "", DATABASE_URL: "" };
const realms = (args, input) =>
  spawnSync(process.execPath, ["dist/cli/main.js", ...args], { input, env, encoding: "utf8" });
const json = (args, input) => JSON.parse(realms([...args, "--json"], input).stdout);

test("roll takes given faces, a seed, several words or a leading minus", () => {
  expect(json(["roll", "4d6kh3", "+", "1", "stats", "--dice", "4,2,6,5"])).toMatchObject({ total: 16, label: "stats" });
  expect(json(["roll", "-1d4", "--dice", "3"]).total).toBe(-3);
  expect(json(["roll", "20d20", "--seed", "a"])).toStrictEqual(json(["roll", "-", "--seed", "a"], "20d20\n"));
});

test("rule lists calculators, runs one with its working, and answers a batch line for line", () => {
  expect(realms(["rule"]).stdout).toMatch(/roa\.mana .*\n +--skill \[--power\]/);
  expect(realms(["rule", "roa.mana", "--skill", "70", "--power=14"]).stdout).toContain("16 × 14 ÷ 10 = 22 mana");
  expect(json(["rule", "roa.damage", "--weapon", "1D8+1", "--great-feat", "--magic", "-1", "--dice", "6"]).damage).toBe(
    12,
  );
  const lines = ['\uFEFF{"rule":"roa.mana","input":{"skill":50}}', "{", '{"rule":"roa.mana","input":{}}'];
  const answers = realms(["rule", "--batch"], lines.join("\r\n"))
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(answers).toMatchObject([
    { total: 2 },
    { error: { message: "The line is not JSON." } },
    { error: { code: "invalid" } },
  ]);
});

test("convert reads a file or standard input", () => {
  expect(json(["convert", "test/examples/imports/creature-own-2e-block.txt"]).creatures).toMatchObject([
    { name: "Mill Goblin", health: 11 },
  ]);
  expect(realms(["convert", "-"], "Ogre: AC 5; HD 4+1; THAC0 17; #AT 1; Dmg 1-10").stdout).toMatch(
    /^Ogre: skill 25%, armor 5, health 19/,
  );
});

test.each([
  [["roll", "2d6r1"], /ro.*rr/],
  [["roll", "1d6", "--dice", "x"], /“x” in --dice is not a face/],
  [["roll", "1d6", "--sed", "x"], /no option --sed/],
  [["rule", "roa.mana", "--skil", "70"], /has no field --skil; it takes --skill and --power/],
  [["odds", "9000d9000"], /Exact odds are limited to/],
  [["simulate", "--adventure", "first", "--runs", "1.000"], /--runs is unclear: “1.000” could be 1000 or 1/],
  [["odds", "d6!", "--depth", "deep"], /whole number from 1 to 100/],
  [["verify", "package.json"], /not a record of dice/],
  [["verify", "README.md"], /not a record of dice from Realms, or it is damaged/],
  [["convert", "nowhere.txt"], /no file or folder at nowhere.txt/],
  [["convert", "package.json"], /neither a Universal VTT map/],
  [["serve", "--port", "http"], /--port takes a number/],
  [["serve", "--public-url", "example.org/table"], /--public-url takes an address/],
])("%j is refused in one line", (args, message) => {
  const { status, stdout, stderr } = realms(args);
  expect([status, stdout, stderr.trim().split("\n")]).toStrictEqual([1, "", [expect.stringMatching(message)]]);
});

test("convert refuses a file over the limit", () => {
  const file = join(temporaryFolder(), "huge.txt");
  writeFileSync(file, "x".repeat(6 * 2 ** 20));
  expect(realms(["convert", file]).stderr).toMatch(/over 5 MB/);
});

test("odds charts dice, and reports what explosions leave out", () => {
  expect(realms(["odds", "2d6"]).stdout).toMatch(/ 7 +16\.67% █{50}\n[^]*From 2 to 12, with a mean of 7\./);
  expect(json(["odds", "4d6kh3"]).mean).toBeCloseTo(15869 / 1296, 10);
  expect(json(["odds", "d6!", "--depth", "2"])).toMatchObject({ depth: 2, leftover: expect.closeTo(1 / 216, 12) });
});

function fileOf(text) {
  const file = join(temporaryFolder(), "given");
  writeFileSync(file, text);
  return file;
}

describe("simulate", { timeout: 60_000 }, () => {
  const lineUp = "party: [Maud Ferrer]\nfoes:\n  - name: Goblin\n    count: 2\nfights: 200\n";

  test("gives the same answer for the same seed, also from a Windows file", () => {
    const first = json(["simulate", "-", "--seed", "a"], lineUp);
    expect(first).toMatchObject({
      fights: 200,
      characters: [{ name: "Maud Ferrer" }, { name: "Goblin 1" }, { name: "Goblin 2" }],
    });
    expect(json(["simulate", fileOf(`\uFEFF${lineUp.replaceAll("\n", "\r\n")}`), "--seed", "a"])).toStrictEqual(first);
    expect(json(["simulate", "-", "--seed", "b"], lineUp)).not.toStrictEqual(first);
  });

  test("finds that one of a slightly worse fighter is a fair fight", () => {
    const figures = "health: 12, weapon: 1d8, stance: melee";
    const file = `party: [{name: Hero, skill: 60, ${figures}}]\nfoes: [{name: Rival, skill: 50, ${figures}}]\nfair: rival`;
    expect(realms(["simulate", "-", "--fights", "50"], file).stdout).toMatch(/^In 50 fights[^]*beats up to 1 × Rival/);
  });

  test.each([
    ["party: [Maud Ferrer]", /foes/],
    ["party: [", /The file/],
    [lineUp.replace("Goblin", "Gobbler"), /Gobbler/],
    [lineUp.replace("Goblin", "Goblin #2"), /line 3, would lose “#2”/],
    [`${lineUp}fair: Wolf`, /not among the foes/],
    [`${lineUp}game: freeform`, /no rules for a fight/],
  ])("refuses %j in one line", (text, message) => {
    const { status, stdout, stderr } = realms(["simulate", "-"], text);
    expect([status, stdout, stderr.trim().split("\n")]).toStrictEqual([1, "", [expect.stringMatching(message)]]);
  });
});

test("verify passes a sound record, and not one that is changed or has gone back", { timeout: 60_000 }, async () => {
  const seat = await (await serve({ dice: undefined })).found("freeform");
  async function rollAndSave() {
    await seat.send({ type: "roll", notation: "3d100" });
    const { proofs, chains } = await seat.call("/dice");
    return recordOf({ seats: { [await seat.id()]: "Ada" }, chains, proofs });
  }
  const records = [await rollAndSave(), await rollAndSave()];
  const [earlier, later] = records.map((record) => fileOf(JSON.stringify(record)));
  expect(realms(["verify", later, "--earlier", earlier])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^2 open rolls checked/),
  });
  expect(json(["verify", earlier])).toStrictEqual({ sound: true, rolls: 1, refused: 0, moves: [], findings: [] });
  expect(json(["verify", earlier, "--earlier", later])).toMatchObject({ sound: false, findings: [{ kind: "gap" }] });
  records[1].proofs[0].rolls[0].total++;
  expect(realms(["verify", "-"], JSON.stringify(records[1]))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^changed: roll 1 of "Ada"/),
  });
});

describe("serve", () => {
  async function start(data, ...args) {
    const child = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0", "--data", data, ...args], {
      env,
    });
    onTestFinished(() => child.kill("SIGKILL"));
    let printed = "";
    while (!printed.includes("Ctrl+C")) printed += (await once(child.stdout, "data"))[0];
    return { child, printed, link: new URL(/http:\/\/localhost\S+/.exec(printed)[0]) };
  }

  test("prints a host's link that works, keeps its key, and stops cleanly", async () => {
    const data = temporaryFolder();
    const { child, link } = await start(data);
    const campaigns = await fetch(`${link.origin}/api/v1/campaigns`, {
      headers: { authorization: `Bearer ${link.hash.slice(1)}` },
    });
    expect([
      (await fetch(link)).status,
      (await fetch(`${link.origin}/healthz`)).status,
      campaigns.status,
    ]).toStrictEqual([200, 200, 200]);
    expect(realms(["serve", "--port", link.port, "--data", temporaryFolder()]).stderr).toMatch(/already using port/);
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(0);

    const again = await start(data, "--public-url", "https://table.example.org/");
    expect(again.link.hash).toBe(link.hash);
    expect(await (await fetch(`${again.link.origin}/api/v1/server`)).json()).toMatchObject({
      reach: "internet",
      origin: "https://table.example.org",
    });
  });
});

test("the library works by the package's name", async () => {
  const script = `
    import { calculate, convert, roll, seededDice } from "realms-table";
    const twice = [0, 1].map(() => roll("3D10 + 2", seededDice("any text")).total);
    console.log(twice[0] === twice[1], calculate("roa.mana", { skill: 70, power: 14 }).total, convert("Rat: AC 7; HD 1").creatures[0].armor);`;
  const { stdout } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    env: { ...env, FORCE_COLOR: "0" },
    encoding: "utf8",
  });
  expect(stdout).toBe("true 22 3\n");
});
