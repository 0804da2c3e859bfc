import { type RefCallback, useCallback, useState } from "react";
import type { Size } from "./placing.ts";

export interface MeasuredSize extends Size {
  /** How many times the usual size the reader has asked text to be. */
  textScale?: number;
}

export function useSize(): [RefCallback<HTMLElement>, MeasuredSize | undefined] {
  const [size, setSize] = useState<MeasuredSize>();
  const ref = useCallback((element: HTMLElement) => {
    // No event tells of a change of text size, but a box measured in it is resized.
    const ruler = element.appendChild(document.createElement("span"));
    Object.assign(ruler.style, { position: "absolute", width: "1rem" });
    const observer = new ResizeObserver(() => {
      const textScale = Math.max(1, ruler.offsetWidth / 16);
      setSize({ width: element.clientWidth, height: element.clientHeight, textScale });
    });
    observer.observe(element);
    observer.observe(ruler);
    return () => {
      observer.disconnect();
      ruler.remove();
    };
  }, []);
  return [ref, size];
}
