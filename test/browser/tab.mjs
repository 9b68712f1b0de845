import { setTimeout as pause } from 'node:timers/promises';

export async function until(condition, what, withinMs = 30_000) {
  const deadline = Date.now() + withinMs;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}`);
    await pause(20);
  }
}

/** A tab of the playground, used as a visitor would use it. */
export class Tab {
  /** Script errors and whatever the content security policy blocked. */
  errors = [];

  static async open(browser, url, member, options = {}) {
    const tab = new Tab(await browser.newPage({ viewport: { width: 1100, height: 1000 }, ...options }));
    await tab.page.goto(member ? `${url}?as=${member}` : url);
    await tab.page.getByText('Bot online').waitFor();
    return tab;
  }

  constructor(page) {
    this.page = page;
    this.line = page.locator('#line');
    this.messages = page.locator('article');
    this.replies = page.locator('article.private');
    this.table = page.locator('article:not(.private)', { has: page.locator('button.button:enabled') }).last();
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && this.errors.push(line.text()));
  }

  async type(text) {
    await this.line.fill(text);
    await this.page.getByRole('button', { name: 'Send' }).click();
  }

  /** Does something that the bot answers with a new message, and gives that message. */
  async answerTo(act, among = this.messages) {
    const seen = await this.messages.evaluateAll((all) => all.map(({ id }) => `:not(#${id})`).join(''));
    await act();
    const fresh = among.and(this.page.locator(`article${seen}:not(:has(.thinking))`));
    return this.page.locator(`#${await fresh.first().getAttribute('id')}`);
  }

  run(command) {
    return this.answerTo(() => this.type(command), this.messages.filter({ has: this.page.locator('.used') }));
  }

  button(name, message = this.table) {
    return message.getByRole('button', { name, exact: true });
  }

  /** What a message says, without its running clocks, and the same with a picture or without. */
  async read(message = this.table) {
    const parts = await message.locator('.body').evaluate(
      // biome-ignore lint/performance/useDomNodeTextContent: the rendered line breaks are wanted
      (body) => body.isConnected && [body, ...body.querySelectorAll('time.relative')].map((part) => part.innerText),
    );
    // An edit can replace the body just as it is read, and one that is off the page has no line breaks.
    if (!parts) return this.read(message);
    const [text, ...clocks] = parts;
    return clocks.reduce((rest, clock) => rest.replace(clock, '…'), text).replace(/\n+/g, '\n');
  }

  /** Where something is on the page. An edit can replace it just as it is measured. */
  async box(part) {
    let box;
    await until(async () => {
      box = await part.boundingBox();
      return box;
    }, `${part} to be in view`);
    return box;
  }

  /** Presses a button, and waits until the message says something else. */
  async press(name, message = this.table) {
    const before = await this.read(message);
    await this.button(name, message).click();
    await until(async () => (await this.read(message)) !== before, `an answer to ${name} on:\n${before}`);
  }

  async bet(...stakes) {
    await this.button('Bet…').click();
    const modal = this.page.getByRole('dialog');
    for (const [index, stake] of stakes.entries()) await modal.getByLabel(`Hand ${index + 1}`).fill(stake);
    const before = await this.read();
    await modal.getByRole('button', { name: 'Submit' }).click();
    // The stakes alone won't do as a sign: another player may have bet the same.
    await until(async () => (await this.read()) !== before, `the bet on:\n${before}`);
  }

  /** The labels of the table's buttons that can be pressed. */
  enabled() {
    return this.table
      .locator('button.button:enabled')
      .evaluateAll((buttons) => buttons.map((button) => button.lastChild.textContent));
  }

  /** On a phone, opens the drawer with the channels and members. */
  async openMenu() {
    const closed = this.page.getByRole('button', { name: 'Channels and members', expanded: false });
    if (await closed.isVisible()) await closed.click();
  }

  async setLanguage(locale) {
    await this.openMenu();
    await this.page.getByLabel("This member's language").selectOption(locale);
    await this.page.locator(`#messages[lang=${locale}]`).waitFor({ state: 'attached' });
    const open = this.page.getByRole('button', { name: 'Channels and members', expanded: true });
    if (await open.isVisible()) await open.click();
  }

  async switchTo(member) {
    await this.openMenu();
    await this.page.getByRole('link', { name: member }).click();
    await this.page.getByPlaceholder(`as ${member}`).waitFor();
  }
}
