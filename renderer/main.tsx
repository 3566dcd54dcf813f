import '@fontsource-variable/inter';
import './app/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { startStudio } from './app/startStudio';
import { LANGUAGE } from './i18n/translate';

document.documentElement.lang = LANGUAGE;
createRoot(document.getElementById('root')!).render(<App />);
void startStudio();
