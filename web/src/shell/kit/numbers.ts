export const figure = (count: number) => count.toLocaleString("en");

export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);
