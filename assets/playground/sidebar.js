import { avatar, byId, el } from './dom.js';

const STATUS = {
  online: 'Bot online',
  starting: 'Bot starting…',
  stopped: 'Bot stopped',
  offline: 'Playground offline',
};

export function showStatus(status) {
  Object.assign(byId('status'), { className: status, textContent: STATUS[status] });
  byId('restart').disabled = status === 'starting' || status === 'offline';
}

/** A real link, so that it can be opened in another tab. */
function choice(key, value, current, go, ...children) {
  const query = new URLSearchParams(location.search);
  query.set(key, value);
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(`?${query}`);
  };
  return el('a', { href: `?${query}`, ariaCurrent: String(current), onclick }, ...children);
}

export function showSidebar(server, go) {
  const channels = server.channels.map(({ id, name }) =>
    choice('in', name, id === server.channel, go, el('span', { className: 'hash', ariaHidden: 'true' }, '#'), name),
  );
  const members = server.members
    .filter(({ bot }) => !bot)
    .map((member) => {
      const badge = member.badge && el('small', {}, member.badge);
      const name = el('span', {}, member.name, badge);
      return choice('as', member.username, member.id === server.me, go, avatar(member, server), name);
    });
  byId('channels').replaceChildren(...channels);
  byId('members').replaceChildren(...members);
  const me = server.members.find(({ id }) => id === server.me);
  byId('title').textContent = `# ${server.channels.find(({ id }) => id === server.channel).name}`;
  document.title = `${me.name} · Croupier playground`;
  showStatus(server.status);
}
