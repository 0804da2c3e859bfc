/** The colours of ui/theme.css, which a worker cannot read. */
export const INKS = {
  night: "#140a0c",
  leather: "#2a1618",
  bone: "#f4e4c1",
  dust: "#c9a988",
  brass: "#f0b64f",
  ink: "#2a1212",
  blood: "#a3221a",
};

/** A colour of six hex digits, with this much of it showing. */
export function thinned(colour: string, opacity: number): string {
  return `${colour}${Math.round(opacity * 255)
    .toString(16)
    .padStart(2, "0")}`;
}
