import { download, draw, image } from './components.js';
import { avatar, byId, el, userOf } from './dom.js';
import { markdown } from './markdown.js';
import { timestamp } from './time.js';

const MAX_SHOWN = 400;

function article(message, server, act) {
  const { id, content, components, files, used } = message;
  const author = userOf(message.author, server);
  const press = (customId) => act({ do: 'press', message: id, customId });
  const dismiss = el('button', { type: 'button', onclick: () => act({ do: 'dismiss', message: id }) }, 'Dismiss');
  // With layout components, a file shows only where one of them names it.
  const loose = components.every(({ type }) => type === 1) ? files : [];
  const element = el(
    'article',
    { id: `message-${id}` },
    used &&
      el(
        'p',
        { className: 'used' },
        el('b', {}, userOf(used.member, server).name),
        ' used ',
        el('span', {}, `/${used.command}`),
      ),
    avatar(author, server),
    el(
      'header',
      {},
      el('b', {}, author.name),
      author.bot && el('span', { className: 'tag' }, 'APP'),
      timestamp(message.sentAt, 't'),
    ),
    el(
      'div',
      { className: 'body' },
      message.loading && el('p', { className: 'thinking' }, `${author.name} is thinking…`),
      content && markdown(content, server),
      loose.map((file) => (file.type.startsWith('image/') ? image(file, file.name) : download(file))),
      draw(components, { server, files, press }),
      message.ephemeral && el('p', { className: 'only-you' }, 'Only you can see this · ', dismiss),
    ),
  );
  element.classList.toggle('private', message.ephemeral);
  element.classList.toggle('pinged', message.pinged.includes(server.me));
  return element;
}

/** The channel's messages. Changes are applied in the order in which they came. */
export function messageList(act) {
  const list = byId('messages');
  let queue = Promise.resolve();
  const inTurn = (change) => {
    queue = queue.then(change).catch(reportError);
  };

  async function show(message, server) {
    const fresh = article(message, server, act);
    // Loaded first, so that an edit doesn't flicker or move the buttons.
    const loading = [...fresh.querySelectorAll('img')].filter((img) => !img.complete);
    await Promise.all(loading.map((img) => new Promise((done) => Object.assign(img, { onload: done, onerror: done }))));
    const old = byId(fresh.id);
    const focused = old?.contains(document.activeElement) && document.activeElement.textContent;
    if (old) old.replaceWith(fresh);
    else list.append(fresh);
    [...fresh.querySelectorAll('button')].find((it) => it.textContent === focused)?.focus({ preventScroll: true });
    if (list.children.length > MAX_SHOWN) list.firstChild.remove();
    // The scroller is reversed, so 0 is the bottom.
    if (!old && (message.ephemeral || [message.author, message.used?.member].includes(server.me))) {
      byId('scroller').scrollTop = 0;
    }
  }

  return {
    show: (message, server) => inTurn(() => show(message, server)),
    remove: (id) => inTurn(() => byId(`message-${id}`)?.remove()),
    reset: (messages, server) =>
      inTurn(() => {
        list.replaceChildren(...messages.map((message) => article(message, server, act)));
        byId('scroller').scrollTop = 0;
      }),
  };
}
