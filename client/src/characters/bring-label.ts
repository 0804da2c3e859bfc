/** The join page shows this before the button's own script has come. */
export const BRING_LABEL = "Bring your own character";
