import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { clientFor, connect, stage } from './stage.js';

test('a wrong token and a privileged intent are refused', async () => {
  const { discord, kinds } = await stage();
  await expect(clientFor(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  // Its REST client keeps the right token, so that it gets as far as the gateway.
  const socketOnly = clientFor(discord);
  socketOnly.rest.setToken(discord.token).setToken = () => socketOnly.rest;
  await expect(socketOnly.login('wrong')).rejects.toThrow('Authentication failed');
  const greedy = clientFor(discord, { intents: [GatewayIntentBits.MessageContent] });
  await expect(greedy.login(discord.token)).rejects.toThrow('disallowed intents');
  expect([kinds(), discord.statuses[401]]).toEqual([['gateway'], 1]);
});

test('events go by shard and intent, and to both sessions of one shard', async () => {
  const { discord, client: whole } = await stage({ shards: 2 });
  const guilds = [0, 1].map((shard) => discord.addGuild({ shard: [shard, 2] }));
  const channels = guilds.map((guild) => guild.addChannel());
  const half = await connect(discord, { shards: [1], shardCount: 2, intents: [GatewayIntentBits.Guilds] });
  expect(guilds.map(({ id }) => half.guilds.cache.has(id))).toEqual([false, true]);
  const heard = [whole, half].map((client) => {
    const events = [];
    client.on('messageCreate', (it) => events.push(`chat "${it.content}"`));
    client.on('interactionCreate', (it) => events.push(it.guildId));
    return events;
  });
  for (const [index, guild] of guilds.entries()) {
    const member = guild.addMember('bob');
    member.say(channels[index], 'secret');
    member.run(channels[index], 'play');
  }
  await expect.poll(() => heard).toEqual([['chat ""', guilds[0].id, 'chat ""', guilds[1].id], [guilds[1].id]]);
  expect((await connect(discord, { shards: 'auto' })).ws.shards.size).toBe(2);
});

test('ready() waits until the bot has read all its guilds', async () => {
  const { discord, client: first } = await stage();
  await first.destroy();
  await discord.until(() => !discord.gateway.connected);
  for (let n = 0; n < 500; n++) discord.addGuild().addChannel();
  const client = clientFor(discord);
  const [ready] = await Promise.all([discord.ready().then(() => client.isReady()), client.login(discord.token)]);
  expect([ready, client.guilds.cache.size]).toEqual([true, 501]);
});

test('a resumed session gets what it missed', async () => {
  const { discord, channel, alice, receive } = await stage();
  discord.gateway.drop();
  const [run, received] = await receive(alice.run(channel, 'play'));
  expect([received.id, discord.gateway.resumes, discord.gateway.identifies]).toEqual([run.id, 1, 1]);
});

test('a gateway that was down comes back, and a removal in the meantime shows only in READY', async () => {
  const { discord, guild, channel, alice, clock } = await stage();
  discord.gateway.down({ resumable: false });
  const lost = alice.run(channel, 'play');
  await clock.advance(3000);
  expect([await lost.outcome, discord.gateway.connected, discord.violations]).toEqual([undefined, false, []]);
  guild.removeBot();
  discord.gateway.up();
  expect((await connect(discord)).guilds.cache.size).toBe(0);
});

test('discord.js hears what happens in the world', async () => {
  const { client, guild, channel, send } = await stage();
  const after = async (act, event) => (await Promise.all([once(client, event), act()]))[0];
  const thread = channel.addThread();
  const [one, two, three] = [await send({ content: '1' }), await send({ content: '2' }), await send({ content: '3' })];

  expect((await after(() => one.delete(), 'messageDelete'))[0].id).toBe(one.id);
  expect((await after(() => channel.bulkDelete([two, three]), 'messageDeleteBulk'))[0].size).toBe(2);
  const [, updated] = await after(() => channel.denyBot('AttachFiles'), 'channelUpdate');
  expect(updated.permissionsFor(client.user).missing(['AttachFiles', 'SendMessages'])).toEqual(['AttachFiles']);
  expect((await after(() => thread.archive({ locked: true }), 'threadUpdate'))[1].locked).toBe(true);
  expect((await after(() => thread.delete(), 'threadDelete'))[0].id).toBe(thread.id);
  await after(() => guild.startOutage(), 'guildUnavailable');
  await after(() => guild.endOutage(), 'guildAvailable');
  await after(() => guild.removeBot(), 'guildDelete');
  await expect(send({ content: 'x' })).rejects.toMatchObject({ code: 50001 });
  await after(() => guild.addBot(), 'guildCreate');
  expect((await after(() => channel.delete(), 'channelDelete'))[0].id).toBe(channel.id);
});
