import { describe, expect, test } from 'vitest';
import { checkOpenApi } from '../support/openapi.js';
import { button, EPHEMERAL, row, stage, text, V2, v2 } from './stage.js';

const input = (custom_id, more) => ({
  type: 18,
  label: custom_id,
  component: { type: 4, style: 1, custom_id, ...more },
});
const MODAL = {
  custom_id: 'bet',
  title: 'Bet',
  components: [input('one', { max_length: 4 }), input('two', { required: false })],
};

test('a command, a press and a modal go round through discord.js', async () => {
  const { discord, channel, alice, receive, clock } = await stage();
  checkOpenApi(discord);
  const [run, command] = await receive(alice.run(channel, 'play', { bet: '50', hands: 2 }));
  expect([command.options.getString('bet'), command.options.getInteger('hands')]).toEqual(['50', 2]);
  await clock.advance(120);
  const response = await command.reply({ ...v2(text('Open'), row(button('Hit'), button('Bet'))), withResponse: true });
  const table = await run.reply();
  expect(await run.answered).toMatchObject({ type: 4, ms: 120 });
  expect(response.resource.message.id).toBe(table.id);

  const before = table.snapshot();
  const [, hit] = await receive(alice.press(table, 'Hit'));
  await hit.update(v2(text('Bust'), row(button('Hit', { disabled: true }), button('Bet'))));
  expect([table.text, table.enabled, before.text]).toEqual(['Bust', ['Bet'], 'Open']);
  expect(() => alice.press(table, 'Hit')).toThrow('disabled');
  const [stale, late] = await receive(alice.press(before, 'Hit'));
  await late.reply({ content: 'Too late', flags: EPHEMERAL });
  expect(await stale.reply()).toMatchObject({ text: 'Too late', ephemeral: true });

  const [bet, opening] = await receive(alice.press(table, 'Bet'));
  await opening.showModal(MODAL);
  await expect(bet.submit([''])).rejects.toThrow('must be filled in');
  await expect(bet.submit(['12345'])).rejects.toThrow('0 to 4 characters');
  await expect(bet.submit({ three: '1' })).rejects.toThrow('no input');
  const [submit, form] = await receive(bet.submit({ one: '25' }));
  expect(['one', 'two'].map((id) => form.fields.getTextInputValue(id))).toEqual(['25', '']);
  await form.deferUpdate();
  const shown = submit.reply();
  await form.editReply(v2(text('25 on the table')));
  expect(await shown).toBe(table);
  expect(table.text).toBe('25 on the table');
  expect(discord.violations).toEqual([]);
  expect(discord.requests).toMatchObject({ callback: 5, editReply: 1, sendMessage: 0 });
});

test('options are resolved, and the member comes with names, roles and permissions', async () => {
  const { guild, channel, alice, receive } = await stage();
  const role = guild.addRole({ name: 'Staff', permissions: ['ManageGuild'] });
  const robot = guild.addMember({ username: 'robot', nick: 'Rob', bot: true });
  Object.assign(alice, { roles: [role], nick: 'Al' });
  channel.denyBot('AttachFiles');
  const [, it] = await receive(alice.run(channel, 'admin set', { user: robot, role, log: channel, on: false }));
  expect(it.options.getSubcommand()).toBe('set');
  expect([it.options.getUser('user').bot, it.options.getMember('user').displayName]).toEqual([true, 'Rob']);
  expect([it.options.getRole('role').name, it.options.getChannel('log').id]).toEqual(['Staff', channel.id]);
  expect([it.member.displayName, it.memberPermissions.has('ManageGuild')]).toEqual(['Al', true]);
  expect([it.appPermissions.has('AttachFiles'), it.appPermissions.has('SendMessages')]).toEqual([false, true]);
});

