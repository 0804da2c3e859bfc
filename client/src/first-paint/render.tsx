// Built for the server, which has no React of its own.
import type { Doorway } from "@standoff/shared/room/doorway";
import { Suspense } from "react";
import { renderToString } from "react-dom/server";
import { Router } from "wouter";
import { JoinPage } from "../screens/player/JoinPage.tsx";
import { worded } from "../screens/player/worded.ts";

/** The app hydrates this, so it has the one Suspense boundary that `App` puts around a screen. */
export function renderRoot(room: Doorway): string {
  const doorway = worded(room);
  return renderToString(
    <div id="root" data-doorway={JSON.stringify(doorway)}>
      <Router ssrPath="/">
        <Suspense>
          <JoinPage doorway={doorway} />
        </Suspense>
      </Router>
    </div>,
  );
}
