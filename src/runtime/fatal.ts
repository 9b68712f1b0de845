/** A problem that the host can mend. The command line prints its message as one line and exits with status 1. */
export class Fatal extends Error {}
