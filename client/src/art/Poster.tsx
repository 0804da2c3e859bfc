import type { CSSProperties, ReactElement } from "react";
import { Bust, type Likeness } from "./Bust.tsx";
import { SETS } from "./sets.ts";
import "./poster.css";

interface PosterProps extends Likeness {
  name: string;
  caption: string;
  className?: string;
}

/** A character's poster, 2:3, as wide as its box. Only the name and the caption are read aloud. */
export function Poster({ name, caption, className = "", ...likeness }: PosterProps): ReactElement {
  const nameSize = Math.max(5.6, Math.min(12, 125 / name.length));
  const [headline, terms] = SETS[likeness.setting ?? "street"].words.poster;
  return (
    <div className={`art-poster ${className}`}>
      <div className="art-poster-sheet">
        <div className="art-poster-wanted" aria-hidden="true">
          {headline}
        </div>
        <div className="art-poster-terms" aria-hidden="true">
          {terms}
        </div>
        <svg viewBox="-110 -8 220 208" aria-hidden="true">
          <circle cy={80} r={70} fill="#fbe9bb" />
          <Bust {...likeness} />
        </svg>
        <div className="art-poster-name" style={{ "--name-size": nameSize } as CSSProperties}>
          {name}
        </div>
        <div className="art-poster-caption">{caption}</div>
      </div>
    </div>
  );
}
