import type { IconName } from "@standoff/shared/engine/look";
import type { CSSProperties, ReactElement } from "react";
import { labelSizeOf } from "./card-label.ts";
import { Drawing } from "./Drawing.tsx";
import back from "./drawings/card-back.svg?url";
import seal from "./drawings/seal.svg?url";
import { Icon } from "./Icon.tsx";
import "./card.css";

/** Under its wax seal. 5:7, as wide as its box. */
export function CardBack(): ReactElement {
  return (
    <div className="art-card" aria-hidden="true">
      <Drawing src={back} width={200} height={280} />
      <Drawing src={seal} width={200} height={280} />
    </div>
  );
}

interface CardFaceProps {
  icon: IconName;
  label: string;
  /** A character's colour; it is darkened to print on the card. */
  colour?: string;
  className?: string;
}

/** 5:7, as wide as its box. */
export function CardFace({ icon, label, colour = "#ff4a38", className = "" }: CardFaceProps): ReactElement {
  return (
    <div className={`art-card ${className}`} style={{ "--suit": colour } as CSSProperties}>
      <div className="art-card-face">
        <Icon name="star" className="art-card-pip" />
        <Icon name={icon} className="art-card-icon" />
        <span style={{ fontSize: `${labelSizeOf(label)}cqw` }}>{label}</span>
        <Icon name="star" className="art-card-pip" />
      </div>
    </div>
  );
}
