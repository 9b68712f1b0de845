/** Makes an element. Children that are strings become text, never markup; those that are false or missing are left out. */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const byId = (id) => document.getElementById(id);

const HUES = [36, 156, 232, 350, 282, 196];

export function avatar(user, server) {
  if (user.id === server.bot.id) return el('img', { className: 'avatar', src: 'icon.svg', alt: '' });
  const initial = el('span', { className: 'avatar', ariaHidden: 'true' }, user.name[0]);
  initial.style.setProperty('--hue', HUES[server.members.indexOf(user) % HUES.length]);
  return initial;
}

export const userOf = (id, server) => [server.bot, ...server.members].find((user) => user.id === id);
