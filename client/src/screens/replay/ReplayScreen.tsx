import { type ReactElement, useState } from "react";
import { useSearchParams } from "wouter";
import { replayToken } from "../../connection/replay-link.ts";
import { useReplay } from "../../connection/useReplay.ts";
import { Loading } from "../../ui/Loading.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { RoomGate } from "../../ui/RoomGate.tsx";
import { useTitle } from "../../ui/useTitle.ts";
import { Replay } from "./Replay.tsx";

interface Props {
  code: string;
  duel: number;
}

function Fetched({ code, duel }: Props): ReactElement {
  const reply = useReplay(duel);
  useTitle(`Replay of duel ${duel}`);

  if (!reply) return <Loading />;
  if (reply.ok) return <Replay code={code} duel={duel} log={reply.log} />;
  return (
    <Notice title="No replay here">
      <p role="alert">{reply.reason}</p>
    </Notice>
  );
}

export function ReplayScreen({ code, duel }: Props): ReactElement {
  const [search] = useSearchParams();
  const [token] = useState(() => replayToken(code, search));
  return (
    <RoomGate code={code} token={token}>
      <Fetched code={code} duel={duel} />
    </RoomGate>
  );
}
