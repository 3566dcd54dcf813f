import './app/styles';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { COMMAND_SETS } from './app/commandSets';
import { startStudio } from './app/startStudio';
import { registerCommands } from './base/commands/registry';
import { LANGUAGE } from './base/i18n/translate';

document.documentElement.lang = LANGUAGE;
COMMAND_SETS.forEach(registerCommands);
createRoot(document.getElementById('root')!).render(<App />);
void startStudio();
