export const thumbnail = `<path d="M0 0h48v48H0z" fill="#0369a1"/>
<rect x="9" y="7" width="30" height="18" rx="3" fill="#fff"/>
<path d="M20.5 13.5a3.5 3.2 0 1 1 3.5 3.2V18m0 3.3v.1" fill="none" stroke="#0369a1" stroke-width="2.2" stroke-linecap="round"/>
<rect x="9" y="28" width="30" height="5" rx="2.5" fill="#4ade80"/><rect x="9" y="36" width="30" height="5" rx="2.5" fill="#bae6fd"/>`;
