/** Apart from its store, so that the script inside the join page can read it without React. */
export const KNOWN_ROOMS_KEY = "standoff.rooms";
