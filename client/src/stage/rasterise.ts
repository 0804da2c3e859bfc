/** A worker cannot decode an SVG file, so it asks the page, ahead of any reveal. */
export async function rasterise(url: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const scale = image.width > 200 ? 1.5 : 2.5;
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}
