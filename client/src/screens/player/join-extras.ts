// All of the join page that needs a view. It is fetched while the socket connects.

export { Backdrop } from "../../art/Backdrop.tsx";
export { BringButton } from "../../characters/BringButton.tsx";
export { ClaimSeat } from "./ClaimSeat.tsx";
export { Posters } from "./Posters.tsx";
export { worded } from "./worded.ts";
