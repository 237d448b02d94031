export { raw as words } from "./plain.js";
