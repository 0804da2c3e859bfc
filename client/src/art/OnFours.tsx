import type { Arms } from "@standoff/shared/engine/look";
import type { ReactElement, ReactNode } from "react";
import { ofCreature } from "./breeds.ts";
import { Part } from "./Part.tsx";
import { isLying, type Joint, type JointAngles, type Pose } from "./poses.ts";
import type { Outfit } from "./wardrobe.ts";

/** The hind legs and the head are those of the upright figure, so their pivots are too. */
const PIVOTS: Partial<Record<Joint, string>> = {
  body: "-70 290",
  coat: "-14 232",
  head: "2 100",
  arm: "0 290",
  forearm: "-8 362",
  offArm: "0 290",
  offForearm: "-8 362",
  thigh: "18 245",
  shin: "44 335",
  backThigh: "18 245",
  backShin: "44 335",
};

interface OnFoursProps {
  outfit: Outfit;
  arms: Arms;
  pose: Pose;
  stance: JointAngles;
  layer: "coat" | "body";
}

/** A wild creature with nothing in its hands. Its arms are its forelegs, and its coat is its tail. */
export function OnFours({ outfit, arms, pose, stance, layer }: OnFoursProps): ReactElement {
  const { legs, head, tail, barrel, band, stilted } = outfit;

  function joint(name: Joint, children: ReactNode, place = ""): ReactElement {
    return <g transform={`${place} rotate(${stance[name] ?? 0} ${PIVOTS[name]})`}>{children}</g>;
  }

  function leg(joints: [Joint, Joint], [upper, lower]: [string, string], place: string): ReactNode {
    if (stilted) return null;
    const parts = (
      <>
        {joint(joints[1], <Part kind={lower} name={legs} />)}
        <Part kind={upper} name={legs} />
      </>
    );
    return joint(joints[0], parts, place);
  }

  const breathing = arms === "power" && !isLying(pose) && pose !== "yield";
  const face = (
    <>
      <Part kind="head" name={head} />
      <Part kind="breath" name={breathing ? ofCreature("power") : undefined} />
    </>
  );
  const body = (
    <>
      {leg(["backThigh", "backShin"], ["thigh", "shin"], "matrix(.9 0 0 .78 -104 97)")}
      {leg(["offArm", "offForearm"], ["foreleg", "forepaw"], "translate(50)")}
      {leg(["thigh", "shin"], ["thigh", "shin"], "matrix(1 0 0 .78 -80 97)")}
      {leg(["arm", "forearm"], ["foreleg", "forepaw"], "translate(80)")}
      <Part kind="barrel" name={barrel} />
      {joint("head", face, "matrix(1.3 0 0 1.3 122 146)")}
      <Part kind="band" name={band} />
    </>
  );
  const behind = joint("coat", <Part kind="tail" name={tail} />, "matrix(.8 0 0 .8 -78 90)");
  return joint("body", layer === "coat" ? behind : body, `translate(${stance.x ?? 0} ${stance.y ?? 0})`);
}
