import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Bust, type Likeness } from "./Bust.tsx";
import { SETS } from "./sets.ts";
import "./poster.css";

interface PosterProps extends Likeness {
  name: string;
  caption: string;
  bounty?: string;
  /** The URL of a picture, which takes the bust's place. */
  photo?: string;
  className?: string;
  /** More lines at its foot, for which the picture shrinks and the sheet may grow. */
  children?: ReactNode;
}

/** A character's poster, 2:3, as wide as its box. Its heading and picture are not read aloud. */
export function Poster({
  name,
  caption,
  bounty,
  photo,
  className = "",
  children,
  ...likeness
}: PosterProps): ReactElement {
  const nameSize = Math.max(5.6, Math.min(12, 125 / name.length));
  const [headline, terms] = SETS[likeness.setting ?? "street"].words.poster;
  return (
    <div className={`art-poster ${className}`} data-full={Boolean(bounty || children) || undefined}>
      <div className="art-poster-sheet">
        <div className="art-poster-wanted" aria-hidden="true">
          {headline}
        </div>
        <div className="art-poster-terms" aria-hidden="true">
          {terms}
        </div>
        {photo ? (
          <svg className="art-poster-photo" aria-hidden="true">
            <image href={photo} width="100%" height="100%" preserveAspectRatio="xMidYMid slice" />
          </svg>
        ) : (
          <svg viewBox="-110 -8 220 208" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
            <circle cy={80} r={70} fill="#fbe9bb" />
            <Bust {...likeness} />
          </svg>
        )}
        <div className="art-poster-name" style={{ "--name-size": nameSize } as CSSProperties}>
          {name}
        </div>
        <div className="art-poster-caption" dir="auto">
          {caption}
        </div>
        {bounty && (
          <div className="art-poster-bounty">
            Reward <bdi>{bounty}</bdi>
          </div>
        )}
        {children}
      </div>
    </div>
  );
}
