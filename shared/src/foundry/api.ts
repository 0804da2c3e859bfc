// The parts of Foundry VTT, versions 12 and 13, that the macros touch.

export interface FoundryItem {
  name: string;
  type: string;
  system: unknown;
}

export interface FoundryActor {
  id: string;
  type: string;
  /** Prepared data, with the totals that an export lacks. */
  system: unknown;
  items: Iterable<FoundryItem>;
  update(changes: Record<string, number>): Promise<unknown>;
}

/** A TokenDocument. */
export interface FoundryToken {
  id: string;
  name: string;
  actorLink: boolean;
  actor: FoundryActor | null;
  combatant: { initiative: number | null; update(changes: { initiative: number }): Promise<unknown> } | null;
  toggleCombatant(options: { active: boolean }): Promise<unknown>;
}

interface DialogOptions {
  window: { title: string };
  position: { width: number };
  content: string;
  rejectClose: false;
  ok: { label: string; callback(event: unknown, button: { form: { elements: Box } }): string };
}

interface Box {
  text?: { value: string };
}

/** Foundry's globals. */
export interface Foundry {
  game: {
    system: { id: string; title: string };
    user: { isGM: boolean };
    clipboard: { copyPlainText(text: string): Promise<void> };
  };
  canvas: {
    tokens?: { controlled: { document: FoundryToken }[] };
    scene: { tokens: Iterable<FoundryToken> } | null;
  };
  ui: { notifications: Record<"info" | "warn", (message: string) => void> };
  foundry: {
    utils: { randomID(length: number): string };
    applications: { api: { DialogV2: { prompt(options: DialogOptions): Promise<string | null> } } };
  };
}
