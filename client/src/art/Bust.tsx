import type { Arms, Backdrop, Form, Look } from "@standoff/shared/engine/look";
import type { CSSProperties, ReactElement } from "react";
import { colourOf } from "./colours.ts";
import { Part } from "./Part.tsx";
import { headOf, outfitOf } from "./wardrobe.ts";

export interface Likeness {
  look: Look;
  form?: Form;
  /** With `setting`, chooses the clothes as it does for a whole figure. */
  arms?: Arms;
  setting?: Backdrop;
}

/** A still figure from the belt up, with the centre line at x = 0 and the chin at y = 95. */
export function Bust({ look, form = "mortal", arms, setting }: Likeness): ReactElement {
  const outfit = outfitOf(look, arms, setting);
  const { sleeve, slim, hat, torso, scarf } = outfit;
  const { head, crest, face } = headOf(outfit, form);
  const marks = form === "mortal" ? undefined : form;
  const inks = { "--accent": colourOf(look), "--seam": "#ffc98a", "--glow": "#a6ff5c" } as CSSProperties;
  return (
    <g style={inks} color="#1c0d0e" fill="currentColor">
      <g transform={slim ? "translate(7)" : undefined}>
        <Part kind="offForearm" name={sleeve} />
        <Part kind="offArm" name={sleeve} />
      </g>
      <g transform={slim ? "translate(-5)" : undefined}>
        <Part kind="forearm" name={sleeve} />
        <Part kind="arm" name={sleeve} />
      </g>
      <Part kind="torso" name={torso} />
      <Part kind="gear" name={outfit.gear} />
      <Part kind="back" name={marks} />
      <Part kind="head" name={head} />
      <Part kind="crest" name={crest} />
      <Part kind="hat" name={hat} />
      <Part kind="face" name={face} />
      <Part kind="scarf" name={scarf} />
    </g>
  );
}
