// `npm start` runs the bot under a shell, and Debian's doesn't pass signals on, so the bot takes its place with `exec`.
// Windows has neither `exec` nor those signals: there this fails, and the script's plain second half runs.
process.exit(process.platform === 'win32' ? 1 : 0);
