import type { Fault, Path } from "@standoff/shared/own-rule/checks";
import type { OwnRule } from "@standoff/shared/own-rule/model";
import { createContext, use } from "react";
import type { RuleDraft } from "../draft.ts";

interface Form {
  draft: RuleDraft;
  faults: Fault[];
  /** The GM has tried to use the rule, so what is merely unfinished is a fault too. */
  insists: boolean;
  /** The latest rule whose cards could be described. */
  shown?: OwnRule;
  /** `said` tells of a change that loses something, and offers to undo it. */
  change(draft: RuleDraft, said?: string): void;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  return use(FormContext) as Form;
}

/** One place in the draft: what is there, how to change it, and the path by which a fault names it. */
export interface Spot<T> {
  value: T;
  path: Path;
  set(value: T, said?: string): void;
}

export function at<T extends object, Key extends keyof T & (string | number)>(
  parent: Spot<T>,
  key: Key,
): Spot<T[Key]> {
  const { value, path, set } = parent;
  return {
    value: value[key],
    path: [...path, key],
    set(next, said) {
      const copy = Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: next });
      set(copy, said);
    },
  };
}

/** Nothing, while the optional part is left out. */
export function present<T>(spot: Spot<T | undefined>): Spot<T> | undefined {
  return spot.value === undefined ? undefined : { ...spot, value: spot.value };
}

export interface Item<T> extends Spot<T> {
  place: number;
  remove(said: string): void;
}

export function itemsOf<T>(list: Spot<T[]>): Item<T>[] {
  return list.value.map((_, place) => ({
    ...(at(list, place) as Spot<T>),
    place,
    remove: (said) =>
      list.set(
        list.value.filter((_, other) => other !== place),
        said,
      ),
  }));
}

export function useFault({ path, value }: Pick<Spot<unknown>, "path" | "value">): string | undefined {
  const { faults, insists } = useForm();
  if (value === "" && !insists) return undefined;
  return faults.find((fault) => fault.path.join() === path.join())?.message;
}
