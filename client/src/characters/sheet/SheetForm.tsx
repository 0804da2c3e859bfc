import type { Draft } from "@standoff/shared/games/draft";
import type { List } from "@standoff/shared/games/editor";
import { GAMES } from "@standoff/shared/games/list";
import { listingFor } from "@standoff/shared/systems/catalogue";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useView } from "../../connection/context.tsx";
import { Button } from "../../ui/Button.tsx";
import { useSubmit } from "../../ui/useSubmit.ts";
import { likenessOf } from "../likeness.ts";
import { Appearance } from "./Appearance.tsx";
import { Entries } from "./Entries.tsx";
import { Extras, foldsOf } from "./Extras.tsx";
import { enterMovesOn } from "./enter.ts";
import { Fold } from "./Fold.tsx";
import { type CharacterForm, itemsOf, NAME, parseForm, type Slot, slotsOf, UNCONFIRMED } from "./form.ts";
import { Items, summaryOf } from "./Items.tsx";
import { Tally } from "./MarkTag.tsx";
import "./sheet.css";

interface Props {
  form: CharacterForm;
  npc: boolean;
  onChange(form: CharacterForm): void;
  saveLabel: string;
  onSave(draft: Draft): Promise<unknown>;
  /** A quick character shows only its key numbers, and has its level beside its name. */
  quick?: { level: ReactNode; problem?: string; note: ReactNode };
  /** Goes above the fields. */
  children?: ReactNode;
  /** Go below them. */
  tools?: ReactNode;
}

/** The one editor: first what the room's system needs, then the rest folded away. */
export function SheetForm(props: Props): ReactElement {
  const { form, npc, onChange, saveLabel, onSave, quick, children, tools } = props;
  const { system } = useView("system");
  const element = useRef<HTMLFormElement>(null);
  // Half a number is no mistake, so problems wait for the first attempt to save.
  const [tried, setTried] = useState(false);
  const { editor } = GAMES[form.game];
  const { draft, problems } = parseForm(form);
  const faults = [quick?.problem, ...Object.values(problems)].filter(Boolean);
  const editing = { form, onChange, problems: tried ? problems : {} };

  const listing = listingFor(form.game, system);
  const keyNumbers = listing.keyNumbers ?? editor.quick.keys;
  const needs = quick ? keyNumbers : listing.needs;
  const needed = (key: string): boolean => needs?.includes(key) ?? true;
  const all = slotsOf(form, npc).filter((slot) => slot !== NAME && !(quick && slot.path === "level"));
  const listOf = ({ path }: Slot): List | undefined =>
    editor.lists.find(({ key }) => path.startsWith(`${key}.`));
  const foldOf = (slot: Slot): string | undefined => (listOf(slot) ?? slot.field).fold;
  const slots = all.filter((slot) => !foldOf(slot));
  const first = slots.filter((slot) => needed(slot.path) && (quick || !listOf(slot)));
  if (quick) first.sort((a, b) => keyNumbers.indexOf(a.path) - keyNumbers.indexOf(b.path));
  const later = slots.filter((slot) => !first.includes(slot));
  const folded = later.filter((slot) => !needed(listOf(slot)?.key ?? slot.path));
  const lists = (wanted: boolean): ReactElement[] =>
    editor.lists
      .filter(({ key, fold }) => !fold && needed(key) === wanted)
      .map((list) => <Items key={list.key} {...editing} list={list} slots={later} />);

  const [busy, save] = useSubmit(onSave, { lastWins: true });
  function showFaults(): void {
    flushSync(() => setTried(true));
    const wrong = [...(element.current?.querySelectorAll<HTMLElement>("[aria-invalid=true]") ?? [])];
    for (const fold of element.current?.querySelectorAll("details") ?? []) {
      if (wrong.some((each) => fold.contains(each))) fold.open = true;
    }
    wrong[0]?.focus();
    wrong[0]?.scrollIntoView({ block: "center" });
  }

  return (
    <form
      ref={element}
      className="sheet-stack sheet"
      noValidate
      onKeyDown={enterMovesOn}
      onSubmit={(event) => {
        event.preventDefault();
        // React would carry it through the dialog to the join form.
        event.stopPropagation();
        if (draft && faults.length === 0) save(draft);
        else showFaults();
      }}
    >
      {children}
      <div className="sheet-name">
        <Entries {...editing} slots={[NAME]}>
          {quick?.level}
        </Entries>
      </div>
      {quick?.note}
      <Entries {...editing} slots={first} />
      {lists(true)}
      {folded.length > 0 && (
        <Fold title="The rest of the sheet" aside={<Tally form={form} slots={folded} of={UNCONFIRMED} />}>
          <Entries {...editing} slots={folded.filter((slot) => !listOf(slot))} />
          {lists(false)}
        </Fold>
      )}
      {foldsOf([...editor.fields, ...editor.lists]).map((title) => {
        const inside = editor.lists.filter(({ fold }) => fold === title);
        const own = all.filter((slot) => foldOf(slot) === title);
        const held = inside.flatMap((list) => itemsOf(form, list).map((item) => summaryOf(list, item)));
        return (
          <Extras key={title} {...editing} title={title} slots={own} held={held}>
            {inside.map((list) => (
              <Items key={list.key} {...editing} list={list} slots={own} />
            ))}
          </Extras>
        );
      })}
      <Appearance
        likeness={likenessOf(form.game, form.look, form.values)}
        onChange={(look) => onChange({ ...form, look })}
      />
      {tools}
      <div className="sheet-foot">
        <p className="problem" role="alert">
          {tried && faults[0]}
          {tried && faults.length > 1 && ` And ${faults.length - 1} more.`}
        </p>
        <Button kind="primary" type="submit" aria-busy={busy}>
          {saveLabel}
        </Button>
      </div>
    </form>
  );
}
