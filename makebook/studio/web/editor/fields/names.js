export { raw as names } from "./plain.js";
