import { useSearchParams } from "wouter";
import { useMedia } from "../ui/useMedia.ts";

/** Whether one person watches here: on a phone, or on any screen that asks with `?audience`. Any other is a TV. */
export function useIsPersonal(): boolean {
  const [search] = useSearchParams();
  const phone = useMedia("(max-width: 760px), (max-height: 480px)") && !window.frameElement;
  return phone || search.has("audience");
}
