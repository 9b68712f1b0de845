// The least that any discord.js bot can do for a press: answer it with one fixed message.
import { Client, Events, GatewayIntentBits } from 'discord.js';

const button = { type: 2, style: 1, label: 'Stand', custom_id: 'stand' };
const message = { content: 'A fixed message', components: [{ type: 1, components: [button] }] };

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.once(Events.ClientReady, ({ application }) =>
  application.commands.set([{ name: 'blackjack', description: 'Play' }]),
);
// The driver counts the answers that fail.
client.on(Events.InteractionCreate, (interaction) =>
  (interaction.isButton() ? interaction.update(message) : interaction.reply(message)).catch(() => {}),
);
process.on('disconnect', () => process.exit());
await client.login(process.env.DISCORD_TOKEN);
