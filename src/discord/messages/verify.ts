import { ComponentType } from 'discord-api-types/v10';
import type { Verified } from '../../casino/history.js';
import { formatNet } from '../../engine/chips.js';
import { roundText } from './hands.js';
import { plain } from './markdown.js';
import { lines, MAX_TEXT, type Message, text } from './parts.js';

export function verifyMessage({ number, record, round }: Verified, canAttach: boolean): Message {
  const name = `round-${number}.json`;
  const proof = lines(
    `### Round ${number} checks out${round.phase === 'void' ? ' (void)' : ''}`,
    `Commitment \`${record.commitment}\``,
    `Seed \`${record.seed}\``,
    `Salt ${/^[\p{L}\p{N} :|]*$/u.test(record.salt) ? `\`${record.salt}\`` : plain(record.salt)}`,
    "The seed's SHA-256 is the commitment. Dealt and paid again from the seed and the salt:",
  );
  const advice = canAttach
    ? `-# Compare the commitment with the one that the table showed before you bet. To check all this without the bot: \`croupier replay ${name}\``
    : "-# The round's record can't be attached: the bot lacks Attach Files in this channel.";
  const cards = [false, true]
    .map((brief) => roundText(round, ({ player, net }) => `<@${player}> ${formatNet(net)}`, brief))
    .find((each) => proof.length + each.length + advice.length <= MAX_TEXT);

  const components = [text(proof), text(cards ?? 'The hands are too many to list here.'), text(advice)];
  if (!canAttach) return { components };
  return {
    components: [...components, { type: ComponentType.File, file: { url: `attachment://${name}` } }],
    files: [{ name, data: Buffer.from(`${JSON.stringify(record, null, 2)}\n`), contentType: 'application/json' }],
  };
}
