import type { Passage } from "@standoff/shared/engine/log";
import type { PromptView, RoomView } from "@standoff/shared/room/view";

/** Gives an object's JSON text one more key, whose value is JSON text already. */
export function extended(json: string, key: string, value: string): string {
  return `${json.slice(0, -1)},"${key}":${value}}`;
}

/** Writes one step's updates as JSON. A part that several viewers share is the same object, and is written once. */
export class UpdateWriter {
  readonly #step: number;
  readonly #written = new Map<unknown, string>();

  constructor(step: number) {
    this.#step = step;
  }

  write(changes: Partial<RoomView>, passage?: Passage): string {
    let sections = "";
    for (const key in changes) {
      const json =
        key === "prompts" ? this.#prompts(changes.prompts) : this.#once(changes[key as keyof RoomView]);
      if (json) sections += `${sections && ","}"${key}":${json}`;
    }
    return `{"step":${this.#step},"changes":{${sections}}${passage ? `,"passage":${this.#once(passage)}` : ""}}`;
  }

  /** The GM's copy of a player's prompt has the same choices, which are most of it. */
  #prompts(prompts: PromptView[] = []): string {
    const each = prompts.map(({ choices, ...rest }) =>
      extended(JSON.stringify(rest), "choices", this.#once(choices)),
    );
    return `[${each.join()}]`;
  }

  #once(part: unknown): string {
    const json = this.#written.get(part) ?? JSON.stringify(part);
    this.#written.set(part, json);
    return json;
  }
}
