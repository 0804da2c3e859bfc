import type { ReactElement } from "react";

interface DrawingProps {
  src: string;
  width: number;
  height: number;
  className?: string;
}

/** A browser would stretch its broken-image sign over the whole box. */
function hideIfMissing(image: SVGImageElement | null): void {
  if (!image) return;
  image.addEventListener("error", () => image.setAttribute("visibility", "hidden"));
  // It may have failed before it was on the page, and says so again if it is asked again.
  image.setAttribute("href", image.getAttribute("href") as string);
}

/** An SVG file, scaled to its box. In an `<img>`, the whole file would be laid out again for every new size. */
export function Drawing({ src, width, height, className }: DrawingProps): ReactElement {
  return (
    <svg className={className} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <image key={src} ref={hideIfMissing} href={src} width={width} height={height} />
    </svg>
  );
}
