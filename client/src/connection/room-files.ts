import { LIMITS } from "@standoff/shared/limits";
import { type NewRoom, send } from "./rooms.ts";

export async function fetchSavedRoom(code: string, gmToken: string): Promise<Blob> {
  return (await send(`/api/rooms/${code}/file`, { token: gmToken })).blob();
}

export async function openSavedRoom(file: File): Promise<NewRoom> {
  const most = LIMITS.roomFileBytes;
  if (file.size > most) throw new Error(`A saved room is at most ${most / 1e6} MB, and this file is larger.`);
  return (await send("/api/room-files", file)).json();
}
