import type { Passage } from "@standoff/shared/engine/log";
import type { Presence, Welcome } from "@standoff/shared/protocol";
import { changesBetween, passageFor, viewFor } from "@standoff/shared/room/present";
import type { Room } from "@standoff/shared/room/room";
import type { RoomView } from "@standoff/shared/room/view";
import { type Viewer, viewerKey, viewerOf } from "@standoff/shared/room/viewer";
import { Logs } from "./logs.ts";
import type { Member, Services } from "./services.ts";
import type { ShownLog } from "./shown-log.ts";
import { extended, UpdateWriter } from "./updates.ts";

/** The screens that get the same payload, and the view that they hold. */
interface Group {
  viewer: Viewer;
  view: RoomView;
  members: Set<Member>;
}

export interface Change {
  room: Room;
  passage?: Passage;
  resync?: boolean;
  /** Another node has committed it already. */
  stored?: true;
}

/** A change's payloads, built but not yet sent. */
export interface News {
  /** Some screen may now be another viewer. */
  regrouped: boolean;
  /** Makes the new groups and their views the current ones. */
  adopt(): void;
  send(): void;
}

function sameTokens(before: Room, after: Room): boolean {
  return (
    before.gm.tokenHash === after.gm.tokenHash &&
    before.claims.length === after.claims.length &&
    before.claims.every((claim, index) => claim.id === after.claims[index]?.id) &&
    before.refused?.length === after.refused?.length &&
    before.seats.length === after.seats.length &&
    before.seats.every((seat, index) => seat.tokenHash === after.seats[index]?.tokenHash)
  );
}

/** One room's screens on this node, and what each is told. */
export class Screens {
  readonly logs: Logs;
  readonly #services: Services;
  #groups = new Map<string, Group>();

  constructor(services: Services) {
    this.#services = services;
    this.logs = new Logs(services);
  }

  get empty(): boolean {
    return this.#groups.size === 0;
  }

  members(): Member[] {
    return [...this.#groups.values()].flatMap((group) => [...group.members]);
  }

  presence(): Presence {
    return {
      gm: this.#groups.has("gm"),
      seats: [...this.#groups.values()].flatMap(({ viewer }) =>
        viewer.role === "player" ? [viewer.seat] : [],
      ),
      spectators: [...this.#groups.values()].reduce(
        (count, { viewer, members }) => count + (viewer.role === "spectator" ? members.size : 0),
        0,
      ),
    };
  }

  /** Adds the member if it is new, and sends it everything. */
  async welcome(member: Member, room: Room): Promise<void> {
    const viewer = viewerOf(room, member.tokenHash);
    const log = await this.logs.for(room, viewer);
    const group = this.#groups.get(viewerKey(viewer)) ?? {
      viewer,
      view: viewFor(room, viewer),
      members: new Set(),
    };
    const welcome = this.#welcomeFor(group.view, room.step, log, member.abridged);
    this.#groups.set(viewerKey(viewer), group);
    group.members.add(member);
    this.#services.transport.sendJson([member], "welcome", welcome);
  }

  remove(member: Member): void {
    for (const [key, { members }] of this.#groups) {
      if (members.delete(member) && members.size === 0) this.#groups.delete(key);
    }
  }

  /**
   * Builds every payload for a change, to be sent later. A step is committed between the two, so a state that
   * cannot be shown is never stored. No member may come or go meanwhile.
   */
  async prepare(before: Room, change: Change): Promise<News> {
    const { room, passage, resync, stored } = change;
    // The store may hold another history than the one that was read, as after a backup is restored.
    if (stored && resync) this.logs.forget();
    const regrouped = !sameTokens(before, room);
    const groups = regrouped ? this.#regroup(room) : this.#review(before, room);
    const writer = new UpdateWriter(room.step);
    const updates: [Iterable<Member>, string][] = [];
    const welcomes: [Iterable<Member>, string][] = [];

    for (const [key, group] of groups) {
      const old = resync ? undefined : this.#groups.get(key);
      const stayed = regrouped
        ? [...group.members].filter((member) => old?.members.has(member))
        : group.members;
      const moved = regrouped || !old ? [...group.members].filter((member) => !old?.members.has(member)) : [];
      const shown = passage && passageFor(room, passage, group.viewer);
      if (old) updates.push([stayed, writer.write(changesBetween(old.view, group.view), shown)]);
      if (moved.length === 0) continue;
      const log = await this.logs.for(room, group.viewer, stored ? room.step : before.step);
      const coming = stored ? undefined : shown;
      for (const abridged of [true, false]) {
        const members = moved.filter((member) => Boolean(member.abridged) === abridged);
        if (members.length > 0)
          welcomes.push([members, this.#welcomeFor(group.view, room.step, log, abridged, coming)]);
      }
    }

    const adopt = (): void => {
      this.#groups = groups;
    };
    const send = (): void => {
      for (const [members, update] of updates) this.#services.transport.sendJson(members, "update", update);
      for (const [members, welcome] of welcomes)
        this.#services.transport.sendJson(members, "welcome", welcome);
    };
    return { regrouped, adopt, send };
  }

  #review(before: Room, room: Room): Map<string, Group> {
    const groups = new Map<string, Group>();
    for (const [key, { viewer, members, view }] of this.#groups)
      groups.set(key, { viewer, members, view: viewFor(room, viewer, { room: before, view }) });
    return groups;
  }

  #regroup(room: Room): Map<string, Group> {
    const groups = new Map<string, Group>();
    for (const member of this.members()) {
      const viewer = viewerOf(room, member.tokenHash);
      const group = groups.get(viewerKey(viewer)) ?? {
        viewer,
        view: viewFor(room, viewer),
        members: new Set(),
      };
      groups.set(viewerKey(viewer), group);
      group.members.add(member);
    }
    return groups;
  }

  /** As JSON text. `coming` is the passage of a step that has yet to be stored. */
  #welcomeFor(view: RoomView, step: number, log: ShownLog, abridged?: boolean, coming?: Passage): string {
    const now = this.#services.clock.now();
    const rest: Omit<Welcome, "log"> = { step, view, now, ...this.#services.site() };
    return extended(JSON.stringify(rest), "log", abridged ? log.end(coming) : log.whole(coming));
  }
}
