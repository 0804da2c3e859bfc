import { HEALTH } from "@standoff/shared/engine/health";
import { LIMITS } from "@standoff/shared/limits";
import { systemOf } from "@standoff/shared/room/lookup";
import type { Scene, SeatId } from "@standoff/shared/room/room";
import { openScene, type SceneMember } from "@standoff/shared/room/scene";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { type FormEvent, type MouseEvent, type ReactElement, useState } from "react";
import { useLink, useLinkState } from "../../../connection/context.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Confirm } from "../Confirm.tsx";
import { SceneStart } from "./SceneStart.tsx";
import { useMembers } from "./useMembers.ts";

function SceneRow({ scene, onLoaded }: { scene: Scene; onLoaded(): void }): ReactElement {
  const link = useLink();
  const here = useLinkState((state) => state.presence.seats);
  const { id, name, setup } = scene;
  const { game } = systemOf(setup.system);
  const npcs = openScene(scene, useMembers(), here).roster.filter(
    (each) => each.npc && setup.entries.some(({ character }) => character === each.id),
  );
  function harmOf(npc: SceneMember): string {
    const health = game.healthId(npc);
    const unhurt = game.healthId({ ...npc, status: game.fresh(npc.sheet, npc.status) });
    return health === unhurt ? "" : ` (${HEALTH[health].toLowerCase()})`;
  }
  async function load(present: SeatId[], start: boolean): Promise<void> {
    if ((await link.send({ type: "loadScene", scene: id, present, start })).ok) onLoaded();
  }
  return (
    <li className="gm-scene">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p className="gm-note">
        {CATALOGUE[setup.system].name}
        {setup.sparring && ", sparring"}
        {npcs.map((npc) => (
          <span key={npc.id}>
            {" · "}
            <bdi>{npc.name}</bdi>
            {harmOf(npc)}
          </span>
        ))}
      </p>
      <div className="gm-row">
        <SceneStart scene={scene} onLoad={load} />
        <Button kind="plain" aria-label={`Load ${name}`} onClick={() => load(here, false)}>
          Load
        </Button>
        <Button
          kind="plain"
          aria-label={`Duplicate ${name}`}
          onClick={() => link.send({ type: "duplicateScene", scene: id })}
        >
          Duplicate
        </Button>
        <Confirm
          label="Save over"
          name={`Save over ${name}`}
          question="Save over this scene?"
          yes="Save over it"
          onConfirm={() => link.send({ type: "saveScene", scene: id, name })}
        >
          <bdi>{name}</bdi> takes the system, line-up, NPCs’ health and options that you have set up now.
        </Confirm>
        <Confirm
          label="Delete"
          name={`Delete ${name}`}
          question="Delete this scene?"
          yes="Delete the scene"
          onConfirm={() => link.send({ type: "deleteScene", scene: id })}
        >
          <bdi>{name}</bdi> is deleted. Its NPCs stay on the roster.
        </Confirm>
      </div>
    </li>
  );
}

/** The list moves under the pointer as it grows, so a double click's second half could land on any button. */
function ignoreRepeat(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

export function Scenes({ scenes, onClose }: { scenes: Scene[]; onClose(): void }): ReactElement {
  const link = useLink();
  const [name, setName] = useState("");
  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if ((await link.send({ type: "saveScene", name })).ok) setName("");
  }
  return (
    <Dialog title="Scenes" onClose={onClose}>
      <div className="gm-stack gm-scenes" onClickCapture={ignoreRepeat}>
        <p className="gm-note">
          A scene keeps a system, its NPCs with their health, sides and options. It starts with whoever is
          here, and players see none of it until then.
        </p>
        <ul className="gm-list">
          {scenes.map((scene) => (
            <SceneRow key={scene.id} scene={scene} onLoaded={onClose} />
          ))}
        </ul>
        <form className="gm-inline-form" onSubmit={save}>
          <label className="gm-field">
            <span>Name for the present set-up</span>
            <input
              required
              maxLength={LIMITS.label}
              placeholder="Ambush at the depot"
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          </label>
          <Button kind="plain" type="submit">
            Save scene
          </Button>
        </form>
      </div>
    </Dialog>
  );
}
