import { expect, test } from "vitest";
import { makeHandBack } from "../../../foundry/hand-back.ts";
import { setPath, token, world } from "../../../foundry/testing/world.ts";
import { parseFile } from "../../../import/file.ts";

const trait = (value = [], bypasses = []) => ({
  value: new Set(value),
  bypasses: new Set(bypasses),
  custom: "",
});

function armed(name, type, how, toHit, damage, more) {
  const labels = { toHit, damage: damage.map(([formula, damageType]) => ({ formula, damageType })) };
  const activities = new Set([{ type: "attack", attack: { type: { value: how } }, labels }]);
  return { name, type, system: { activities, properties: new Set(), ...more } };
}

/** As dnd5e 5.3.3 prepares an actor. */
function ranger() {
  const saves = { str: 4, dex: 7, con: 2, int: 0, wis: 2, cha: -1 };
  const actor = {
    id: "RangerRanger0001",
    type: "character",
    statuses: new Set(),
    system: {
      details: { level: 5 },
      abilities: Object.fromEntries(Object.entries(saves).map(([id, value]) => [id, { save: { value } }])),
      skills: { prc: { total: 5 }, ins: { total: 2 }, itm: { total: -1 }, dec: { total: 1 } },
      attributes: {
        hp: { value: 30, max: 44, effectiveMax: 44, temp: null },
        ac: { value: 16 },
        init: { total: 4, roll: { mode: 1 } },
        movement: { walk: 35, units: "ft" },
        death: { success: 0, failure: 0 },
      },
      traits: { dr: trait(["cold", "slashing"], ["mgc"]), di: trait(), dv: trait(), ci: trait(["charmed"]) },
    },
    items: [
      { name: "Extra Attack", type: "feat", system: {} },
      armed("Ember Blade", "weapon", "melee", "+7", [
        ["1d6 + 4", "slashing"],
        ["1d4", "fire"],
      ]),
      armed("Longbow", "weapon", "ranged", "+9", [["1d8 + 4", "piercing"]], {
        range: { value: 150, long: 600, units: "ft" },
      }),
      armed("Fire Bolt", "spell", "ranged", "+5", [["2d10", "fire"]], {
        level: 0,
        range: { value: 120, units: "ft" },
      }),
      armed("Guiding Bolt", "spell", "ranged", "+5", [["4d6", "radiant"]], { level: 1 }),
      armed("Lucky Club", "weapon", "melee", "+1d4 + 3", [["1d4", "bludgeoning"]]),
    ],
    async update(changes) {
      for (const [path, value] of Object.entries(changes)) setPath(actor, path, value);
    },
    toggleStatusEffect: async (id, { active }) => actor.statuses[active ? "add" : "delete"](id),
  };
  return actor;
}

const worldOf = (actor) => world({ id: "dnd5e", title: "Fifth Edition" }, [token("Wren", actor)]);

test("a token arrives with its totals, weapons, cantrips, defences and wounds", async () => {
  const foundry = worldOf(ranger());
  const said = await foundry.run("send");
  const [{ sheet, status, estimates }] = parseFile(foundry.clipboard).value;
  expect(sheet).toMatchObject({
    ...{
      level: 5,
      hp: 44,
      ac: 16,
      initiative: 4,
      initiativeAdvantage: true,
      speed: 35,
      perception: 5,
      deception: 1,
    },
    saves: { strength: 4, dexterity: 7, charisma: -1 },
    weapons: [
      { name: "Longbow", kind: "bow", attack: 9, damage: "1d8+4", count: 2, range: 150, longRange: 600 },
      { name: "Fire Bolt", kind: "spell", damage: "2d10", type: "fire", count: 1 },
      { name: "Ember Blade", kind: "melee", attack: 7, extra: [{ damage: "1d4", type: "fire" }] },
    ],
  });
  expect(sheet.defences).toEqual([
    { kind: "resistance", against: "cold" },
    { kind: "resistance", against: "slashing", nonmagical: true },
  ]);
  expect(status.meters.hp).toBe(30);
  expect(estimates).toContain("weapons.0.count");
  expect(said).toContain("Lucky Club is left out");
  expect(said).toContain("immunity to charmed");
});

test("a total that has moved stops the token, and is named", async () => {
  const actor = ranger();
  actor.system.abilities.wis.save = 2;
  const foundry = worldOf(actor);
  expect(await foundry.run("send")).toContain("no whole number at abilities.wis.save.value");
  expect(foundry.clipboard).toBeUndefined();
});

test("the hand-back sets hit points, death saves and conditions", async () => {
  const actor = ranger();
  const foundry = worldOf(actor);
  await foundry.run("send");
  const [{ id }] = parseFile(foundry.clipboard).value;
  const meters = [
    { id: "hp", value: 0, max: 44 },
    { id: "failures", value: 2, max: 3 },
  ];
  const fighters = [{ id, name: "Wren", meters, conditions: [{ id: "prone", label: "Prone" }] }];
  await foundry.run("apply", makeHandBack("dnd5e", { order: [], fighters }, fighters));
  expect(actor.system.attributes).toMatchObject({ hp: { value: 0 }, death: { success: 0, failure: 2 } });
  expect([...actor.statuses]).toEqual(["prone"]);
});

test("a save action arrives as a power, with its condition and its recharge", async () => {
  const actor = ranger();
  const activity = {
    ...{ type: "save", activation: { type: "action" }, target: { template: { type: "cone" } } },
    save: { ability: new Set(["con"]), dc: { value: 14 } },
    damage: { onSave: "half" },
    labels: { damage: [{ formula: "3d6", damageType: "cold" }] },
    effects: [{ _id: "numb" }],
  };
  actor.items.push({
    ...{ name: "Rime Breath", type: "feat" },
    effects: new Set([{ _id: "numb", statuses: new Set(["restrained"]), duration: { seconds: 12 } }]),
    system: {
      activities: new Set([activity]),
      uses: { max: 1, recovery: [{ period: "recharge", formula: "5" }] },
    },
  });
  const foundry = worldOf(actor);
  await foundry.run("send");
  expect(parseFile(foundry.clipboard).value[0].sheet).toMatchObject({
    counters: [{ name: "Rime Breath", max: 1, recharge: 5 }],
    powers: [
      {
        ...{ name: "Rime Breath", targets: "foes", effect: { dice: "3d6", type: "cold" } },
        roll: { save: "constitution", dc: 14, saved: "half" },
        condition: { kind: "restrained", rounds: 2 },
      },
    ],
  });
});
