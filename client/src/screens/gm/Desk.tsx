import type { ReactElement } from "react";
import { useView } from "../../connection/context.tsx";
import { useWakeLock } from "../../stage/useWakeLock.ts";
import { useTitle } from "../../ui/useTitle.ts";
import { DuelDesk } from "./duel/DuelDesk.tsx";
import { Header } from "./Header.tsx";
import { Requests } from "./room/Requests.tsx";
import { SetupDesk } from "./setup/SetupDesk.tsx";
import { UnsealWarning } from "./UnsealWarning.tsx";

export function Desk(): ReactElement {
  const { code, name, duel, gm } = useView("code", "name", "duel", "gm");
  useWakeLock();
  useTitle(`GM, ${name ?? `room ${code}`}`);
  return (
    <div className="gm">
      <Header />
      <Requests />
      <UnsealWarning />
      {duel ? <DuelDesk key={duel.number} duel={duel} /> : gm && <SetupDesk gm={gm} />}
    </div>
  );
}
