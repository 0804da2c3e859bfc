// All of the join page that needs a view. It is fetched while the socket connects.
export { BringButton } from "../../characters/BringButton.tsx";
export { ClaimSeat } from "./ClaimSeat.tsx";
export { Posters } from "./Posters.tsx";
