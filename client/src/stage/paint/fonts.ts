import bitter500 from "@fontsource/bitter/files/bitter-latin-500-normal.woff2?url";
import bitter700 from "@fontsource/bitter/files/bitter-latin-700-normal.woff2?url";
import rye from "@fontsource/rye/files/rye-latin-400-normal.woff2?url";

const FACES = {
  body: { url: bitter500, family: "Bitter", weight: "500", style: "normal" },
  spoken: { url: bitter500, family: "Bitter", weight: "500", style: "italic" },
  bold: { url: bitter700, family: "Bitter", weight: "700", style: "normal" },
  display: { url: rye, family: "Rye", weight: "400", style: "normal" },
};
export type Typeface = keyof typeof FACES;

export const FONT_FILES = [rye, bitter500, bitter700];

const loaded = new Set<string>();

export async function fetchFont(url: string): Promise<void> {
  const { family, weight } = Object.values(FACES).find((face) => face.url === url) ?? FACES.body;
  const { fonts } = globalThis as unknown as { fonts: FontFaceSet };
  fonts.add(await new FontFace(family, `url("${url}")`, { weight }).load());
  loaded.add(url);
}

/** A family is named only once it has loaded: Chromium keeps for good whatever it first found for a font. */
export function fontOf({ size, face = "body" }: { size: number; face?: Typeface }): string {
  const { url, family, weight, style } = FACES[face];
  return `${style} ${weight} ${Math.round(size)}px ${loaded.has(url) ? `${family}, ` : ""}Georgia, serif`;
}
