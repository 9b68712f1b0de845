import { composer } from './composer.js';
import { connect } from './connection.js';
import { byId } from './dom.js';
import { messageList } from './messages.js';
import { openModal } from './modal.js';
import { showSidebar, showStatus } from './sidebar.js';
import { keepTime } from './time.js';

let server = null;

function notify(text = '') {
  Object.assign(byId('notice'), { textContent: text, hidden: !text });
}

async function act(action) {
  notify();
  const result = await send(action);
  if (result.error) notify(result.error);
  if (result.modal) openModal(result.modal, server, send);
  return result;
}

/** The member and the channel are in the address, so each tab has its own and a reload keeps them. */
function watch() {
  const query = new URLSearchParams(location.search);
  act({ do: 'watch', member: query.get('as'), channel: query.get('in') });
}

function go(address) {
  history.replaceState(null, '', address);
  watch();
}

const messages = messageList(act);
const updateComposer = composer(act, notify);

const send = connect({
  open: watch,
  close: () => showStatus('offline'),
  server(frame) {
    server = frame.server;
    showSidebar(server, go);
    updateComposer(server);
  },
  history: (frame) => messages.reset(frame.messages, server),
  // One that comes before the first history is part of it.
  message: (frame) => server && messages.show(frame.message, server),
  gone: (frame) => messages.remove(frame.id),
});

byId('restart').onclick = () => act({ do: 'restart' });
keepTime();
