import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../../../src/discord/connection/client.js';
import { LocalDiscord } from '../../../src/sandbox/local-discord.js';
import { COMMANDS } from '../../sandbox/stage.js';

test('every event is received in order, and the client is spared interactions and chat', async () => {
  const discord = await LocalDiscord.start();
  const guild = discord.addGuild();
  const [channel, alice] = [guild.addChannel(), guild.addMember('alice')];
  const [received, seenByClient] = [[], []];
  const client = createClient({ apiUrl: discord.apiUrl }, ({ t }) => received.push(t));
  client.on('raw', ({ t }) => seenByClient.push(t));
  onTestFinished(async () => {
    await client.destroy();
    await discord.stop();
  });
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  await client.application.commands.set(COMMANDS);

  alice.say(channel, 'hello');
  alice.run(channel, 'play');
  channel.delete();
  await once(client, 'channelDelete');

  expect(received).toEqual(['READY', 'GUILD_CREATE', 'MESSAGE_CREATE', 'INTERACTION_CREATE', 'CHANNEL_DELETE']);
  expect(seenByClient).toEqual(['READY', 'GUILD_CREATE', 'CHANNEL_DELETE']);
});
