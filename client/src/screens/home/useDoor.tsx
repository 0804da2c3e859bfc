import type { SystemId } from "@standoff/shared/systems/catalogue";
import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { openRoom } from "../../connection/rooms.ts";
import { rememberRoom } from "../../connection/tokens.ts";
import { useSubmit } from "../../ui/useSubmit.ts";

export interface RoomOpener {
  busy: boolean;
  /** Why the last try failed, ready to render. */
  problem: ReactElement | null;
  /** Runs `task`, and goes to the path that it gives, if any. */
  enter(task: () => Promise<unknown>): void;
}

export async function openRealRoom(system: SystemId): Promise<string> {
  const { code, gmToken } = await openRoom(system);
  rememberRoom(code, { gmToken, system });
  return `/r/${code}/gm`;
}

/** For buttons that open a room: one at a time, with the reason shown if it fails. */
export function useDoor(): RoomOpener {
  const [, navigate] = useLocation();
  const [problem, setProblem] = useState<string>();
  const [busy, enter] = useSubmit(async (task: () => Promise<unknown>) => {
    setProblem(undefined);
    try {
      const path = await task();
      if (typeof path === "string") navigate(path);
    } catch (error) {
      setProblem((error as Error).message);
    }
  });
  return {
    busy,
    enter,
    problem: problem ? (
      <p className="problem" role="alert" ref={(alert) => alert?.scrollIntoView({ block: "nearest" })}>
        {problem}
      </p>
    ) : null,
  };
}
