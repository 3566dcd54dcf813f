// Stands in for Electron's default app, which the borrowed binary lacks: `electron FOLDER` runs the app there.
/* eslint-disable @typescript-eslint/no-require-imports */
const { app } = require('electron');
const { join, resolve } = require('node:path');

const folder = resolve(process.argv.slice(1).find((argument) => !argument.startsWith('-')) ?? '.');
const { name, productName = name, version, main } = require(join(folder, 'package.json'));

process.defaultApp = true;
// Playwright attaches through this, which Node gained in version 20.16.
process.getBuiltinModule ??= require;
app.setName(productName);
app.setVersion(version);
app.setAppPath(folder);
require(join(folder, main));
