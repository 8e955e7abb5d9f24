export const thumbnail = `<path d="M0 0h48v48H0z" fill="#be123c"/>
<g transform="rotate(-12 24 24)"><path d="M7 15h34v6a3 3 0 0 0 0 6v6H7v-6a3 3 0 0 0 0-6z" fill="#fff"/>
<path d="M32 16v16" stroke="#fda4af" stroke-width="1.5" stroke-dasharray="2 2"/>
<path d="m20 18 1.8 3.9 4.2.5-3.1 2.9.8 4.2-3.7-2.1-3.7 2.1.8-4.2-3.1-2.9 4.2-.5z" fill="#f59e0b"/></g>`;
