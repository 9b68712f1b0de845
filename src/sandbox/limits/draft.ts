import { z } from 'zod';
import { componentSchema } from './components.js';
import { parse } from './parse.js';

const ids = z.array(z.string()).max(100).nullish();

const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: ids, roles: ids })
  .refine(
    (it) => !(it.parse?.includes('users') && it.users?.length) && !(it.parse?.includes('roles') && it.roles?.length),
    'parse and a list of ids exclude each other',
  );

const draftSchema = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z.array(z.unknown()).max(0, 'the local Discord has no embeds').nullish(),
  components: z.array(componentSchema).nullish(),
  flags: z.int().min(0).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([z.string(), z.int()]).transform(String),
        filename: z.string().min(1).max(1024).nullish(),
        description: z.string().max(1024).nullish(),
      }),
    )
    .max(10)
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

/** A file of a multipart request; `slot` is the n of `files[n]`. */
export interface Upload {
  slot: string;
  name: string;
  type: string;
  data: Buffer;
}

export type AllowedMentions = z.infer<typeof allowedMentions>;

/** What a request says about a message that it creates or edits. */
export type Draft = z.infer<typeof draftSchema> & { uploads: Upload[] };

export function parseDraft(body: unknown, uploads: Upload[]): Draft {
  return { ...parse(draftSchema, body ?? {}), uploads };
}
