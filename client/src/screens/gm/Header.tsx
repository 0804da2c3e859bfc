import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { useView } from "../../connection/context.tsx";
import { RulesButton } from "../../ledger/RulesButton.tsx";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Switch.tsx";
import { setCovered, useCovered } from "./cover.ts";
import { RoomDialog } from "./room/RoomDialog.tsx";

export function Header(): ReactElement {
  const { code, name, system, billing, duel } = useView("code", "name", "system", "billing", "duel");
  const covered = useCovered();
  const [open, setOpen] = useState(false);
  return (
    <header className="gm-header">
      <Link className="gm-logo" href="/">
        Standoff
      </Link>
      {name && <bdi className="gm-room-name">{name}</bdi>}
      <h1>{duel ? `${billing.name}${duel.sparring ? ", sparring" : ""}` : "Set up a duel"}</h1>
      <div className="gm-header-tools">
        <Switch label="Cover my secrets" checked={covered} onChange={setCovered} />
        <RulesButton system={system} />
        <Button kind="plain" onClick={() => setOpen(true)}>
          Room <span className="gm-code">{code}</span>
        </Button>
        <a className="button button-plain" href={`/r/${code}/watch`} target="_blank" rel="noreferrer">
          Open TV view
        </a>
      </div>
      {open && <RoomDialog onClose={() => setOpen(false)} />}
    </header>
  );
}
