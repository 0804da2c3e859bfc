import type { Filed } from "@standoff/shared/import/file";
import type { NewRoomRequest } from "@standoff/shared/protocol";
import type { Photo } from "@standoff/shared/room/room";
import type { SystemId } from "@standoff/shared/systems/catalogue";

export interface NewRoom {
  code: string;
  gmToken: string;
}

/** A proxy's own refusal has no message that can be shown. */
function troubleWith(status: number | undefined): string {
  return status === 413
    ? "That is more than the server’s proxy takes at once. Whoever runs it can raise its limit."
    : "The server cannot be reached. Is it still running?";
}

/** Posts a file as it is, and anything else as JSON. Rejects with a message fit to show, whose `cause` is the status. */
export async function send(path: string, request: object): Promise<Response> {
  const isFile = request instanceof Blob;
  const response = await fetch(path, {
    method: "POST",
    headers: { "content-type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? request : JSON.stringify(request),
  }).catch(() => undefined);
  if (response?.ok) return response;
  const body = await response?.json().catch(() => undefined);
  throw new Error(body?.message ?? troubleWith(response?.status), { cause: response?.status });
}

async function post<T>(path: string, request: object): Promise<T> {
  return (await send(path, request)).json();
}

export function openRoom(system: SystemId, practice?: NewRoomRequest["practice"]): Promise<NewRoom> {
  return post("/api/rooms", { system, practice });
}

export function fetchNpcs(code: string, gmToken: string): Promise<{ characters: Filed[]; photos: Photo[] }> {
  return post(`/api/rooms/${code}/npcs`, { token: gmToken });
}
