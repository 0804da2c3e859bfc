import { omittedFrom } from "@standoff/shared/engine/abridge";
import type { Beat } from "@standoff/shared/engine/beat";
import type { Display } from "@standoff/shared/engine/display";
import { makeHandBack } from "@standoff/shared/foundry/hand-back";
import { keyIn } from "@standoff/shared/foundry/link";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { type ReactElement, useState } from "react";
import { useView } from "../connection/context.tsx";
import { Button } from "../ui/Button.tsx";
import { CopyButton } from "../ui/CopyButton.tsx";
import { download } from "../ui/download.ts";
import { Switch } from "../ui/Switch.tsx";
import { coverBeats, coverDisplay } from "./cover.ts";
import { Earlier } from "./Earlier.tsx";
import { inTurnOrder, openingOf } from "./standing.ts";
import { useExportName } from "./useExportName.ts";
import { handBackText, logJson, logText } from "./write-up.ts";
import "./hand-back.css";

interface Props {
  display: Display;
  beats: Beat[];
  /** Its number, if it is not the one in play. */
  duel?: number;
}

/** What is exported gets shared, so the GM's hidden stats stay out unless asked for. */
export function Exports({ display: whole, beats: all, duel }: Props): ReactElement {
  const { you, roster } = useView("you", "roster");
  const name = useExportName(all, duel);
  const [frank, setFrank] = useState(false);
  const isHidden = (id: string): boolean => roster.find((character) => character.id === id)?.hidden ?? true;
  const hidden = you.role === "gm" ? whole.fighters.map(({ id }) => id).filter(isHidden) : [];
  const display = coverDisplay(whole, frank ? [] : hidden);
  const beats = coverBeats(all, frank ? [] : hidden);
  const log = omittedFrom(all) > 0 ? undefined : logText(display, beats);
  const { system, sparring } = openingOf(all);
  const forFoundry = you.role === "gm" && !sparring && whole.fighters.some(({ id }) => keyIn(id));
  const save = (ending: string, type: string, text: string): void =>
    download(`${name}.${ending}`, new Blob([text], { type }));
  return (
    <div className="exports">
      <CopyButton text={handBackText(display, beats)}>Copy the hand-back</CopyButton>
      {log === undefined ? (
        <Earlier beats={all} />
      ) : (
        <>
          <CopyButton text={log}>Copy the log</CopyButton>
          <Button onClick={() => save("md", "text/markdown", log)}>Download Markdown</Button>
          <Button onClick={() => save("json", "application/json", logJson(display, beats))}>
            Download JSON
          </Button>
        </>
      )}
      {forFoundry && (
        // The GM's own tokens need the hidden numbers too.
        <CopyButton text={makeHandBack(CATALOGUE[system].game, whole, inTurnOrder(whole))}>
          Copy for Foundry
        </CopyButton>
      )}
      {hidden.length > 0 && <Switch label="Include hidden stats" checked={frank} onChange={setFrank} />}
    </div>
  );
}
