import { CREATURES, LOOKS, type Look } from "@standoff/shared/engine/look";
import { type ReactElement, type ReactNode, useId, useState } from "react";
import { Backdrop } from "../../art/Backdrop.tsx";
import type { Likeness } from "../../art/Bust.tsx";
import { BREEDS } from "../../art/breeds.ts";
import { COLOURS, colourOf } from "../../art/colours.ts";
import { Eyes } from "../../art/Eyes.tsx";
import { Figure } from "../../art/Figure.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { titleOf } from "../../art/wardrobe.ts";
import { Fold } from "./Fold.tsx";
import "./appearance.css";

interface Props {
  likeness: Required<Likeness>;
  onChange(look: Look): void;
}

interface Trait {
  key: keyof Look;
  legend: string;
  /** The look with each choice of this trait, if they are not the usual twelve. */
  options?(look: Look): Look[];
  name(look: Look, setting: Likeness["setting"]): string;
  picture(likeness: Likeness): ReactNode;
}

const TRAITS: Trait[] = [
  { key: "figure", legend: "Figure", name: titleOf, picture: (likeness) => <Portrait {...likeness} /> },
  {
    key: "face",
    legend: "Face",
    name: ({ face }) => `Number ${face + 1}`,
    picture: (likeness) => <Eyes {...likeness} />,
  },
  {
    key: "colour",
    legend: "Colour",
    name: ({ colour }) => COLOURS[colour]?.name ?? "",
    picture: ({ look }) => <span className="appearance-swatch" style={{ background: colourOf(look) }} />,
  },
  {
    key: "creature",
    legend: "Kind",
    options: ({ creature: _, ...human }) => [human, ...CREATURES.map((creature) => ({ ...human, creature }))],
    name: ({ creature }) => (creature ? BREEDS[creature].title : "Human"),
    picture: (likeness) => <Portrait {...likeness} />,
  },
];

export function Appearance({ likeness, onChange }: Props): ReactElement {
  const id = useId();
  const { look, setting } = likeness;
  // Some fifty drawings, which most people never unfold.
  const [drawn, setDrawn] = useState(false);
  return (
    <Fold
      title="Appearance"
      aside={
        <span className="appearance-brief muted">
          <Portrait {...likeness} /> {titleOf(look, setting)}
        </span>
      }
      onOpen={() => setDrawn(true)}
    >
      {drawn && (
        <>
          <div className="appearance-mirror">
            <div>
              <Backdrop name={setting} />
              <Figure {...likeness} pose="ready" facing="right" />
            </div>
            <Eyes {...likeness} />
          </div>
          {TRAITS.map(({ key, legend, options, name, picture }) => (
            <fieldset key={key} className="appearance-trait" data-trait={key}>
              <legend>
                {legend} <span className="muted">· {name(look, setting)}</span>
              </legend>
              {(
                options?.(look) ?? Array.from({ length: LOOKS }, (_, index) => ({ ...look, [key]: index }))
              ).map((option) => (
                <label key={name(option, setting)}>
                  <input
                    type="radio"
                    className="overlaid"
                    name={`${id}-${key}`}
                    aria-label={name(option, setting)}
                    checked={option[key] === look[key]}
                    onChange={() => onChange(option)}
                  />
                  {picture({ ...likeness, look: option })}
                </label>
              ))}
            </fieldset>
          ))}
        </>
      )}
    </Fold>
  );
}
