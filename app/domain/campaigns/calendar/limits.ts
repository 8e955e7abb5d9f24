export const DOORS = { min: 2, max: 31 };
