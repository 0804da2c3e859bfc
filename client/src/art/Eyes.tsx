import { type CSSProperties, memo, type ReactElement, useId } from "react";
import type { Likeness } from "./Bust.tsx";
import { colourOf } from "./colours.ts";
import { creatureFeatures } from "./creature-features.tsx";
import sprite from "./drawings/eyes.svg?url";
import { APERTURES, brimOf, faceOf } from "./faces.ts";
import { outfitOf } from "./wardrobe.ts";

const OUTLINE = "M-390-160H356Q354-60 346-4Q360 40 340 100L316 170H-390Z";

interface EyesProps extends Likeness {
  facing?: "left" | "right";
  className?: string;
}

function part(id: string): ReactElement {
  return <use key={id} href={`${sprite}#${id}`} />;
}

/**
 * The close-up: `look.face` under the figure's own hat, against the character's colour. It fills its box,
 * cropping to the eyes, and is best between 2.2:1 and 6:1. `id` keeps its gradients apart from another's.
 */
export function Gaze(props: EyesProps & { id: string }): ReactElement {
  const { id, look, form = "mortal", arms, setting, facing = "right", className = "" } = props;
  const { skin, iris, pupil, hair, lids, brows, marks } = faceOf(look, form);
  const brim = brimOf(outfitOf(look, arms, setting));
  const inks = {
    "--shade": skin.shade,
    "--mid": skin.mid,
    "--light": skin.light,
    "--iris": iris,
    "--hair": hair,
    "--accent": colourOf(look),
    "--rim": setting === "neon" ? "#6ff4ff" : "#ffd68f",
  };

  // The far eye is the near one mirrored, but both look the same way.
  function eye(side: 1 | -1): ReactElement {
    const gaze = 168 + side * 11;
    return (
      <g key={side} transform={`scale(${side} 1)`}>
        <path d={APERTURES[lids]} fill={pupil === "dead" ? "#28381c" : side === 1 ? "#f6e2c0" : "#d2ab88"} />
        <g clipPath={`url(#${id}eye)`}>
          <g transform={`translate(${gaze} ${lids === "hooded" ? 5 : -2})`}>
            {part(`iris-${pupil ?? "round"}`)}
          </g>
          <path
            d={APERTURES[lids]}
            transform="translate(0 3)"
            fill="none"
            stroke="#160a0b"
            strokeWidth={10}
            opacity={0.28}
          />
          <circle cx={gaze + side * 10} cy={lids === "hooded" ? 10 : 1} r={3.6} fill="#fff8e6" />
        </g>
        {part(`lid-${lids}`)}
        {part(`brow-${brows}`)}
      </g>
    );
  }

  const features = look.creature
    ? creatureFeatures(look.creature, lids)
    : { skin: part("skin-planes"), eyes: [eye(-1), eye(1)], edge: [part("skin-hair"), part("skin-edge")] };

  // Gradients and clips stay in the page: Safari loses those inside an external <use>.
  return (
    <svg
      className={`art-eyes ${className}`}
      style={inks as CSSProperties}
      viewBox="-430 -150 860 300"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <linearGradient id={`${id}skin`} gradientUnits="userSpaceOnUse" x1={-390} x2={356}>
        <stop stopColor={skin.shade} />
        <stop offset={0.44} stopColor={skin.mid} />
        <stop offset={1} stopColor={skin.light} />
      </linearGradient>
      <linearGradient id={`${id}glow`} gradientUnits="userSpaceOnUse" x1={300} x2={460}>
        <stop offset={0.3} stopColor={colourOf(look)} />
        <stop offset={1} stopColor={colourOf(look)} stopOpacity={0.4} />
      </linearGradient>
      <clipPath id={`${id}eye`}>
        <path d={APERTURES[lids]} />
      </clipPath>
      <clipPath id={`${id}face`}>
        <path d={OUTLINE} />
      </clipPath>
      <g transform={`scale(${facing === "left" ? -1 : 1} 1) translate(-24)`}>
        <rect x={300} y={-150} width={160} height={300} fill={`url(#${id}glow)`} />
        {part("back-rays")}
        <path d={OUTLINE} fill={`url(#${id}skin)`} />
        <g clipPath={`url(#${id}face)`}>{features.skin}</g>
        {features.eyes}
        {marks.map((mark) => part(`mark-${mark}`))}
        {features.edge}
        {brim && part(`hat-${brim}`)}
      </g>
    </svg>
  );
}

export const Eyes = memo(function Eyes(props: EyesProps): ReactElement {
  return <Gaze id={useId()} {...props} />;
});
