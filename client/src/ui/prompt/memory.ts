import type { Answer } from "@standoff/shared/engine/prompt";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { AnswerValues } from "./fill.ts";

/** What a person has tapped and typed, and not yet sent. */
export interface UnsentAnswer {
  choice?: string;
  /** By choice: an ally picked for one must not become the target of another. */
  values: Record<string, AnswerValues>;
  says?: string;
}

export interface PromptMemory {
  /** By field id. */
  picks?: AnswerValues;
  /** These two are by prompt kind. A draft outlives its form, which a passage or a reload takes away. */
  answers?: Record<string, Answer>;
  drafts?: Record<string, UnsentAnswer | undefined>;
}

export const useMemories = create<Record<string, PromptMemory | undefined>>()(
  persist(() => ({}), {
    name: "standoff.prompts",
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function remember(key: string, change: (memory: PromptMemory) => PromptMemory): void {
  useMemories.setState((memories) => ({ [key]: { ...memories[key], ...change(memories[key] ?? {}) } }));
}
