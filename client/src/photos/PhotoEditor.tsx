import { copiesOf } from "@standoff/shared/room/copies";
import type { CharacterView } from "@standoff/shared/room/view";
import { type DragEvent, type ReactElement, type Ref, useEffect, useRef, useState } from "react";
import type { Area } from "react-easy-crop";
import { useLink, useView } from "../connection/context.tsx";
import { WantedPoster } from "../ledger/WantedPoster.tsx";
import { Button } from "../ui/Button.tsx";
import { Switch } from "../ui/Switch.tsx";
import { useMedia } from "../ui/useMedia.ts";
import { useSubmit } from "../ui/useSubmit.ts";
import { Crop } from "./Crop.tsx";
import { cut, type Shrunk, shrink } from "./shrink.ts";
import "./photo-editor.css";

interface PickProps {
  label: string;
  /** Opens the camera. Unlike a camera inside the page, it works on plain HTTP. */
  capture?: "user";
  ref?: Ref<HTMLButtonElement>;
  onPick(file: File): void;
}

function Pick({ label, capture, ref, onPick }: PickProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button ref={ref} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        capture={capture}
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onPick(file);
          // The same file may be chosen again, to crop it another way.
          target.value = "";
        }}
      />
    </>
  );
}

export function PhotoEditor({ who, onDone }: { who: CharacterView; onDone(): void }): ReactElement {
  const link = useLink();
  const { roster, photos = [], you } = useView("roster", "photos", "you");
  const hasCamera = useMedia("(pointer: coarse)");
  const [chosen, setChosen] = useState<Shrunk>();
  const [problem, setProblem] = useState<string>();
  const [forAll, setForAll] = useState(true);
  useEffect(() => () => chosen && URL.revokeObjectURL(chosen.url), [chosen]);

  const photoOf = (id: string) => photos.find(({ character }) => character === id);
  const photo = photoOf(who.id);
  const choose = useRef<HTMLButtonElement>(null);
  // Whichever button ends a crop, or removes the photo, goes and takes the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) choose.current?.focus();
  });
  // A copy that has been given a face of its own keeps it.
  const copies =
    you.role === "gm" ? copiesOf(who, roster).filter(({ id }) => photoOf(id)?.id === photo?.id) : [];

  async function give(picture: string | null): Promise<void> {
    const characters = [who, ...(forAll ? copies : [])].map(({ id }) => id);
    const reply = await link.send({ type: "setPhoto", characters, photo: picture });
    if (!reply.ok) throw new Error(reply.reason);
    setChosen(undefined);
  }
  function attempt(task: Promise<unknown>): Promise<void> {
    setProblem(undefined);
    return task.then(
      () => {},
      ({ message }: Error) => setProblem(message),
    );
  }
  const [opening, open] = useSubmit((file: File) => attempt(shrink(file).then(setChosen)));
  const [removing, remove] = useSubmit(() => attempt(give(null)));

  /** Elsewhere on the page, a dropped file is taken for a character sheet. */
  function takeDrop(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file) void open(file);
  }

  const notes = (
    <>
      {copies.length > 0 && (
        <Switch
          label={copies.length > 1 ? `The same for its ${copies.length} copies` : "The same for its copy"}
          checked={forAll}
          onChange={setForAll}
        />
      )}
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its buttons do all that a drop does
    <div className="photo-editor" aria-busy={opening} onDragOver={takeDrop} onDrop={takeDrop}>
      {chosen ? (
        <Crop
          key={chosen.url}
          url={chosen.url}
          onUse={(area: Area) => attempt(cut(chosen, area).then(give))}
          onCancel={() => setChosen(undefined)}
        >
          {notes}
        </Crop>
      ) : (
        <>
          <WantedPoster who={{ ...who, title: who.npc ? null : who.title }} />
          <p className="muted" role="status">
            {opening ? "Opening the picture…" : whoSees(who.npc, photo?.met)}
          </p>
          {notes}
          <div className="photo-buttons">
            <Pick ref={choose} label="Choose a picture" onPick={open} />
            {hasCamera && <Pick label="Take a photo" capture="user" onPick={open} />}
            {photo && (
              <Button kind="danger" aria-busy={removing} onClick={() => remove()}>
                Remove the photo
              </Button>
            )}
          </div>
          {photo && (
            <Button kind="primary" onClick={onDone}>
              Done
            </Button>
          )}
        </>
      )}
    </div>
  );
}

function whoSees(npc: boolean, met = false): string {
  if (!npc) return "A photo or any artwork. Everyone with the room’s link sees the part that you keep.";
  return met
    ? "The table has met this NPC, and sees its photo."
    : "A photo or any artwork. The table sees it only once this NPC has been in a duel.";
}
