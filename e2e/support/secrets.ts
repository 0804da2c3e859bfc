/** No die or other figure comes near this, so it can be looked for anywhere. */
export const SECRET = "7351";

/** A Hired Gun with `SECRET` Hit Points faces Doc. `table` is the browser's or the DOM's. */
export async function ambush(table, options = {}) {
  const players = { Doc: "marshal" };
  const set = await table("high-noon", { players, npcs: { "hired-gun": 1 }, start: false, ...options });
  const { host, idOf } = set;
  const character = idOf("Hired Gun");
  const { name, game, look } = host.view.roster.find(({ id }) => id === character);
  const sheet = { ...host.view.sheets[character].sheet, hp: Number(SECRET) };
  await host.must({ type: "editCharacter", character, draft: { name, game, look, sheet } });
  await host.must({ type: "start", fresh: true });
  return set;
}
