import type { ComponentProps, ReactElement } from "react";
import { useView } from "../connection/context.tsx";
import { replayPath } from "../connection/replay-link.ts";

/** It opens a tab of its own, so that nobody leaves the table for it. */
export function ReplayLink({ duel, ...link }: { duel: number } & ComponentProps<"a">): ReactElement {
  const { code, you } = useView("code", "you");
  return (
    <a
      className="button button-plain"
      href={replayPath(code, duel, you.role)}
      target="_blank"
      rel="noreferrer"
      {...link}
    >
      {link.children ?? "Watch the replay"}
    </a>
  );
}
