import { omittedFrom } from "@standoff/shared/engine/abridge";
import type { Beat } from "@standoff/shared/engine/beat";
import type { Display } from "@standoff/shared/engine/display";
import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { SETS } from "../art/sets.ts";
import { PortraitOf } from "../photos/PortraitOf.tsx";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { Earlier } from "./Earlier.tsx";
import { Sentence } from "./Sentence.tsx";
import { openingOf } from "./standing.ts";
import { storyOf } from "./story.ts";
import { useExportName } from "./useExportName.ts";
import "./front-page.css";

interface Props {
  display: Display;
  beats: Beat[];
  /** Its number, if it is not the one in play. */
  duel?: number;
  /** For a TV, which nobody saves from. */
  bare?: boolean;
  /** More that can be done with the page. */
  children?: ReactNode;
}

function Printed({ display, beats, duel, bare, children }: Props): ReactElement {
  const sheet = useRef<HTMLElement>(null);
  const [failed, setFailed] = useState(false);
  const { paper, title, headline, deck, pictured, report, quotation, tally } = storyOf(display, beats);
  const { name } = openingOf(beats);
  const file = useExportName(beats, duel);
  const { fighters, backdrop } = display;

  async function save(page: HTMLElement): Promise<void> {
    const { pictureOf } = await import("./picture.ts");
    download(`${file}.png`, await pictureOf(page));
    setFailed(false);
  }

  return (
    <div className="front-page">
      <article ref={sheet} className="front-page-sheet paper" aria-label="Front page">
        <p className="front-page-masthead">{paper}</p>
        <p className="front-page-folio">
          <span>Extra</span> <span>{name}</span> <span>{SETS[backdrop].words.price}</span>
        </p>
        {title && (
          <p className="front-page-title" dir="auto">
            {title}
          </p>
        )}
        <h2 dir="auto">
          <Sentence parts={headline} fighters={fighters} />
        </h2>
        <p className="front-page-deck">
          <Sentence parts={deck} fighters={fighters} />
        </p>
        <div className="front-page-columns">
          <ul className="front-page-pictures">
            {pictured.map(({ id, name: caption, look, form, arms, fell }) => (
              <li key={id} data-fell={fell || undefined}>
                <PortraitOf who={{ id, look, form, arms }} setting={backdrop} />
                <bdi>{caption}</bdi>
              </li>
            ))}
          </ul>
          <p className="front-page-report">
            <Sentence parts={report} fighters={fighters} />
          </p>
        </div>
        {quotation && (
          <figure className="front-page-quotation">
            <blockquote>
              <q dir="auto">{quotation.words}</q>
            </blockquote>
            <figcaption>
              <Sentence
                parts={[quotation.last ? "The last words of " : "So said ", { who: quotation.who }]}
                fighters={fighters}
              />
            </figcaption>
          </figure>
        )}
        <dl className="front-page-tally">
          {tally.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </article>
      {!bare && (
        <div className="front-page-tools">
          <Button onClick={() => sheet.current && save(sheet.current).catch(() => setFailed(true))}>
            Save as image
          </Button>
          {children}
        </div>
      )}
      {failed && (
        <p className="problem" role="alert">
          This browser could not draw the page. A screenshot will do as well.
        </p>
      )}
    </div>
  );
}

/** Its story and its tally are of the whole duel, so it waits for that. */
export function FrontPage(props: Props): ReactElement {
  if (omittedFrom(props.beats) === 0) return <Printed {...props} />;
  return (
    <div className="front-page">
      <div className="front-page-sheet paper">
        <Earlier beats={props.beats} />
      </div>
    </div>
  );
}
