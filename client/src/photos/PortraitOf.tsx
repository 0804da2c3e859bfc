import type { CharacterId } from "@standoff/shared/engine/character";
import type { Backdrop } from "@standoff/shared/engine/look";
import type { ReactElement } from "react";
import type { Likeness } from "../art/Bust.tsx";
import { Portrait } from "../art/Portrait.tsx";
import { usePhoto } from "./usePhotos.ts";

interface Props {
  who: Likeness & { id: CharacterId };
  setting?: Backdrop;
}

/** Somebody in the room: their photo if they have one, or else their drawing. */
export function PortraitOf({ who: { id, look, form, arms }, setting }: Props): ReactElement {
  return <Portrait look={look} form={form} arms={arms} setting={setting} photo={usePhoto(id)} />;
}
