export { checkGatewaySettings } from './check-settings.ts';
export { type Gateway, type GatewayOptions, startGateway } from './gateway.ts';
