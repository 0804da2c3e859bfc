import { expect, test } from "vitest";
import { fill, find, press, table, waitFor } from "../support/dom.ts";

test("the editor takes this game's CRs and damage types", async () => {
  const { host, idOf, openGm } = await table("showdown-5e", { npcs: { brigand: 1 }, start: false });
  await openGm();
  await press("Edit Brigand");
  await press("Edit sheet: Brigand");
  await fill(await find("textbox", "Level or CR"), "1/8");
  await fill(await find("textbox", "Wisdom save"), "+3");
  await fill(await find("textbox", "Other damage"), "1d6 radiant");
  await press("Save");
  await waitFor(() =>
    expect(host.view.sheets[idOf("Brigand")].sheet).toMatchObject({
      level: 1 / 8,
      saves: { wisdom: 3, strength: 1 },
      weapons: [{ extra: [{ damage: "1d6", type: "radiant" }] }],
    }),
  );
});
