import { byId, el } from './dom.js';
import { opening, parse, runnable, suggest } from './slash.js';

/** The line to type in, with its suggestions and shortcuts. Returns the function that gives it the server's state. */
export function composer(act, notify) {
  const [form, input, popup] = ['composer', 'line', 'suggestions'].map(byId);
  let server = { commands: [] };
  let items = [];
  let selected = -1;

  function select(index) {
    selected = index;
    for (const [at, option] of popup.querySelectorAll('[role=option]').entries()) {
      option.ariaSelected = String(at === index);
      if (at === index) option.scrollIntoView({ block: 'nearest' });
    }
    input.setAttribute('aria-activedescendant', index < 0 ? '' : `suggestion-${index}`);
  }

  function offer({ heading, items: offered, unfinished } = suggest(input.value, server)) {
    items = offered;
    const options = items.map(({ text, about, line }, at) =>
      el(
        'div',
        { id: `suggestion-${at}`, role: 'option', onclick: () => type(line) },
        el('b', {}, text),
        el('span', {}, about),
      ),
    );
    popup.replaceChildren(el('p', {}, heading), ...options);
    popup.hidden = !heading;
    input.ariaExpanded = String(!popup.hidden);
    select(unfinished && items.length ? 0 : -1);
  }

  const close = () => offer({ items: [] });

  function type(line) {
    input.value = line;
    input.focus();
    offer();
  }

  async function send() {
    const line = input.value.trim();
    if (!line) return;
    close();
    const action = line.startsWith('/') ? parse(line, server) : { do: 'say', text: line };
    if (action.error) return notify(action.error);
    input.value = '';
    const { error } = await act(action);
    if (error && !input.value) input.value = line;
  }

  input.oninput = input.onfocus = () => offer();
  input.onblur = close;
  // Keeps the focus in the line.
  popup.onmousedown = (event) => event.preventDefault();
  input.onkeydown = (event) => {
    const { key } = event;
    if (key === 'Escape') close();
    if (!items.length || event.isComposing) return;
    if (key === 'ArrowDown') select((selected + 1) % items.length);
    else if (key === 'ArrowUp') select((selected < 1 ? items.length : selected) - 1);
    else if (key === 'Tab' || (key === 'Enter' && selected >= 0)) type(items[Math.max(0, selected)].line);
    else return;
    event.preventDefault();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    send();
  };

  function shortcut({ name, description }) {
    const command = runnable(server.commands).find(({ path }) => path === name);
    const onclick = () => {
      if (!command) type(`/${name} `);
      else if (command.options[0]?.required) type(opening(command));
      else act({ do: 'run', path: name, values: {} });
    };
    return el('button', { type: 'button', title: description, onclick }, `/${name}`);
  }

  return (latest) => {
    server = latest;
    const me = server.members.find(({ id }) => id === server.me);
    input.placeholder = `Type / or chat as ${me.name}`;
    byId('shortcuts').replaceChildren(...server.commands.map(shortcut));
  };
}
