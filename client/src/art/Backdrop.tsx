import type { Backdrop as BackdropName } from "@standoff/shared/engine/look";
import type { CSSProperties, ReactElement } from "react";
import { Drawing } from "./Drawing.tsx";
import { HOP_MS, type Layer, MIST_OPACITY, PICTURE, type Pivot, spotOf } from "./layers.ts";
import { SETS } from "./sets.ts";
import "./backdrop.css";

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

/** backdrop.css moves every layer with the same keyframes, which these variables fill in. */
function styleOf(layer: Layer): CSSProperties & Record<`--${string}`, string> {
  const { src, width, height, pivot = 0.5, ms, lag = 0, swings, hop = 0, tile } = layer;
  const at = ([x, y, turn = 0]: Pivot): string =>
    `translate(${percent(x - width / 2, width)}, ${percent(y - height * pivot, height)}) rotate(${turn}deg) skewX(${tile?.slant ?? 0}deg)`;
  const drawn = tile ?? layer;
  return {
    width: percent(width, PICTURE.width),
    height: percent(height, PICTURE.height),
    ...(src
      ? { background: `url("${src}") 0 0 / ${percent(drawn.width, width)} ${percent(drawn.height, height)}` }
      : { background: "radial-gradient(closest-side, var(--air), transparent)", opacity: MIST_OPACITY }),
    transform: at(spotOf(layer, 0)),
    transformOrigin: `50% ${percent(pivot, 1)}`,
    "--from": at(layer.from),
    "--to": at(layer.to),
    "--travel": `${ms}ms ${-lag}ms ${swings ? "ease-in-out alternate" : "linear"} infinite`,
    "--hop": percent(-hop, height),
    "--hopping": hop ? `${HOP_MS}ms ease-out alternate infinite` : "0s",
  };
}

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
        <Drawing src={picture} {...PICTURE} />
        {layers.map((layer) => (
          <div key={`${name} ${layer.from}`} className="art-layer" style={styleOf(layer)} />
        ))}
      </div>
    </div>
  );
}
