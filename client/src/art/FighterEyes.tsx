import type { FighterDisplay } from "@standoff/shared/engine/display";
import type { ComponentProps, ReactElement } from "react";
import { Eyes } from "./Eyes.tsx";

interface Props extends Pick<ComponentProps<typeof Eyes>, "setting" | "facing" | "className"> {
  of: FighterDisplay;
}

/** The close-up of somebody in a duel. `Eyes` gets only what it draws, so a wound does not redraw it. */
export function FighterEyes({ of: { look, form, arms }, ...framing }: Props): ReactElement {
  return <Eyes look={look} form={form} arms={arms} {...framing} />;
}
