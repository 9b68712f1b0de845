import { Routes } from 'discord-api-types/v10';
import type { Leaderboard, Wanted } from '../../casino/ledger/leaderboards.js';
import type { Language } from '../../language/language.js';
import { standingsAltOf } from '../../picture/standings/alt-text.js';
import type { StandingsScene } from '../../picture/standings/scene.js';
import { isForbidden, mayRefuseFiles } from '../connection/api.js';
import { bodyOf, type Message, note, withPicture } from '../messages/parts.js';
import type { Context, Services } from './context.js';

export const currentLeaderboard = ({ casino, members, request }: Context, wanted: Wanted): Promise<Leaderboard> =>
  casino.leaderboards.current(request.server, { ...wanted, caller: request.caller }, members.in(request.server));

/** Adds the picture to a message. Undefined if it couldn't be drawn. */
export async function illustrated(
  { renderQueue, tasks }: Services,
  language: Language,
  message: Message,
  scene: StandingsScene,
): Promise<Message | undefined> {
  const picture = await renderQueue
    .draw({ kind: 'standings', scene, catalogue: language.catalogue })
    .catch((error: unknown) => void tasks.report(error, 'picture'));
  return picture && withPicture(message, picture, scene.kind, standingsAltOf(language, scene));
}

/** Sends the message with the picture, or the one in words if there is no picture or Discord refuses it. */
async function sendEither(
  send: (message: Message) => Promise<unknown>,
  pictured: Message | undefined,
  inWords: Message,
): Promise<void> {
  await send(pictured ?? inWords).catch((error: unknown) => {
    if (!pictured || !mayRefuseFiles(error)) throw error;
    return send(inWords);
  });
}

/** Answers for the whole channel to see. A slow answer has been promised as a private one, and so is posted beside it. */
export async function answerInPublic(context: Context, pictured: Message | undefined, inWords: Message): Promise<void> {
  const { api, request, reply, language } = context;
  const send = async (message: Message): Promise<unknown> => {
    if (!reply.answered) return reply.publish(message);
    const body = { ...bodyOf(message), nonce: `${request.id}:post`, enforce_nonce: true };
    await api.asBot('POST', Routes.channelMessages(request.channel), { body, files: message.files });
    return reply.ephemeral(note(language.say('standings-posted')));
  };
  await sendEither(send, pictured, inWords).catch((error: unknown) => {
    if (!isForbidden(error)) throw error;
    return reply.ephemeral({
      components: [...inWords.components, ...note(language.say('standings-not-posted')).components],
    });
  });
}
