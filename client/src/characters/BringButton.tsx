import { lazy, type ReactElement } from "react";
import { useView } from "../connection/context.tsx";
import type { ButtonProps } from "../ui/Button.tsx";
import type { BringOptions } from "./bring/useArrival.ts";
import { BRING_LABEL } from "./bring-label.ts";
import { Opener } from "./Opener.tsx";
import { useRemembered } from "./remembered.ts";

const Bring = lazy(async () => ({ default: (await import("./bring/Bring.tsx")).Bring }));

interface Props extends Omit<ButtonProps, "name">, BringOptions {
  takesFiles?: boolean;
  divert?(files: File[]): Promise<boolean>;
  onDone?(): void;
}

/** The way in for anything but a ready-made character. All that it opens is fetched when it is pressed. */
export function BringButton({ name, replace, onDone, ...button }: Props): ReactElement {
  const { you, billing, code } = useView("you", "billing", "code");
  const gm = you.role === "gm";
  const label = gm ? "Make or import a character" : BRING_LABEL;
  const known = useRemembered(
    ({ characters }) =>
      characters.find(({ draft, home }) => draft.game === billing.game && home?.code !== code)?.draft.name,
  );
  return (
    <Opener
      detail={
        known &&
        !gm && (
          <>
            Such as <bdi>{known}</bdi>
          </>
        )
      }
      {...button}
      title={gm ? "A new character" : "Your character"}
      content={(close, dropped) => (
        <Bring
          options={{ name, replace, dropped }}
          onDone={() => {
            close();
            onDone?.();
          }}
        />
      )}
    >
      {label}
    </Opener>
  );
}
