import { once } from 'node:events';
import { Client, GatewayIntentBits, Partials, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { LocalDiscord } from '../../src/sandbox/local-discord.js';
import { ManualClock } from '../support/manual-clock.js';

export const V2 = 32768;
export const EPHEMERAL = 64;

export const text = (content) => ({ type: 10, content });
export const button = (label, more = {}) => ({ type: 2, style: 1, label, custom_id: label.toLowerCase(), ...more });
export const row = (...components) => ({ type: 1, components });
export const v2 = (...components) => ({ flags: V2, components });

const option = (type, name, more = {}) => ({ type, name, description: name, ...more });

export const COMMANDS = [
  {
    name: 'play',
    description: 'Play',
    options: [
      option(3, 'bet', { max_length: 5, required: false }),
      option(4, 'hands', { min_value: 1, max_value: 3 }),
      option(3, 'rules', { choices: [{ name: 'Lux', value: 'lux' }] }),
    ],
  },
  {
    name: 'admin',
    description: 'Admin',
    default_member_permissions: '32',
    contexts: [0],
    options: [
      option(1, 'set', {
        options: [
          option(6, 'user', { required: true }),
          option(8, 'role'),
          option(7, 'log', { channel_types: [0] }),
          option(5, 'on'),
        ],
      }),
    ],
  },
];

export function clientFor(discord, options = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    partials: [Partials.Message],
    rest: { api: discord.apiUrl },
    ...options,
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function connect(discord, options) {
  const client = clientFor(discord, options);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return client;
}

/** A local Discord with one server, and a discord.js client whose answers the test gives. */
export async function stage(options = {}) {
  const clock = new ManualClock();
  const discord = await LocalDiscord.start({ clock, ...options });
  onTestFinished(() => discord.stop());
  const guild = discord.addGuild();
  const channel = guild.addChannel();
  const alice = guild.addMember('alice');
  const client = await connect(discord);
  await client.rest.put(Routes.applicationCommands(discord.botId), { body: COMMANDS });

  /** What the member sent, and what the bot received. */
  const receive = async (sending) => {
    const [[received], sent] = await Promise.all([once(client, 'interactionCreate'), sending]);
    return [sent, received];
  };
  const send = async (body, files, to = channel) =>
    to.message((await client.rest.post(Routes.channelMessages(to.id), { body, files })).id);
  const edit = (message, body, files) =>
    client.rest.patch(Routes.channelMessage(message.channel.id, message.id), { body, files });
  const kinds = () => discord.violations.map(({ kind }) => kind);
  return { clock, discord, guild, channel, alice, client, receive, send, edit, kinds };
}
