import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { useTitle } from "./useTitle.ts";
import "./button.css";
import "./notice.css";

const Backdrop = lazy(async () => ({ default: (await import("../art/Backdrop.tsx")).Backdrop }));

/** A whole page that says why there is nothing else to show, with the way home. */
export function Notice({ title, children }: { title: string; children: ReactNode }): ReactElement {
  useTitle(title);
  return (
    <main className="notice">
      {/* The notice may be that nothing can be fetched. */}
      <ErrorBoundary fallback={null}>
        <Suspense>
          <Backdrop name="dusk" className="notice-backdrop" />
        </Suspense>
      </ErrorBoundary>
      <div className="notice-sheet paper">
        <h1>{title}</h1>
        {children}
        <a className="button" href="/">
          Back to the home page
        </a>
      </div>
    </main>
  );
}
