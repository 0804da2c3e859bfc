export async function imageFrom(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    // `decode` refuses a large photo that would load and draw.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A sheet of the posters' paper, which shows wherever a picture is transparent. */
export function paperOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = "#fff3dc";
  pen.fillRect(0, 0, width, height);
  return pen;
}

export function jpegOf(canvas: HTMLCanvasElement, quality: number): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error("Empty canvas"))),
      "image/jpeg",
      quality,
    ),
  );
}

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
