// Small turns of phrase that several pages need.

export const capital = (words) => words[0].toUpperCase() + words.slice(1);
export const counted = (number, unit) => `${number} ${unit}${number === 1 ? "" : "s"}`;
export const joined = (parts, between = " · ") => parts.filter(Boolean).join(between);
