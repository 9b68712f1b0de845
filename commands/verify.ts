import { command } from '../src/discord/command.js';
import { canAttach } from '../src/discord/interaction.js';
import { verifyMessage } from '../src/discord/messages/verify.js';

export const verify = command({
  name: 'verify',
  description: 'Check that a finished round was dealt and paid fairly',
  options: { round: { type: 'integer', description: "The round's number (default: your last)", min_value: 1 } },
  async run({ casino, request, reply }, { round }) {
    await reply.whisper(verifyMessage(await casino.history.verify(request, round), canAttach(reply.interaction)));
  },
});
