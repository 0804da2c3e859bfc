import type { CharacterView } from "@standoff/shared/room/view";
import type { ReactElement } from "react";
import { useView } from "../../connection/context.tsx";
import { PortraitOf } from "../../photos/PortraitOf.tsx";

/** A portrait, dressed for the room's system. */
export function Avatar({ of }: { of: Pick<CharacterView, "id" | "look" | "form" | "arms"> }): ReactElement {
  const { billing } = useView("billing");
  return <PortraitOf who={of} setting={billing.backdrop} />;
}
