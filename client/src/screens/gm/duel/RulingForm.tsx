import type { FighterDisplay } from "@standoff/shared/engine/display";
import { type Field, pickOf } from "@standoff/shared/engine/prompt";
import type { Need } from "@standoff/shared/engine/run";
import { isNamesake, type Power, powersOf } from "@standoff/shared/games/combat/powers/power";
import { LIMITS } from "@standoff/shared/limits";
import { type ReactElement, useState } from "react";
import { useFiled } from "../../../characters/filed.ts";
import { Entries } from "../../../characters/sheet/Entries.tsx";
import { enterMovesOn } from "../../../characters/sheet/enter.ts";
import { type CharacterForm, change, makeForm, parseForm, slotsOf } from "../../../characters/sheet/form.ts";
import { useLink } from "../../../connection/context.tsx";
import { Button } from "../../../ui/Button.tsx";
import { FieldInput } from "../../../ui/prompt/FieldInput.tsx";
import { Switch } from "../../../ui/Switch.tsx";
import { useSubmit } from "../../../ui/useSubmit.ts";
import { Select } from "../Select.tsx";
import "../../../characters/sheet/sheet.css";

const POWER = "powers.0";
const TARGETS = `${POWER}.targets`;
/** These matter only to a card. */
const FOR_KEEPING = [TARGETS, `${POWER}.minor`];

interface Props {
  need: Extract<Need, { kind: "ruling" }>;
  user: FighterDisplay;
  fighters: FighterDisplay[];
}

/** What a card that is kept would offer, to judge by whom this use is aimed at. */
function reachOf(user: FighterDisplay, targets: FighterDisplay[]): Power["targets"] {
  if (targets.some(({ side }) => side !== user.side)) return targets.length > 1 ? "foes" : "foe";
  if (targets.length > 1) return "allies";
  return targets[0]?.id === user.id ? "self" : "ally";
}

/** PW-8: the editor's own form for a power, on a copy of the sheet that holds only this one. */
export function RulingForm({ need, user, fighters }: Props): ReactElement | null {
  const link = useLink();
  const filed = useFiled().find(({ id }) => id === user.id);
  const present = fighters.filter(({ posture }) => posture !== "gone" && posture !== "dead");
  const foes = present.filter(({ side }) => side !== user.side);
  const [targets, setTargets] = useState(foes.length === 1 ? foes.map(({ id }) => id) : []);
  const [cardName, setCardName] = useState("");
  const [keep, setKeep] = useState(false);
  const [tried, setTried] = useState(false);
  const [typed, setTyped] = useState<CharacterForm>();

  const name = need.words.length <= LIMITS.name ? need.words : "";
  const blank = { name, targets: "foe", roll: { kind: "none" }, effect: { kind: "damage" } };
  const form = typed ?? (filed && change(makeForm(filed, {}), "powers", [blank]));
  const { draft, problems = {} } = form ? parseForm(form) : {};
  const cards = filed ? powersOf(filed.sheet) : [];
  const card = cards.find((each) => each.name === cardName);
  const [power] = card ? [card] : powersOf(draft?.sheet ?? {});
  const fault = targets.length === 0 ? "Pick whom it is used on." : !card && Object.values(problems)[0];

  const [busy, submit] = useSubmit(async () => {
    setTried(true);
    if (!fault)
      await link.send({ type: "ruled", need: need.key, as: { power, targets, keep: keep && !card } });
  });
  if (!form) return null;

  const slots = slotsOf(form).filter(
    ({ path }) => path.startsWith(POWER) && (keep || !FOR_KEEPING.includes(path)),
  );
  const picks = [...foes, ...present.filter((each) => !foes.includes(each))].map((each) => pickOf(each));
  const field: Field = { id: "targets", label: "Used on", kind: "many", picks };
  const namesake = cards.find((each) => power && isNamesake(each.name, power.name));
  const aimed = present.filter(({ id }) => targets.includes(id));
  return (
    <form
      className="sheet-stack sheet"
      noValidate
      onKeyDown={enterMovesOn}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <p className="gm-ruling">
        <bdi>{user.name}</bdi>: <bdi>{need.words}</bdi>
      </p>
      <FieldInput
        field={field}
        value={targets}
        fighters={fighters}
        onChange={(ids) => setTargets([ids].flat().map(String))}
      />
      {cards.length > 0 && (
        <Select
          label="Power"
          value={cardName}
          options={[
            { id: "", label: "A new one" },
            ...cards.map((each) => ({ id: each.name, label: each.name })),
          ]}
          onChange={setCardName}
        />
      )}
      {!card && (
        <>
          <Entries form={form} problems={tried ? problems : {}} slots={slots} onChange={setTyped} />
          <Switch
            label="Keep it as a card"
            hint={
              namesake ? `In place of ${namesake.name}` : `${user.name} can then choose it like any other`
            }
            checked={keep}
            onChange={(on) => {
              setKeep(on);
              if (aimed.length > 0) setTyped(change(form, TARGETS, reachOf(user, aimed)));
            }}
          />
        </>
      )}
      <div className="sheet-foot">
        <p className="problem" role="alert">
          {tried && fault}
        </p>
        <Button kind="primary" type="submit" aria-busy={busy}>
          Play it
        </Button>
      </div>
    </form>
  );
}
