import type { Filed } from "@standoff/shared/import/file";
import type { NewRoomRequest } from "@standoff/shared/protocol";
import type { Photo } from "@standoff/shared/room/room";
import type { SystemId } from "@standoff/shared/systems/catalogue";

export interface NewRoom {
  code: string;
  gmToken: string;
}

/** Rejects with a message fit to show, whose `cause` is the status. */
async function post<T>(path: string, request: object): Promise<T> {
  const response = await fetch(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (!response?.ok)
    throw new Error(body?.message ?? "The server cannot be reached. Is it still running?", {
      cause: response?.status,
    });
  return body;
}

export function openRoom(system: SystemId, practice?: NewRoomRequest["practice"]): Promise<NewRoom> {
  return post("/api/rooms", { system, practice });
}

export function fetchNpcs(code: string, gmToken: string): Promise<{ characters: Filed[]; photos: Photo[] }> {
  return post(`/api/rooms/${code}/npcs`, { token: gmToken });
}
