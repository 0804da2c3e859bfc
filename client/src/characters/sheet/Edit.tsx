import type { CharacterId } from "@standoff/shared/engine/character";
import type { Draft } from "@standoff/shared/games/draft";
import type { ReactElement } from "react";
import { useLink, useView } from "../../connection/context.tsx";
import { sendWarned } from "../../connection/warned.ts";
import { Button } from "../../ui/Button.tsx";
import { useFiled } from "../filed.ts";
import { sameAs } from "../follow.ts";
import { recall, remember } from "../remembered.ts";
import { saveFile } from "../save-file.ts";
import { useUnsaved } from "../unsaved.ts";
import { type CharacterForm, makeForm, parseForm, rebase } from "./form.ts";
import { SheetForm } from "./SheetForm.tsx";

export function Edit({ id, onDone }: { id: CharacterId; onDone(): void }): ReactElement {
  const link = useLink();
  const { code, you, statuses } = useView("code", "you", "statuses");
  const filed = useFiled().find((each) => each.id === id);
  const [unsaved, keep] = useUnsaved<{ base: CharacterForm; mine: CharacterForm }>(`edit ${id}`);
  if (!filed) return <p role="alert">This character is no longer yours to edit.</p>;

  const saved = makeForm(filed);
  const form = unsaved ? rebase(unsaved.base, unsaved.mine, saved) : saved;
  const onChange = (mine: CharacterForm): void => keep({ base: saved, mine });
  const { draft } = parseForm(form);

  async function save(edited: Draft): Promise<void> {
    const edit = { type: "editCharacter", character: id, draft: edited } as const;
    if (!(await (you.role === "gm" ? sendWarned(link, edit) : link.send(edit))).ok) return;
    if (you.role === "player") {
      // In a room that the kept copy has left, it is replaced only if it has not moved on since.
      const kept =
        recall().find(({ home }) => home?.code === code && home.character === id) ??
        (filed && sameAs(recall(), filed));
      remember({ ...edited, status: filed?.status }, { code, character: id }, kept?.id);
    }
    keep(undefined);
    onDone();
  }

  return (
    <SheetForm
      form={form}
      npc={filed.npc ?? false}
      onChange={onChange}
      saveLabel="Save the sheet"
      onSave={save}
      tools={
        <div className="sheet-buttons sheet-tools">
          <Button disabled={!draft} onClick={() => draft && saveFile(draft.name, [{ ...filed, ...draft }])}>
            Export to a file
          </Button>
          {Object.values(form.marks).includes("estimate") && (
            <Button onClick={() => onChange({ ...form, marks: {} })}>The estimates are right</Button>
          )}
          {unsaved && <Button onClick={() => keep(undefined)}>Discard my changes</Button>}
        </div>
      }
    >
      {!(id in statuses) && (
        <p className="sheet-notice">A duel is on. Your changes count at once, and go in its ledger.</p>
      )}
    </SheetForm>
  );
}
