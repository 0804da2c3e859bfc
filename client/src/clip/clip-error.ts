/** Its message is fit to show as it is. */
export class ClipError extends Error {}
