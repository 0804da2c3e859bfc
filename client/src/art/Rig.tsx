import type { Arms, Form } from "@standoff/shared/engine/look";
import type { ReactElement, ReactNode } from "react";
import { OnFours } from "./OnFours.tsx";
import { Part } from "./Part.tsx";
import { isLying, type Joint, type JointAngles, type Pose } from "./poses.ts";
import { type Dress, headOf, type Outfit } from "./wardrobe.ts";

/** x from the centre line, y from the top. Every outfit is cut to this one skeleton. */
const PIVOTS: Record<Joint, string> = {
  body: "0 235",
  coat: "0 200",
  torso: "0 212",
  head: "2 100",
  hat: "2 54",
  arm: "38 122",
  forearm: "69 180",
  wrist: "75 228",
  offArm: "-36 124",
  offForearm: "-62 180",
  thigh: "18 245",
  shin: "44 335",
  backThigh: "-18 245",
  backShin: "-41 335",
};

const EMPTY_HANDED: Pose[] = ["fallen", "yield", "rising"];
const AT_REST: Pose[] = ["ready", "twitch", "stunned"];

function weaponOf(arms: Arms, dress: Dress, pose: Pose): string {
  if (arms === "pistol" && dress === "neon") return "blaster";
  if (arms === "blade" && dress === "castle") return "sword";
  return arms === "bow" && pose === "aim" ? "drawnBow" : arms;
}

interface RigProps {
  outfit: Outfit;
  arms: Arms;
  form: Form;
  /** The pose says what is in the hand; the stance, which may be on its way there, bends the joints. */
  pose: Pose;
  stance: JointAngles;
  /** The coat is a layer apart, so that it can sway without anything being redrawn. */
  layer: "coat" | "body";
}

/** The jointed body, in `currentColor`. A figure draws it as itself, as its rim light and as its shadow. */
export function Rig({ outfit, arms, form, pose, stance, layer }: RigProps): ReactElement {
  if (outfit.barrel) return <OnFours {...{ outfit, arms, pose, stance, layer }} />;
  const { dress, slim, legs, sleeve, paw } = outfit;
  const worn = arms === "pistol" || arms === "blade";
  const stowed = worn && (AT_REST.includes(pose) || pose === "yield");
  const clawing = arms === "fists" && (form !== "mortal" || paw !== undefined);
  const open = stowed || clawing || EMPTY_HANDED.includes(pose);
  const weapon = weaponOf(arms, dress, pose);
  const sidearm = weapon === "sword" ? weapon : arms;
  const marks = form === "mortal" ? undefined : form;

  function joint(name: Joint, children: ReactNode, x = 0, y = 0): ReactElement {
    return <g transform={`translate(${x} ${y}) rotate(${stance[name] ?? 0} ${PIVOTS[name]})`}>{children}</g>;
  }

  function limb(upper: Joint, lower: Joint, cut: string, end?: ReactNode, x = 0): ReactElement {
    const below = (
      <>
        {end}
        <Part kind={lower} name={cut} />
      </>
    );
    return joint(
      upper,
      <>
        {joint(lower, below)}
        <Part kind={upper} name={cut} />
      </>,
      x,
    );
  }

  const hand = joint(
    "wrist",
    <g transform="translate(75 228) rotate(83) scale(.94)">
      <g className="art-hand">
        <Part kind="hand" name={open ? (paw ?? (marks ? "claw" : "open")) : weapon} />
      </g>
    </g>,
  );
  const { head, crest, face } = headOf(outfit, form);
  const features = (
    <>
      <Part kind="head" name={head} />
      <Part kind="crest" name={crest} />
      {joint("hat", <Part kind="hat" name={outfit.hat} />, stance.hatX, stance.hatY)}
      <Part kind="face" name={face} />
    </>
  );
  const offHand = <Part kind="offHand" name={paw ?? (pose === "yield" || marks ? "open" : "closed")} />;
  const torso = (
    <>
      {limb("offArm", "offForearm", sleeve, offHand, slim ? 7 : 0)}
      {limb("arm", "forearm", sleeve, hand, slim ? -5 : 0)}
      <Part kind="torso" name={outfit.torso} />
      <Part kind="gear" name={outfit.gear} />
      <Part kind="back" name={marks} />
      {joint("head", features)}
      <Part kind="scarf" name={outfit.scarf} />
    </>
  );
  const coat = (
    <g transform={isLying(pose) ? "scale(.4 1)" : undefined}>
      <Part kind="coat" name={form === "zombie" ? "rags" : outfit.coat} />
      <Part kind="coat" name={form === "beast" && !paw ? "tail" : undefined} />
      <Part kind="tail" name={outfit.tail} />
    </g>
  );
  const body = (
    <>
      {limb("backThigh", "backShin", legs)}
      {limb("thigh", "shin", legs)}
      <Part kind="hips" name={outfit.hips} />
      {joint("torso", torso)}
      <Part kind="sheath" name={worn ? sidearm : undefined} />
      <Part kind="hilt" name={stowed ? sidearm : undefined} />
    </>
  );
  return joint("body", layer === "coat" ? joint("coat", coat) : body, stance.x, stance.y);
}
