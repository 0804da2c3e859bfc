import type { IconName } from "@standoff/shared/engine/look";
import type { ReactElement } from "react";
import sprite from "./drawings/icons.svg?url";

/** 1em square, in the colour of the text. Decorative: say what it means beside it. */
export function Icon({ name, className = "" }: { name: IconName; className?: string }): ReactElement {
  return (
    <svg className={`art-icon ${className}`} viewBox="0 0 512 512" aria-hidden="true">
      <use href={`${sprite}#${name}`} />
    </svg>
  );
}
