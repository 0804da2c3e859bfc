import { draftSchema } from "@standoff/shared/games/draft";
import { GAMES } from "@standoff/shared/games/list";
import type { Filed } from "@standoff/shared/import/file";
import type { FoundCharacter } from "@standoff/shared/import/open";
import { type ReactElement, useEffect, useId, useRef, useState } from "react";
import { useView } from "../../connection/context.tsx";
import { useRemembered } from "../remembered.ts";
import { makeForm } from "../sheet/form.ts";
import { useUnsaved } from "../unsaved.ts";
import { Check, type Checking } from "./Check.tsx";
import { Kept } from "./Kept.tsx";
import { OtherRooms, useOtherRooms } from "./OtherRooms.tsx";
import { Paste } from "./Paste.tsx";
import { Quick } from "./Quick.tsx";
import { Roster } from "./Roster.tsx";
import { type Choosing, Several } from "./Several.tsx";
import { type Bringing, type BringOptions, useArrival } from "./useArrival.ts";
import { useDrop } from "./useDrop.ts";
import { useFreeLook } from "./useFreeLook.ts";
import { useReader } from "./useReader.ts";
import "./bring.css";

type Way = "quick" | "paste" | "kept" | "rooms";

export function Bring({ options, onDone }: { options: BringOptions; onDone(): void }): ReactElement {
  const id = useId();
  const ways = useRef<HTMLFieldSetElement>(null);
  const [news, setNews] = useState<string>();
  const [filed, setFiled] = useState<Filed[]>();
  const [choosing, setChoosing] = useState<Choosing>();
  const [reviewed, setReviewed] = useState<number>();
  const arrival: Bringing = useArrival(options, (told) => {
    // The GM goes back to the list for the rest.
    if (choosing && arrival.gm) return;
    setChoosing(undefined);
    setNews(told);
    setFiled(undefined);
    if (!told) onDone();
  });
  const { game, gm } = arrival;
  const { code } = useView("code");
  const [checking, setChecking] = useUnsaved<Checking>(`review ${gm}`);
  const kept = useRemembered(({ characters }) => characters).filter(
    ({ draft }) => draftSchema.safeParse(draft).success,
  );
  const [way, setWay] = useState<Way>(
    checking
      ? "paste"
      : !gm && kept.some(({ draft, home }) => draft.game === game && home?.code !== code)
        ? "kept"
        : "quick",
  );
  const rooms = useOtherRooms();
  const free = useFreeLook();
  const reader = useReader((opened) => {
    setNews(undefined);
    setFiled(opened.kind === "characters" ? opened.characters : undefined);
    const found = opened.kind === "review" ? opened.several : undefined;
    setChoosing(found && { found, added: [] });
    if (opened.kind === "characters" || found) setChecking(undefined);
    else review(opened);
  });

  function review(
    { review: { draft, marks, notes, unused, original }, npc }: FoundCharacter,
    index?: number,
  ): void {
    const name = (marks.name === "missing" && options.name?.trim()) || draft.name;
    const form = makeForm({ ...draft, name, look: free(draft.look, draft.game) }, marks);
    setReviewed(index);
    setChecking({ form, notes, unused, original, cast: { npc: gm && npc, count: 1 } });
  }

  function markAdded(indices: number[]): void {
    if (!choosing) return;
    const added = [...choosing.added, ...indices];
    if (added.length < choosing.found.length) setChoosing({ ...choosing, added });
    else onDone();
  }

  useDrop((files) => {
    setWay("paste");
    setChoosing(undefined);
    setFiled(undefined);
    reader.readFiles(files);
  }, options.dropped);
  const stepped = [checking, filed, choosing].some((step) => step !== undefined);
  useEffect(() => {
    if (!stepped) ways.current?.querySelector<HTMLElement>(":checked")?.focus();
  }, [stepped]);

  const scale = GAMES[game].editor.quick.scale?.(gm)?.noun;
  const labels: [Way, string][] = [
    ["quick", scale ? `Name and ${scale}` : "Just a name"],
    ["paste", "Paste or import"],
    ["kept", "Kept here"],
  ];
  if (gm && rooms.length > 0) labels.push(["rooms", "Other rooms"]);
  return (
    <>
      {checking && (
        <Check
          arrival={arrival}
          checking={checking}
          onChange={setChecking}
          onSaved={() => {
            setChecking(undefined);
            if (gm && reviewed !== undefined) markAdded([reviewed]);
          }}
        />
      )}
      {choosing && !checking && (
        <Several
          arrival={arrival}
          choosing={choosing}
          onReview={(index) => review(choosing.found[index] as FoundCharacter, index)}
          onAdded={markAdded}
          onBack={() => setChoosing(undefined)}
        />
      )}
      {filed && (
        <Roster arrival={arrival} characters={filed} onBack={() => setFiled(undefined)} onDone={onDone} />
      )}
      {/* Hidden and not removed, so that going back finds the text still there. */}
      <div className="sheet-stack bring" hidden={stepped}>
        <fieldset ref={ways} className="bring-ways" aria-label="Where from">
          {labels.map(([each, label]) => (
            <label key={each}>
              <input
                type="radio"
                className="overlaid"
                name={id}
                checked={way === each}
                onChange={() => setWay(each)}
              />
              {label}
            </label>
          ))}
        </fieldset>
        {news && (
          <p className="sheet-notice" role="alert">
            {news}
          </p>
        )}
        {way === "quick" && !stepped && <Quick arrival={arrival} name={options.name} />}
        <div hidden={way !== "paste"}>
          <Paste reader={reader} statBlocks={GAMES[game].importer !== undefined} />
        </div>
        {way === "kept" && <Kept arrival={arrival} characters={kept} />}
        {way === "rooms" && <OtherRooms rooms={rooms} arrival={arrival} />}
      </div>
    </>
  );
}
