import {
  type APIGuildMember,
  type APIRole,
  type APIUser,
  PermissionFlagsBits as Permission,
  Routes,
} from 'discord-api-types/v10';
import type { Casino } from '../../casino/casino.js';
import { Refusal } from '../../casino/refusal.js';
import type { Podium } from '../../store/schemas/seasons.js';
import { type Api, Code, failedWith, isForbidden } from '../connection/api.js';

/** Whoever may hand out chips may choose the champion, so the prize must be no power over the server. */
const POWERS =
  Permission.Administrator |
  Permission.ManageGuild |
  Permission.ManageRoles |
  Permission.ManageChannels |
  Permission.ManageWebhooks |
  Permission.ManageMessages |
  Permission.ManageThreads |
  Permission.ManageNicknames |
  Permission.ManageEvents |
  Permission.ManageGuildExpressions |
  Permission.MentionEveryone |
  Permission.PinMessages |
  Permission.ViewAuditLog |
  Permission.ViewGuildInsights |
  Permission.ViewCreatorMonetizationAnalytics |
  Permission.MuteMembers |
  Permission.DeafenMembers |
  Permission.MoveMembers |
  Permission.KickMembers |
  Permission.BanMembers |
  Permission.ModerateMembers;

/** New roles share a position until someone reorders them, and then the older one ranks higher. */
const outranks = (role: APIRole, other: APIRole): boolean =>
  role.position === other.position ? BigInt(role.id) < BigInt(other.id) : role.position > other.position;

/** What keeps the bot from giving a role, as far as Discord lets it be known beforehand. */
export async function obstacleToGiving(api: Api, server: string, id: string): Promise<Refusal | undefined> {
  const bot = (await api.asBot('GET', Routes.user())) as APIUser;
  const [roles, member] = await Promise.all([
    api.asBot('GET', Routes.guildRoles(server)) as Promise<APIRole[]>,
    api.asBot('GET', Routes.guildMember(server, bot.id)) as Promise<APIGuildMember>,
  ]);
  const role = roles.find((each) => each.id === id);
  if (!role) return new Refusal('role-gone');
  const named = { role: { role: id } };
  if (role.managed) return new Refusal('role-managed', named);
  // What @everyone may do already is no prize, and Discord's apps copy some of it into each new role.
  const common = BigInt(roles.find((each) => each.id === server)?.permissions ?? 0);
  if (BigInt(role.permissions) & ~common & POWERS) return new Refusal('role-powerful', named);
  const own = roles.filter((each) => each.id === server || member.roles.includes(each.id));
  const mayManage = own.some((each) => BigInt(each.permissions) & (Permission.ManageRoles | Permission.Administrator));
  if (!mayManage) return new Refusal('role-needs-permission', named);
  return own.some((each) => each.id !== server && outranks(each, role))
    ? undefined
    : new Refusal('role-too-high', named);
}

/** Those who share first place are all champions. */
export const championsOf = ({ places }: Podium): string[] =>
  places.flatMap(({ rank, member }) => (rank === 1 && member ? member.player : []));

/** Takes the role from the former champions and gives it to the new. Safe to repeat. Answers with what stood in the way. */
export async function passRole(
  { api, casino }: { api: Api; casino: Casino },
  server: string,
  role: string | null,
  champions: readonly string[],
): Promise<Refusal | undefined> {
  let obstacle = role ? await obstacleToGiving(api, server, role) : undefined;
  const winners = role && !obstacle ? champions.map((player) => ({ player, role })) : [];
  // Noted first, so that a kill leaves nobody with a role that is never taken back.
  const former = await casino.seasons.update(server, (seasons) => {
    const others = seasons.holders.filter(
      (each) => !winners.some(({ player, role }) => each.player === player && each.role === role),
    );
    seasons.holders = [...others, ...winners];
    return others;
  });

  const isSettled = async (method: 'PUT' | 'DELETE', holder: (typeof winners)[number]): Promise<boolean> => {
    try {
      await api.asBot(method, Routes.guildMemberRole(server, holder.player, holder.role));
    } catch (error) {
      if (failedWith(error, Code.UnknownMember, Code.UnknownRole)) return true;
      if (!isForbidden(error) && !failedWith(error, Code.TwoFactorAuthenticationIsRequired)) throw error;
      obstacle ??= new Refusal('role-refused', { role: { role: holder.role } });
      return false;
    }
    return true;
  };
  const holders = [...winners];
  for (const holder of former) if (!(await isSettled('DELETE', holder))) holders.push(holder);
  for (const winner of winners) await isSettled('PUT', winner);
  await casino.seasons.update(server, (seasons) => {
    seasons.holders = holders;
  });
  return obstacle;
}
