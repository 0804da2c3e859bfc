import { downloaded, test } from "./support/gm.ts";
import { button } from "./support/table.ts";
import { expect } from "./support/test.ts";

const PLACE = "51.5N 0.1W";

/** As a phone held upright saves it: on its side, with a tag that says so. Upright, its top half is black. */
async function phonePhoto(page) {
  const url = await page.evaluate(() => {
    const pen = Object.assign(document.createElement("canvas"), { width: 1200, height: 900 }).getContext(
      "2d",
    );
    pen.fillStyle = "#fff";
    pen.fillRect(600, 0, 600, 900);
    return pen.canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const turnedRight = Buffer.from("4d4d002a00000008000101120003000000010006000000000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), turnedRight, Buffer.from(PLACE)]);
  const buffer = Buffer.concat([
    jpeg.subarray(0, 2),
    Buffer.from([0xff, 0xe1, 0, exif.length + 2]),
    exif,
    jpeg.subarray(2),
  ]);
  return { name: "me.jpg", mimeType: "image/jpeg", buffer };
}

/** What the PNG, a shot of `frame`, shows in each quarter of `part`, in reading order. */
function tonesIn(part, frame, png) {
  return Promise.all([part.boundingBox(), frame.boundingBox()]).then(([inner, outer]) =>
    part.evaluate(
      async (_, { inner, outer, bytes }) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(bytes), (each) => each.charCodeAt(0))]),
        );
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
        pen.drawImage(image, 0, 0);
        const scale = image.width / outer.width;
        return [0.3, 0.7].flatMap((down) =>
          [0.3, 0.7].map((across) => {
            const [x, y] = [
              inner.x - outer.x + inner.width * across,
              inner.y - outer.y + inner.height * down,
            ];
            const [red, , blue] = pen.getImageData(x * scale, y * scale, 1, 1).data;
            return red < 60 ? "ink" : red - blue > 30 ? "paper" : "untinted";
          }),
        );
      },
      { inner, outer, bytes: png.toString("base64") },
    ),
  );
}

test.use({ idleWorkers: true });

test("TB-7: a phone's photo arrives upright, shrunk and without its tags, and is printed on the front page until the GM removes it @gm", async ({
  app,
  table,
}) => {
  const { gm, host, seats, room, phoneOf } = await table("high-noon", {
    players: { Doc: "bounty-hunter" },
    npcs: { rowdy: 1 },
    start: false,
  });
  const phone = await phoneOf(seats[0]);
  await button(phone, "Photo of Doc").click();
  const camera = phone.locator("input[capture]");
  await camera.setInputFiles({
    name: "IMG_7.HEIC",
    mimeType: "image/heic",
    buffer: Buffer.from("\0\0\0\x10ftypheic\0\0\0\0"),
  });
  await expect(phone.getByRole("dialog").getByRole("alert")).toContainText(
    "which is a HEIC photo. Save it as a JPEG",
  );
  await camera.setInputFiles(await phonePhoto(phone));
  await button(phone, "Use this photo").click();
  await host.until(({ view }) => view.photos.length > 0);
  await expect(button(phone, "Choose a picture")).toBeFocused();
  await button(phone, "Done").click();
  await expect(phone.getByRole("dialog")).toBeHidden();
  await phone.close();

  const stored = Buffer.from(
    await (
      await fetch(`${app.direct}/api/rooms/${room.code}/photos/${host.view.photos[0].id}`)
    ).arrayBuffer(),
  );
  expect([stored.includes("Exif"), stored.includes(PLACE)]).toEqual([false, false]);

  await host.must({ type: "start" });
  await host.must({ type: "overrule", change: { type: "end", winner: 0 } });
  const sheet = gm.getByRole("article", { name: "Front page" });
  const photo = sheet.locator("image");
  await expect(photo).toBeVisible();
  const { bytes } = await downloaded(gm, "Save as image");
  expect(await tonesIn(photo, sheet, bytes)).toEqual(["ink", "ink", "paper", "paper"]);

  await button(gm, "Room").click();
  await gm.getByText("Photos (1)").click();
  await button(gm, "Remove the photo of Doc").click();
  await button(gm.getByRole("dialog", { name: "Remove this photo?" }), "Remove the photo").click();
  await expect(gm.locator("image[href^='blob:']")).toHaveCount(0);
});
