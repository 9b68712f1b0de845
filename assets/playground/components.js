import { el } from './dom.js';
import { markdown } from './markdown.js';

const BUTTON_STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger', 5: 'secondary' };

export function download({ name, size, url }) {
  const amount = size < 1000 ? `${size} bytes` : `${(size / 1000).toFixed(1)} kB`;
  return el('div', { className: 'file' }, el('a', { href: url, download: name }, name), el('small', {}, amount));
}

export function image({ url }, description) {
  return el(
    'a',
    { href: url, target: '_blank', className: 'picture' },
    el('img', { src: url, alt: description ?? '' }),
  );
}

const fileOf = (media, { files }) => files.find(({ id }) => id === media.attachment_id);

function picture({ media, description }, context) {
  const file = fileOf(media, context);
  return file ? image(file, description) : el('small', {}, description ?? 'A picture from elsewhere');
}

function button({ style, label, emoji, url, custom_id, disabled }, { press }) {
  const className = `button ${BUTTON_STYLES[style]}`;
  const face = [emoji && el('span', { ariaHidden: label ? 'true' : null }, emoji.name), label];
  if (url) return el('a', { className, href: /^https?:/.test(url) ? url : '', target: '_blank' }, face, ' ↗');
  const element = el('button', { type: 'button', className, disabled }, face);
  element.onclick = async () => {
    element.ariaBusy = 'true';
    await press(custom_id);
    element.ariaBusy = null;
  };
  return element;
}

function container({ components, accent_color: accent }, context) {
  const element = el('div', { className: 'container' }, draw(components, context));
  if (typeof accent === 'number') element.style.setProperty('--accent', `#${accent.toString(16).padStart(6, '0')}`);
  return element;
}

// By Discord's component type.
const DRAW = {
  1: ({ components }, context) => el('div', { className: 'row' }, draw(components, context)),
  2: button,
  9: ({ components, accessory }, context) =>
    el('div', { className: 'section' }, el('div', {}, draw(components, context)), draw([accessory], context)),
  10: ({ content }, { server }) => markdown(content, server),
  11: (thumbnail, context) => el('div', { className: 'thumbnail' }, picture(thumbnail, context)),
  12: ({ items }, context) => el('div', { className: 'gallery' }, ...items.map((item) => picture(item, context))),
  13: ({ file }, context) => fileOf(file, context) && download(fileOf(file, context)),
  14: ({ divider = true, spacing }) =>
    el('hr', { className: `${divider ? 'line' : ''} ${spacing === 2 ? 'wide' : ''}` }),
  17: container,
};

/** Draws Discord's components. The context has the `server`, the message's `files`, and `press(customId)`. */
export function draw(components, context) {
  return components.map((component) => DRAW[component.type](component, context));
}
