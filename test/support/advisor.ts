import { Advisor } from '../../src/odds/advisor.js';

/** One advisor for all of a worker's tests, since its thread takes longer to start than most tests take to run. */
export const sharedAdvisor = new Advisor();
