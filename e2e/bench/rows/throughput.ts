import { boardgameIo, colyseus, relay, sameRules, standoff, withServers } from "../contenders.ts";
import { atLeast, figure, median, printTable, spread, untargeted } from "../figures.ts";
import { interleave, RUNS, saturate, warmUp, warmUpBriefly } from "../load.ts";

function lengthOfDuels(rooms) {
  const rounds = rooms.reduce((sum, room) => sum + room.rounds, 0);
  const duels = rooms.reduce((sum, { gm }) => sum + (gm?.view.duel.number ?? 0), 0);
  return duels > 0 ? figure(rounds / duels) : "endless";
}

export function throughput({ cli, quick }) {
  const others = quick ? [] : [colyseus(), standoff(cli, "high-noon")];
  return withServers([standoff(cli), boardgameIo(), relay(), sameRules(), ...others], async (servers) => {
    await (quick ? warmUpBriefly(servers) : warmUp(servers));
    const runs = await interleave(servers, quick ? 3 : RUNS, (server) => saturate(server, quick ? 1.2 : 2));
    printTable("Throughput", [
      ["Server", "Rounds a CPU-second", "Rounds a second", "Rounds a duel"],
      ...servers.map(({ name, rooms }, index) => [
        name,
        spread(runs[index], "perCpuSecond"),
        spread(runs[index], "perSecond"),
        lengthOfDuels(rooms),
      ]),
    ]);
    const [ours, toy, limit, rival] = runs.map((each) => median(each, "perCpuSecond"));
    const against = "Quickdraw rounds a CPU-second, against";
    return [
      { ...atLeast(`${against} the durable relay`, ours / limit, 0.3, "×"), key: "vsDurableRelay" },
      {
        ...atLeast("The same, against boardgame.io playing those rules", ours / rival, 2, "×"),
        key: "vsSameRules",
      },
      {
        ...untargeted("The same, against boardgame.io playing the toy game", ours / toy, "×"),
        key: "vsBoardgameIo",
      },
    ];
  });
}
