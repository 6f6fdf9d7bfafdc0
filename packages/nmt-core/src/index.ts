export { InputError, ModelError } from './errors';