test("a member can't send what Discord's app wouldn't", async () => {
  const { guild, channel, alice, receive } = await stage();
  const mod = guild.addMember({ username: 'mod', permissions: ['Administrator'] });
  for (const [act, why] of [
    [() => alice.run(channel, 'nope'), 'no command'],
    [() => alice.run(channel, 'play', { bet: '123456' }), 'at most 5 characters'],
    [() => alice.run(channel, 'play', { bet: 5 }), 'must be text'],
    [() => alice.run(channel, 'play', { hands: 4 }), 'at most 3'],
    [() => alice.run(channel, 'play', { hands: 1.5 }), 'whole number'],
    [() => alice.run(channel, 'play', { rules: 'mine' }), 'one of: Lux'],
    [() => alice.run(channel, 'play', { side: 'x' }), 'no option'],
    [() => alice.run(channel, 'admin set', { user: mod }), 'hidden'],
    [() => mod.run(mod.dm, 'admin set', { user: mod }), 'hidden'],
    [() => mod.run(channel, 'admin'), 'needs one of: set'],
    [() => mod.run(channel, 'admin set'), 'needs the option user'],
    [() => mod.run(channel, 'admin set', { user: mod, log: channel.addThread() }), 'must be a channel'],
  ]) {
    expect(act).toThrow(why);
  }
  const [, overridden] = await receive(alice.run(channel, 'admin set', { user: mod }, { overridden: true }));
  expect(overridden.memberPermissions.has('ManageGuild')).toBe(false);
  const [, direct] = await receive(alice.run(alice.dm, 'play'));
  expect([direct.inGuild(), direct.user.id]).toEqual([false, alice.id]);
});

describe('the life of a token', () => {
  test('an answer after three seconds is refused', async () => {
    const { clock, channel, alice, receive, kinds } = await stage();
    const [run, command] = await receive(alice.run(channel, 'play'));
    await clock.advance(3000);
    await expect(command.reply('late')).rejects.toMatchObject({ code: 10062, status: 404 });
    await expect(run.answered).rejects.toThrow("No answer to alice's /play");
    expect([kinds(), channel.messages]).toEqual([['no-answer'], []]);
  });

  test('there is one answer, and no webhook before it', async () => {
    const { channel, alice, receive, kinds } = await stage();
    const [, command] = await receive(alice.run(channel, 'play'));
    await expect(command.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
    await command.reply('first');
    command.replied = false;
    await expect(command.reply('second')).rejects.toMatchObject({ code: 40060 });
    expect(kinds()).toEqual(['early-webhook', 'second-answer']);
  });

  test('it lasts fifteen minutes, and a public reply can be edited through the channel afterwards', async () => {
    const { clock, channel, alice, receive, edit } = await stage();
    const [run, command] = await receive(alice.run(channel, 'play'));
    await command.reply('one');
    await clock.advance(15 * 60_000 - 1);
    await command.editReply('two');
    await clock.advance(1);
    await expect(command.editReply('three')).rejects.toMatchObject({ code: 50027, status: 401 });
    await edit(run.original, { content: 'four' });
    expect(run.original.text).toBe('four');
  });

  test('a deferred private reply is filled by the first follow-up, and is out of reach of the channel', async () => {
    const { guild, channel, alice, receive, edit } = await stage();
    const [run, command] = await receive(alice.run(channel, 'play'));
    await command.deferReply({ flags: EPHEMERAL });
    expect(run.original.loading).toBe(true);
    await command.followUp(v2(row(button('Confirm'))));
    const second = await command.followUp('second');
    const reply = await run.reply();
    expect([reply.ephemeral, reply.enabled, run.followUps.map(String)]).toEqual([true, ['Confirm'], ['second']]);
    expect(() => guild.addMember('bob').press(reply, 'Confirm')).toThrow("can't see");
    await expect(edit(reply, { content: 'x' })).rejects.toMatchObject({ code: 10008 });
    await command.deleteReply(second.id);
    await expect(command.fetchReply(second.id)).rejects.toMatchObject({ code: 10008 });
  });
});

test.each([
  ['an update of a command', { type: 7, data: { content: 'x' } }, "doesn't answer"],
  ['V2 on a deferred reply', { type: 5, data: { flags: V2 } }, 'only the ephemeral flag'],
  ['a long modal title', { type: 9, data: { ...MODAL, title: 'x'.repeat(46) } }, 'title'],
  ['six inputs', { type: 9, data: { ...MODAL, components: [...'abcdef'].map((id) => input(id)) } }, 'components'],
  ['one input twice', { type: 9, data: { ...MODAL, components: [input('a'), input('a')] } }, 'used twice'],
])('%s is refused, and leaves the interaction open', async (_, body, why) => {
  const { client, channel, alice, receive, kinds } = await stage();
  const [run, command] = await receive(alice.run(channel, 'play'));
  const answer = client.rest.post(`/interactions/${run.id}/${run.token}/callback`, { body, auth: false });
  await expect(answer).rejects.toThrow(why);
  await command.reply('fine');
  expect(kinds()).toEqual(['invalid-request']);
});
