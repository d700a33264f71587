/** The window's colours, light or dark as the system is. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --panel: light-dark(#f8f9fb, #1b1e24);
  --sunken: light-dark(#eceef2, #14161b);
  --line: light-dark(#d5d9e0, #2f343e);
  --muted: light-dark(#565e6c, #9da5b3);
}
body { display: flex; margin: 0; background: var(--panel); color: light-dark(#1b1f27, #e4e7ec); font: 15px/1.5 system-ui, sans-serif; }
nav { position: sticky; top: 0; flex: 0 0 220px; box-sizing: border-box; height: 100vh; padding: 24px; overflow: auto; border-right: 1px solid var(--line); }
nav > * { display: block; padding: 3px 0; color: inherit; text-decoration: none; }
nav a { color: var(--muted); }
a, nav a:hover { color: light-dark(#96560a, #f0ad4a); }
main { flex: 1; min-width: 0; max-width: 860px; padding: 0 40px 80px; }
h2 { margin: 32px 0 8px; padding-top: 12px; }
h3, article p { margin: 0 0 6px; font-size: 15px; }
article { padding: 16px 0; border-top: 1px solid var(--line); }
code, pre { font-family: ui-monospace, monospace; font-size: 0.9em; }
pre { margin: 8px 0; padding: 10px 12px; border-radius: 6px; background: var(--sunken); font-size: 13px; white-space: pre-wrap; overflow-wrap: anywhere; }
summary { padding: 2px 0; cursor: pointer; }
table { width: 100%; margin: 4px 0 12px; border-collapse: collapse; font-size: 14px; }
th, td { padding: 4px 12px 4px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th, .muted { color: var(--muted); font-weight: normal; }
.method { margin-right: 4px; padding: 2px 8px; border-radius: 10px; background: color-mix(in srgb, currentColor 12%, transparent); font-size: 12px; }
.GET { color: light-dark(#1b5fb8, #7db8ff); }
.POST { color: light-dark(#1a7041, #62d394); }
.PUT { color: light-dark(#855f00, #f3cf63); }
.DELETE { color: light-dark(#b92a30, #ff8085); }
@media (width < 720px) { nav { display: none; } main { padding: 0 16px; } }
`;
