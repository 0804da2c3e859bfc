import type { Backdrop as BackdropName } from "@standoff/shared/engine/look";
import type { CSSProperties, ReactElement } from "react";
import { Drawing } from "./Drawing.tsx";
import { SETS } from "./sets.ts";
import "./backdrop.css";

/**
 * Fills its box (give the parent a size). At any shape of box the horizon is 58% of the way down and the
 * light is in the middle: stand feet between 70% and 95%. Only the scene that is shown is fetched.
 */
export function Backdrop({ name, className = "" }: { name: BackdropName; className?: string }): ReactElement {
  const { picture, layers, sky, air } = SETS[name];
  return (
    <div
      className={`art-backdrop ${className}`}
      style={{ "--sky": sky, "--air": air } as CSSProperties}
      aria-hidden="true"
    >
      <div className="art-scene">
        <Drawing src={picture} width={1600} height={900} />
        {layers.map((layer) => (
          <div key={layer} className={`art-${layer}`} />
        ))}
      </div>
    </div>
  );
}
