import { bitsOf, type Permission } from './permissions.js';

export class Role {
  constructor(
    readonly id: string,
    readonly name: string,
    readonly permissions: Permission[],
  ) {}

  toJSON(): object {
    return {
      id: this.id,
      name: this.name,
      permissions: String(bitsOf(this.permissions)),
      color: 0,
      colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
      position: 0,
      hoist: false,
      managed: false,
      mentionable: true,
      flags: 0,
    };
  }
}
