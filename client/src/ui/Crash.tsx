import type { ReactElement } from "react";
import type { FallbackProps } from "react-error-boundary";
import { Button } from "./Button.tsx";
import { Notice } from "./Notice.tsx";

/** Only a reload helps: a browser never asks again for a script that failed to load. */
export function Crash({ error }: FallbackProps): ReactElement {
  return (
    <Notice title="A misfire">
      <p role="alert">
        This page broke, or part of it did not load. Your seat and the duel are safe on the server.
      </p>
      <details className="muted">
        <summary>Details, for a bug report</summary>
        {error instanceof Error ? error.message : String(error)}
      </details>
      <Button kind="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </Notice>
  );
}
