import type { ReactElement } from "react";
import { useNoise } from "./noise.ts";
import { Onlooker } from "./Onlooker.tsx";
import "./audience.css";

/** How many it takes to bring out each further figure. */
const CROWDS = [1, 2, 5, 20];

function Sound({ sound, count }: { sound: "cheer" | "gasp"; count: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <p data-sound={sound}>
      <span className="cheers-crowd">
        {CROWDS.filter((least) => count >= least).map((least) => (
          <Onlooker key={least} sound={sound} />
        ))}
      </span>
      {sound === "cheer" ? "Hurrah!" : "Gasp!"} {count > 1 && <b>{count}</b>}
    </p>
  );
}

/** It goes where nothing else is shown: a corner of the stage's heading, or the bar beneath. */
export function Cheers(): ReactElement | null {
  const { cheers, gasps } = useNoise();
  if (cheers + gasps === 0) return null;
  return (
    <div className="cheers">
      <Sound sound="cheer" count={cheers} />
      <Sound sound="gasp" count={gasps} />
    </div>
  );
}
