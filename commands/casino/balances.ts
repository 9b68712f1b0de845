import { ComponentType } from 'discord-api-types/v10';
import { readInThread } from '../../src/balances/thread.js';
import { ImportTurns } from '../../src/balances/turns.js';
import { writeBalances } from '../../src/balances/write.js';
import { Refusal } from '../../src/casino/refusal.js';
import { action } from '../../src/discord/interactions/command.js';
import { downloadAttachment } from '../../src/discord/interactions/download.js';
import { importQuestion } from '../../src/discord/messages/confirmations.js';
import { text } from '../../src/discord/messages/parts.js';
import { canAttach } from '../../src/discord/replies/interaction.js';

/** Imports take turns across all servers, because the limit protects the process's memory. */
const turns = new ImportTurns();

export const importAction = action({
  options: {
    file: { type: 'attachment', required: true },
    'divide-by': { type: 'integer', min_value: 1 },
    column: { type: 'string', max_length: 100 },
  },
  async run(context, { file, 'divide-by': divideBy, column }) {
    const { casino, request, reply, language } = context;
    const { server } = request;
    // Checked first, so that only a moderator can take up the server's turn.
    await casino.moderation.check(request);
    await reply.acknowledge();
    const read = async () => readInThread(await downloadAttachment(context, file), { server, divideBy, column });
    const asked = await turns.take(server, () => casino.imports.ask(request, read));
    await reply.ephemeral(importQuestion(language, asked));
  },
});

export const exportAction = action({
  async run({ casino, request, reply, language }) {
    await casino.moderation.check(request);
    if (!canAttach(reply.interaction)) throw new Refusal('export-needs-permission');
    const parts = [Buffer.from(writeBalances([]))];
    let [members, bytes] = [0, 0];
    for await (const wallets of casino.wallets.everyone(request.server)) {
      const part = Buffer.from(writeBalances(wallets, { header: false }));
      parts.push(part);
      members += wallets.length;
      bytes += part.length;
      if (bytes > reply.interaction.attachment_size_limit)
        throw new Refusal('export-too-large', { server: request.server });
    }
    const name = `balances-${request.server}.csv`;
    await reply.ephemeral({
      components: [
        text(language.say('export-done', { members })),
        { type: ComponentType.File, file: { url: `attachment://${name}` } },
      ],
      files: [{ name, data: Buffer.concat(parts), contentType: 'text/csv' }],
    });
  },
});
