import type { Family } from "./breeds.ts";
import type { Face } from "./faces.ts";
import { pick } from "./pick.ts";

/** From shade to light; then the eye; then horns, mandibles or brows. */
type Colouring = [shade: string, mid: string, light: string, iris: string, hair: string];

const COLOURINGS: Record<Family, Colouring[]> = {
  reptile: [
    ["#12281c", "#3c7a3c", "#a8d060", "#ffc42e", "#e8d8a4"],
    ["#38100e", "#a02c1c", "#f08448", "#ffe060", "#f0dcb4"],
    ["#101e3c", "#2c5c94", "#7cc0dc", "#ff9a2e", "#e0e4dc"],
    ["#3a2410", "#9c7028", "#ecc870", "#e8501e", "#f6ecd0"],
    ["#14121a", "#3a3644", "#8c8898", "#b4f04a", "#d8ccb0"],
    ["#0e2c30", "#24807c", "#98e0b8", "#ff6a4a", "#f0e0b0"],
  ],
  rat: [
    ["#2a1812", "#74503a", "#c89c70", "#b8501e", "#1a0c0c"],
    ["#201c26", "#605a68", "#b4acb0", "#e03028", "#16101a"],
    ["#64505c", "#c0b0ac", "#fff0e0", "#f04060", "#8c7478"],
    ["#100c10", "#342a30", "#786468", "#ff5a2a", "#0c0506"],
    ["#46220e", "#a86428", "#f0b868", "#7a3a1c", "#3a1a0e"],
    ["#34281e", "#8c7858", "#e0cca0", "#d8961e", "#2a1c14"],
  ],
  insect: [
    ["#1a2410", "#587024", "#c0d060", "#e8641e", "#d8b060"],
    ["#2c1008", "#8c3818", "#e08c3c", "#a8d83c", "#e8c080"],
    ["#120e2c", "#3c3484", "#8c90e8", "#3cd8b8", "#b8b0e0"],
    ["#100c10", "#302c38", "#7c7888", "#e83430", "#a88c78"],
    ["#3a2c10", "#a08430", "#f4e08c", "#4890e8", "#7c4820"],
    ["#0a2428", "#1c6c64", "#6cd8a8", "#f0c030", "#c8d8a0"],
  ],
  machine: [
    ["#1c2028", "#5c6878", "#c4d0d8", "#ff4030", "#1a0c0c"],
    ["#34200c", "#98681e", "#f4cc68", "#58e0ff", "#1a0c0c"],
    ["#4c5060", "#b0b4bc", "#f8f8f0", "#38b0ff", "#1a0c0c"],
    ["#2c120c", "#804024", "#d88c54", "#ffc42e", "#1a0c0c"],
    ["#0e0e14", "#2e303c", "#747c90", "#ff58d8", "#1a0c0c"],
    ["#14281e", "#48705c", "#a4c8a8", "#ff9a2e", "#1a0c0c"],
  ],
  beast: [
    ["#1e1a22", "#5c5660", "#c0b8b0", "#ffc42e", "#140e12"],
    ["#24120c", "#68401e", "#bc8848", "#e8901e", "#1a0c0c"],
    ["#0e0a10", "#2c2630", "#6c6270", "#b4e83c", "#080406"],
    ["#4a260e", "#b4742c", "#f8cc80", "#8cc84a", "#2c140a"],
    ["#4c4c64", "#b0b0bc", "#fcf8f0", "#68c0f0", "#4c4458"],
    ["#38140c", "#9c4420", "#ec9858", "#ffe060", "#200c08"],
  ],
};

/** Five against six colourings, so that no two of the twelve faces have both alike. */
const LIDS: Face["lids"][] = ["fierce", "narrow", "lashed", "hooded", "wide"];

/** Those of a human face's marks that sit as well on scales, fur or plate. No patch covers an insect's eye. */
const SHARED_MARKS = ["scar", "clawed", "patch"];

/** A face's old wounds, on a creature. */
export function asCreature(face: Face, family: Family, index: number): Face {
  const [shade, mid, light, iris, hair] = pick(COLOURINGS[family], index);
  const marks = face.marks.filter(
    (mark) => SHARED_MARKS.includes(mark) && !(mark === "patch" && family === "insect"),
  );
  return { ...face, skin: { shade, mid, light }, iris, hair, marks, lids: pick(LIDS, index) };
}
