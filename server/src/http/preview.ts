import type { RoomSummary } from "@standoff/shared/room/view";
import { CATALOGUE } from "@standoff/shared/systems/catalogue";

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The tags from which a chat draws a link's card. They hold the room's name, and nothing that a player typed. */
export function previewTags(origin: string, room: RoomSummary | undefined): string {
  const listing = room && CATALOGUE[room.system];
  const tags = {
    type: "website",
    site_name: "Standoff",
    title: room && listing ? `${room.name ?? listing.name}: room ${room.code}` : "Standoff",
    description: listing?.line ?? "Everyone chooses in secret. Then all is revealed at once.",
    image: `${origin}/preview.png`,
  };
  return [
    ...Object.entries(tags).map(
      ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join("");
}
