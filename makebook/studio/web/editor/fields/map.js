export { raw as map } from "./plain.js";
