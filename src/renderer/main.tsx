// The page's entry. .dependency-cruiser.js has a map of its folders.
import './jitless.ts';
import '@fontsource-variable/inter/wght.css';
import './ui/theme.css';
import './ui/controls.css';
import { start } from './app/start.tsx';

await start(document.getElementById('root')!);
