import type { Beat } from "@standoff/shared/engine/beat";
import { displayAfter } from "@standoff/shared/engine/log";
import type { Reply } from "@standoff/shared/protocol";
import type { DuelSummary } from "@standoff/shared/room/view";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";
import { outcomeHeading } from "@standoff/shared/words/groups";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { useLink, useLinkState } from "../connection/context.tsx";
import { PortraitOf } from "../photos/PortraitOf.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { FrontPage } from "./FrontPage.tsx";
import { ReplayLink } from "./ReplayLink.tsx";
import { Sentence } from "./Sentence.tsx";
import { openingOf } from "./standing.ts";
import { storyOf } from "./story.ts";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export function systemNameOf({ system, ruleName }: DuelSummary): string {
  return ruleName ?? CATALOGUE[system].name;
}

function useBeats(duel: number): Reply<{ beats: Beat[] }> | undefined {
  const link = useLink();
  const online = useLinkState((state) => state.online);
  const [reply, setReply] = useState<Reply<{ beats: Beat[] }>>();
  // An answer lost with the connection is asked for again.
  useEffect(() => {
    if (!online || reply) return;
    void link
      .replay(duel)
      .then((got) => setReply(got.ok ? { ok: true, beats: got.log.flatMap(({ beats }) => beats) } : got));
  }, [link, duel, online, reply]);
  return reply;
}

/** The top of one duel's front page. It is written from the log, and until that has come it says only who won. */
export function BackNumber({ duel }: { duel: DuelSummary }): ReactElement {
  const { number, system, endedAt, fighters, outcome } = duel;
  const reply = useBeats(number);
  const [open, setOpen] = useState(false);
  const page = useMemo(() => {
    const display = reply?.ok && displayAfter(reply.beats);
    return display ? { display, beats: reply.beats, ...storyOf(display, reply.beats) } : undefined;
  }, [reply]);
  return (
    <li className="back-number paper" aria-label={`Duel ${number}`} aria-busy={!reply}>
      <p className="back-number-masthead">{page?.paper ?? CATALOGUE[system].newspaper.paper}</p>
      <p className="back-number-folio">
        <span>Duel {number}</span> <span>{DAY.format(endedAt)}</span>
      </p>
      {page?.title && (
        <p className="back-number-title" dir="auto">
          {page.title}
        </p>
      )}
      <h3>
        <button type="button" dir="auto" disabled={!page} onClick={() => setOpen(true)}>
          <Sentence parts={page?.headline ?? outcomeHeading(outcome, fighters)} fighters={fighters} />
        </button>
      </h3>
      <div className="back-number-story">
        {page?.pictured.slice(0, 2).map(({ id, look, form, arms, fell }) => (
          <span key={id} data-fell={fell || undefined}>
            <PortraitOf who={{ id, look, form, arms }} setting={page.display.backdrop} />
          </span>
        ))}
        <p>
          {page ? <Sentence parts={page.deck} fighters={fighters} /> : reply?.ok === false && reply.reason}
        </p>
      </div>
      <p className="back-number-foot">
        <span>
          <bdi>{systemNameOf(duel)}</bdi>
          {page && openingOf(page.beats).sparring && ", sparring"}
        </span>
        <ReplayLink duel={number} className="back-number-replay" aria-label={`Replay duel ${number}`}>
          Replay
        </ReplayLink>
      </p>
      {open && page && (
        <Dialog title={`Duel ${number}`} className="back-number-whole" onClose={() => setOpen(false)}>
          <FrontPage duel={number} display={page.display} beats={page.beats}>
            <ReplayLink duel={number} />
          </FrontPage>
        </Dialog>
      )}
    </li>
  );
}
