export const chatSettings = {};
