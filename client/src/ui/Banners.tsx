import type { ReactElement } from "react";
import { useLinkState } from "../connection/context.tsx";
import { Button } from "./Button.tsx";
import { useLasting } from "./useLasting.ts";
import { useStuck } from "./useStuck.ts";
import "./banners.css";

const BLIP_MS = 800;
/** Longer than a restart takes. A new tunnel or another Wi-Fi never answers at the old address. */
export const STRANDED_MS = 25_000;

/** Screens that fill the window must give up this much of it, or their footers would slide off. */
function reserveHeight(banners: HTMLElement | null): (() => void) | undefined {
  if (!banners) return;
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty("--banners", `${banners.offsetHeight}px`));
  observer.observe(banners);
  return () => {
    observer.disconnect();
    style.removeProperty("--banners");
  };
}

export function Banners(): ReactElement {
  const online = useLinkState((state) => state.online);
  const rejection = useLinkState((state) => state.rejection);
  const trouble = useLinkState((state) => state.trouble);
  const outdated = useLinkState((state) => state.outdated);
  const stuck = useStuck().length > 0;
  const offline = useLasting(!online, BLIP_MS);
  const guest = useLinkState((state) => state.view?.you.role !== "gm");
  const stranded = useLasting(!online && !rejection && guest, STRANDED_MS);
  return (
    <div ref={reserveHeight} className="banners" aria-live="polite">
      {offline && (
        <p>
          {rejection?.message ?? "Connection lost."} Reconnecting…
          {stuck && " Your last tap will be sent then."}
          {stranded && " If your connection is fine, ask the GM whether the link has changed."}
        </p>
      )}
      {stuck && !offline && <p>No answer from the server yet. Your last tap is kept until there is one.</p>}
      {trouble && <p>{trouble}</p>}
      {outdated && (
        <p>
          Standoff has been updated. <Button onClick={() => location.reload()}>Reload</Button>
        </p>
      )}
    </div>
  );
}
