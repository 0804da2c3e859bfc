import type { Form, Look } from "@standoff/shared/engine/look";
import { BREEDS } from "./breeds.ts";
import { asCreature } from "./creature-faces.ts";
import { pick } from "./pick.ts";
import type { Outfit } from "./wardrobe.ts";

/** The opening between each pair of lids in drawings/eyes.svg. */
export const APERTURES = {
  lashed: "M92 12Q112-11 150-14Q204-19 246-4Q214 18 166 18Q126 17 106 12Z",
  narrow: "M92 12Q112-7 150-9Q204-12 246 4Q214 12 166 12Q126 11 106 12Z",
  wide: "M96 14Q118-28 166-28Q214-28 244 4Q172 46 96 14Z",
  hooded: "M92 11Q166-8 248 9Q170 41 92 11Z",
  fierce: "M92 20Q150-16 250-14Q180 34 92 20Z",
};

const SKINS = {
  pallid: { shade: "#463c54", mid: "#a397a0", light: "#e8e0d8" },
  fair: { shade: "#7a3a30", mid: "#dc9470", light: "#ffd8b0" },
  ruddy: { shade: "#4a1a1a", mid: "#a94630", light: "#f09c68" },
  tan: { shade: "#5a231c", mid: "#b9603a", light: "#f8b878" },
  ochre: { shade: "#402014", mid: "#96582a", light: "#dca050" },
  olive: { shade: "#503018", mid: "#b88448", light: "#f4cc88" },
  brown: { shade: "#34160f", mid: "#7c4126", light: "#c67e48" },
  deep: { shade: "#200e0c", mid: "#552c20", light: "#9c6040" },
  dead: { shade: "#1c2c22", mid: "#587850", light: "#b0c888" },
  pelt: { shade: "#1e161a", mid: "#54464a", light: "#a89484" },
};

export interface Face {
  skin: { shade: string; mid: string; light: string };
  iris: string;
  pupil?: "slit" | "dead";
  hair: string;
  lids: keyof typeof APERTURES;
  brows: string;
  marks: string[];
}

const BLACK = "#1a0c0c";

const FACES: Face[] = [
  { skin: SKINS.tan, iris: "#3f9c8a", hair: BLACK, lids: "lashed", brows: "arched", marks: ["freckles"] },
  {
    skin: SKINS.ruddy,
    iris: "#86b4d4",
    hair: BLACK,
    lids: "narrow",
    brows: "heavy",
    marks: ["wrinkles", "stubble", "scar"],
  },
  {
    skin: SKINS.ochre,
    iris: "#c8861e",
    hair: BLACK,
    lids: "narrow",
    brows: "heavy",
    marks: ["stubble", "sweat"],
  },
  {
    skin: SKINS.brown,
    iris: "#a8641e",
    hair: BLACK,
    lids: "fierce",
    brows: "slanted",
    marks: ["stubble", "patch"],
  },
  { skin: SKINS.olive, iris: "#5c9c3c", hair: "#3a1a0e", lids: "hooded", brows: "thin", marks: ["monocle"] },
  {
    skin: SKINS.pallid,
    iris: "#c4ccd4",
    hair: BLACK,
    lids: "hooded",
    brows: "slanted",
    marks: ["hollow", "wrinkles"],
  },
  { skin: SKINS.deep, iris: "#b8742c", hair: "#0c0506", lids: "lashed", brows: "thin", marks: ["kohl"] },
  {
    skin: SKINS.fair,
    iris: "#5484c4",
    hair: "#b8481a",
    lids: "narrow",
    brows: "bushy",
    marks: ["wrinkles", "clawed"],
  },
  { skin: SKINS.tan, iris: "#6a3a1c", hair: BLACK, lids: "fierce", brows: "arched", marks: ["paint"] },
  {
    skin: SKINS.deep,
    iris: "#8c6a3c",
    hair: "#e0dad0",
    lids: "hooded",
    brows: "bushy",
    marks: ["wrinkles", "spectacles"],
  },
  {
    skin: SKINS.olive,
    iris: "#8c9ca4",
    hair: BLACK,
    lids: "fierce",
    brows: "heavy",
    marks: ["stubble", "mask"],
  },
  {
    skin: SKINS.fair,
    iris: "#58b0e0",
    hair: "#e0a838",
    lids: "wide",
    brows: "worried",
    marks: ["freckles", "plaster"],
  },
];

/** A changed face keeps its scars and spectacles, so that the table still knows who it was. */
export function faceOf(look: Look, form: Form): Face {
  const human = pick(FACES, look.face);
  const face = look.creature ? asCreature(human, BREEDS[look.creature].family, look.face) : human;
  if (form === "mortal") return face;
  return form === "zombie"
    ? {
        ...face,
        skin: SKINS.dead,
        iris: "#a6ff5c",
        pupil: "dead",
        lids: "wide",
        marks: ["hollow", "rot", ...face.marks.slice(-1)],
      }
    : {
        ...face,
        skin: SKINS.pelt,
        iris: "#ffd83d",
        pupil: "slit",
        hair: BLACK,
        lids: "fierce",
        brows: "slanted",
        marks: ["fur", ...face.marks.slice(-1)],
      };
}

const BRIMS: Record<string, string> = {
  sombrero: "bobbles",
  bonnet: "lace",
  fur: "fur",
  kasa: "straw",
  dome: "straw",
  basket: "straw",
  eboshi: "band",
};

/** The edge of the figure's own headgear, as the close-up sees it. */
export function brimOf({ dress, hat, head, paw }: Outfit): string | undefined {
  if (hat !== undefined) return BRIMS[hat] ?? "brim";
  if (paw) return undefined;
  if (dress !== "west") return dress === "neon" ? "circuit" : "band";
  return head === "bald" ? undefined : "fringe";
}
