import type { RawFile } from '@discordjs/rest';
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIMediaGalleryComponent,
  type APIMessageTopLevelComponent,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from 'discord-api-types/v10';
import type { Language } from '../../language/language.js';
import type { Picture } from '../../picture/drawing/scene.js';
import { type CustomId, encodeId } from './custom-ids.js';

export type Button = APIButtonComponentWithCustomId;

/** A Components V2 message. */
export interface Message {
  components: APIMessageTopLevelComponent[];
  files?: RawFile[];
  /** The one role whose mention notifies its members. No other mention does. */
  pings?: string;
}

/** Discord's limit on all the text in one message. */
export const MAX_TEXT = 4000;

/** The stripe beside a table and a lobby. */
export const FELT_GREEN = 0x1f8a4c;

export type Line = string | false | undefined | null;

export const lines = (...all: Line[]): string => all.filter((line) => typeof line === 'string').join('\n');

export const text = (...all: Line[]): APITextDisplayComponent => ({
  type: ComponentType.TextDisplay,
  content: lines(...all),
});

export const note = (...all: Line[]): Message => ({ components: [text(...all)] });

export function button(
  label: string,
  id: CustomId | string,
  style: Button['style'] = ButtonStyle.Secondary,
  enabled = true,
): Button {
  return {
    type: ComponentType.Button,
    style,
    label,
    custom_id: typeof id === 'string' ? id : encodeId(id),
    ...(!enabled && { disabled: true }),
  };
}

export const row = (...buttons: (Button | false)[]): APIActionRowComponent<Button> => ({
  type: ComponentType.ActionRow,
  components: buttons.filter((each) => each !== false),
});

/** The component that shows a picture, and the file to send with it. */
export function attach(picture: Picture, stem: string, alt: string): [APIMediaGalleryComponent, RawFile] {
  const name = `${stem}.${picture.extension}`;
  return [
    { type: ComponentType.MediaGallery, items: [{ media: { url: `attachment://${name}` }, description: alt }] },
    { name, data: picture.data, contentType: picture.contentType },
  ];
}

export function withPicture(message: Message, picture: Picture | undefined, stem: string, alt: string): Message {
  if (!picture) return message;
  const [gallery, file] = attach(picture, stem, alt);
  return { components: [...message.components, gallery], files: [file] };
}

export function withoutFiles(language: Language, { components }: Message): Message {
  const kept = components.filter(({ type }) => type !== ComponentType.MediaGallery && type !== ComponentType.File);
  return { components: [...kept, text(`-# ${language.say('file-refused')}`)] };
}

/** What Discord is sent. Listing the attachments drops those of the message that is being edited. */
export function bodyOf({ components, files = [], pings }: Message, ephemeral = false): object {
  return {
    flags: MessageFlags.IsComponentsV2 | (ephemeral ? MessageFlags.Ephemeral : 0),
    components,
    attachments: files.map(({ name }, id) => ({ id, filename: name })),
    allowed_mentions: { parse: [], ...(pings && { roles: [pings] }) },
  };
}
