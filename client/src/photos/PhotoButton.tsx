import type { CharacterView } from "@standoff/shared/room/view";
import { lazy, type ReactElement } from "react";
import { Opener } from "../characters/Opener.tsx";
import type { ButtonProps } from "../ui/Button.tsx";

const PhotoEditor = lazy(async () => ({ default: (await import("./PhotoEditor.tsx")).PhotoEditor }));

export function PhotoButton({
  who,
  children = "Photo",
  ...button
}: ButtonProps & { who: CharacterView }): ReactElement {
  return (
    <Opener
      aria-label={`Photo of ${who.name}`}
      {...button}
      title={
        <>
          <bdi>{who.name}</bdi>’s photo
        </>
      }
      content={(close) => <PhotoEditor who={who} onDone={close} />}
    >
      {children}
    </Opener>
  );
}
