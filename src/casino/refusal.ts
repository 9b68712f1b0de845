/** A request that is turned down, with nothing changed. The message tells the member why, and what to do. */
export class Refusal extends Error {}

/** An operation that was already applied or refused, by this process or another: whoever did that answers it. */
export class Repeat extends Error {}
