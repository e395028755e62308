/** Why the model cannot be used, and the fix. Clients may see the message, so it holds no path. */
export class ModelProblem extends Error {}
